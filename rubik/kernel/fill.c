/* Breadth-first filling of a distance table.
 *
 * A move sends a whole row to one other row, so working row by row keeps the writes in cache. An
 * entry takes a whole byte meanwhile, which lets it be written without a branch.
 */
#include <stdlib.h>
#include <string.h>

#include "kernel.h"

enum { POLL_STATES = 1 << 19, LINE = 64 };

typedef struct {
    const Grid *grid;
    uint16_t *steps;    /* of the columns: by symmetry, then by move, then by column */
    uint16_t *frontier; /* the columns of one row that are at the current depth */
    uint8_t *reached;   /* by class: the greatest depth written there, plus 1 */
} Filling;

/* Give a row's entries at this depth to their twins in the same row. Returns its class's size. */
static size_t spread(const Grid *grid, size_t class, unsigned depth) {
    uint8_t *row = grid->entries + class * grid->width;
    size_t keeping = 1;
    for (size_t s = 1; s < grid->symmetry_count; s++) {
        if (!(grid->keeping[class] >> s & 1)) continue;
        const uint16_t *images = grid->columns + s * grid->width;
        for (size_t column = 0; column < grid->width; column++)
            if (row[column] == depth && row[images[column]] > depth)
                row[images[column]] = (uint8_t)depth;
        keeping++;
    }
    return grid->symmetry_count ? grid->symmetry_count / keeping : 1;
}

static size_t gather_frontier(const uint8_t *row, size_t width, unsigned depth,
                              uint16_t *frontier) {
    size_t count = 0;
    for (size_t column = 0; column < width; column++) {
        frontier[count] = (uint16_t)column;
        count += row[column] == depth;
    }
    return count;
}

static void prefetch_row(const uint8_t *row, size_t width) {
    for (size_t column = 0; column < width; column += LINE) prefetch(row + column);
}

static void expand_row(const Filling *filling, size_t class, size_t count, uint8_t next) {
    const Grid *grid = filling->grid;
    const uint16_t *frontier = filling->frontier;
    size_t width = grid->width, row = grid->symmetry_count ? grid->leaders[class] : class;
    size_t targets[MAX_MOVES + 1];
    for (size_t m = 0; m < grid->move_count; m++) {
        size_t moved = step_row(grid, row, grid->moves[m]);
        targets[m] = grid->symmetry_count ? grid->classes[moved] : moved * MAX_SYMMETRIES;
    }
    targets[grid->move_count] = 0;
    for (size_t m = 0; m < grid->move_count; m++) {
        size_t target = targets[m] / MAX_SYMMETRIES, symmetry = targets[m] % MAX_SYMMETRIES;
        const uint16_t *steps = filling->steps + (symmetry * grid->move_count + m) * width;
        uint8_t *entries = grid->entries + target * width;
        if (count * LINE > width)
            prefetch_row(grid->entries + targets[m + 1] / MAX_SYMMETRIES * width, width);
        for (size_t at = 0; at < count; at++) {
            uint8_t *entry = entries + steps[frontier[at]];
            *entry = *entry < next ? *entry : next;
        }
        filling->reached[target] = next + 1;
    }
}

static int fill_levels(const Filling *filling, size_t *histogram, Poll poll) {
    const Grid *grid = filling->grid;
    size_t done = 0, polled = 0;
    for (unsigned depth = 0; depth < FAR; depth++) {
        for (size_t class = 0; class < grid->class_count; class++) {
            if (filling->reached[class] <= depth) continue;
            size_t rows = spread(grid, class, depth);
            const uint8_t *row = grid->entries + class * grid->width;
            size_t count = gather_frontier(row, grid->width, depth, filling->frontier);
            if (count && depth + 1 < FAR) expand_row(filling, class, count, (uint8_t)(depth + 1));
            histogram[depth] += count * rows;
            done += count * rows;
            if (done >= polled) {
                if (poll.call(poll.context, done) != OK) return STOPPED;
                polled = done + POLL_STATES;
            }
        }
    }
    return OK;
}

static void list_steps(const Filling *filling, size_t symmetries) {
    const Grid *grid = filling->grid;
    const Coordinate *last = grid->factors[grid->factor_count - 1];
    uint16_t *step = filling->steps;
    for (size_t s = 0; s < symmetries; s++)
        for (size_t m = 0; m < grid->move_count; m++)
            for (size_t column = 0; column < grid->width; column++) {
                uint16_t moved = last->steps[column * last->move_count + grid->moves[m]];
                *step++ = grid->symmetry_count ? grid->columns[s * grid->width + moved] : moved;
            }
}

/* The caller frees the grid's arrays. */
int kernel_fill(Grid *grid, size_t *histogram, Poll poll) {
    if (grid->symmetry_count && kernel_reduce(grid) != OK) return NO_MEMORY;
    if (!grid->symmetry_count) grid->class_count = grid->rows;
    size_t symmetries = grid->symmetry_count ? grid->symmetry_count : 1;
    size_t size = grid->class_count * grid->width + 1; /* the last makes up a whole byte */
    Filling filling = {grid, malloc(symmetries * MAX_MOVES * grid->width * sizeof(uint16_t)),
                       malloc(grid->width * sizeof(uint16_t)), calloc(grid->class_count, 1)};
    grid->entries = malloc(size);
    int status = NO_MEMORY;
    if (filling.steps && filling.frontier && filling.reached && grid->entries) {
        size_t home =
            grid->symmetry_count ? grid->classes[grid->home_row] / MAX_SYMMETRIES : grid->home_row;
        list_steps(&filling, symmetries);
        memset(grid->entries, FAR, size);
        grid->entries[home * grid->width + grid->home_column] = 0;
        filling.reached[home] = 1;
        status = fill_levels(&filling, histogram, poll);
    }
    free(filling.steps);
    free(filling.frontier);
    free(filling.reached);
    return status;
}
