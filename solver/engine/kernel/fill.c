/* Breadth-first filling of a distance table.
 *
 * The table is a grid: the last coordinate picks the column and the others the row. A move sends
 * a whole row to one other row, so working row by row keeps a large table's writes in cache.
 */
#include <stdlib.h>
#include <string.h>

#include "kernel.h"

enum { POLL_STATES = 1 << 19 };

typedef struct {
    uint8_t *table;
    const Coordinate *const *factors;
    size_t factor_count, rows, columns;
    size_t move_count, moves[MAX_MOVES];
    uint16_t *column_steps; /* by move, then by column */
    uint16_t *frontier;     /* the columns of one row that are at the current depth */
    uint8_t *reached;       /* by row: the greatest depth written there, plus 1 */
} Grid;

static size_t step_row(const Grid *grid, size_t row, size_t move) {
    size_t next = 0, stride = 1;
    for (size_t f = grid->factor_count - 1; f-- > 0;) {
        const Coordinate *factor = grid->factors[f];
        next += stride * factor->steps[row % factor->size * factor->move_count + move];
        stride *= factor->size;
        row /= factor->size;
    }
    return next;
}

static size_t gather_frontier(const Grid *grid, size_t row, unsigned depth) {
    const uint8_t *table = grid->table;
    uint16_t *frontier = grid->frontier;
    size_t count = 0, columns = grid->columns;
    for (size_t column = 0; column < columns; column++) {
        frontier[count] = (uint16_t)column;
        count += entry(table, row * columns + column) == depth;
    }
    return count;
}

static void prefetch_row(const Grid *grid, size_t row) {
#ifdef __GNUC__
    if (grid->columns <= 1024)
        for (size_t column = 0; column < grid->columns; column += 128)
            __builtin_prefetch(grid->table + (row * grid->columns + column) / 2);
#else
    (void)grid, (void)row;
#endif
}

static void expand_row(const Grid *grid, size_t row, size_t count, unsigned depth) {
    uint8_t *table = grid->table;
    const uint16_t *frontier = grid->frontier;
    size_t targets[MAX_MOVES];
    for (size_t m = 0; m < grid->move_count; m++) {
        targets[m] = step_row(grid, row, grid->moves[m]);
        prefetch_row(grid, targets[m]);
    }
    for (size_t m = 0; m < grid->move_count; m++) {
        const uint16_t *steps = grid->column_steps + m * grid->columns;
        size_t first = targets[m] * grid->columns;
        for (size_t at = 0; at < count; at++) {
            size_t index = first + steps[frontier[at]];
            if (entry(table, index) == FAR)
                table[index >> 1] ^= (uint8_t)((FAR ^ (depth + 1)) << ((index & 1) * 4));
        }
        grid->reached[targets[m]] = (uint8_t)(depth + 2);
    }
}

static int fill_levels(const Grid *grid, size_t *histogram, Poll poll) {
    size_t done = 0, polled = 0;
    for (unsigned depth = 0; depth < FAR; depth++) {
        for (size_t row = 0; row < grid->rows; row++) {
            if (grid->reached[row] <= depth) continue;
            size_t count = gather_frontier(grid, row, depth);
            if (count && depth + 1 < FAR) expand_row(grid, row, count, depth);
            histogram[depth] += count;
            done += count;
            if (done >= polled) {
                if (poll.call(poll.context, done) != OK) return STOPPED;
                polled = done + POLL_STATES;
            }
        }
    }
    return OK;
}

int kernel_fill(uint8_t *table, const Coordinate *const *factors, size_t factor_count,
                MoveSet moves, const uint16_t *start, size_t *histogram, Poll poll) {
    const Coordinate *last = factors[factor_count - 1];
    Grid grid = {table, factors, factor_count, 1, last->size, 0, {0}, NULL, NULL, NULL};
    for (; moves; moves &= moves - 1) grid.moves[grid.move_count++] = lowest(moves);
    size_t row = 0;
    for (size_t f = 0; f + 1 < factor_count; f++) {
        grid.rows *= factors[f]->size;
        row = row * factors[f]->size + start[f];
    }
    grid.column_steps = malloc(MAX_MOVES * grid.columns * sizeof(uint16_t));
    grid.frontier = malloc(grid.columns * sizeof(uint16_t));
    grid.reached = calloc(grid.rows, 1);
    int status = NO_MEMORY;
    if (grid.column_steps && grid.frontier && grid.reached) {
        for (size_t m = 0; m < grid.move_count; m++)
            for (size_t column = 0; column < grid.columns; column++)
                grid.column_steps[m * grid.columns + column] =
                    last->steps[column * last->move_count + grid.moves[m]];
        size_t index = row * grid.columns + start[factor_count - 1];
        memset(table, 0xff, (grid.rows * grid.columns + 1) / 2);
        table[index >> 1] = index & 1 ? 0x0f : 0xf0;
        grid.reached[row] = 1;
        status = fill_levels(&grid, histogram, poll);
    }
    free(grid.column_steps);
    free(grid.frontier);
    free(grid.reached);
    return status;
}
