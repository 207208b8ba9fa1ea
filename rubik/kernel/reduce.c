/* Sort a grid's rows into classes that symmetries make alike.
 *
 * A symmetry is given only as a renaming of the moves. It keeps home where it is, so it takes the
 * end of any path from home to the end of the renamed path.
 */
#include <stdlib.h>
#include <string.h>

#include "kernel.h"

typedef size_t (*Step)(const Grid *grid, size_t value, size_t move);

typedef struct {
    uint32_t *order, *parents; /* the values as they were reached; by value, where from */
    uint8_t *moves;            /* by value, with which move */
    size_t count;
} Tree;

static size_t step_column(const Grid *grid, size_t column, size_t move) {
    const Coordinate *last = grid->factors[grid->factor_count - 1];
    return last->steps[column * last->move_count + move];
}

static void grow(Tree *tree, const Grid *grid, Step step, size_t size, size_t home) {
    memset(tree->parents, 0xff, size * sizeof(uint32_t));
    tree->order[0] = tree->parents[home] = (uint32_t)home;
    tree->count = 1;
    for (size_t at = 0; at < tree->count && tree->count < size; at++)
        for (size_t m = 0; m < grid->move_count; m++) {
            size_t next = step(grid, tree->order[at], grid->moves[m]);
            if (tree->parents[next] != UINT32_MAX) continue;
            tree->parents[next] = tree->order[at];
            tree->moves[next] = (uint8_t)grid->moves[m];
            tree->order[tree->count++] = (uint32_t)next;
        }
}

static void reflect(const Tree *tree, const Grid *grid, Step step, size_t symmetry,
                    uint32_t *images) {
    const uint8_t *renaming = grid->symmetries + symmetry * grid->factors[0]->move_count;
    images[tree->order[0]] = tree->order[0];
    for (size_t at = 1; at < tree->count; at++) {
        uint32_t value = tree->order[at];
        images[value] =
            (uint32_t)step(grid, images[tree->parents[value]], renaming[tree->moves[value]]);
    }
}

static void map_columns(Grid *grid, Tree *tree, uint32_t *images) {
    grow(tree, grid, step_column, grid->width, grid->home_column);
    for (size_t s = 0; s < grid->symmetry_count; s++) {
        reflect(tree, grid, step_column, s, images);
        for (size_t at = 0; at < tree->count; at++)
            grid->columns[s * grid->width + tree->order[at]] = (uint16_t)images[tree->order[at]];
    }
}

/* First each row gets its lowest image, and then the rows that are their own get numbers. */
static void map_rows(Grid *grid, Tree *tree, uint32_t *images) {
    uint32_t *classes = grid->classes;
    grow(tree, grid, step_row, grid->rows, grid->home_row);
    memset(classes, 0xff, grid->rows * sizeof(uint32_t));
    for (size_t s = 0; s < grid->symmetry_count; s++) {
        reflect(tree, grid, step_row, s, images);
        for (size_t at = 0; at < tree->count; at++) {
            uint32_t row = tree->order[at], image = images[row] * MAX_SYMMETRIES + (uint32_t)s;
            if (image < classes[row]) classes[row] = image;
            if (images[row] == row) grid->keeping[row] |= (uint16_t)(1u << s);
        }
    }
    memset(images, 0, grid->rows * sizeof(uint32_t));
    for (size_t row = 0; row < grid->rows; row++) {
        if (classes[row] == UINT32_MAX) continue;
        if (classes[row] / MAX_SYMMETRIES == row || !grid->class_count) {
            grid->keeping[grid->class_count] = grid->keeping[row];
            grid->leaders[grid->class_count] = (uint32_t)row;
            images[row] = (uint32_t)grid->class_count++;
        }
        classes[row] =
            images[classes[row] / MAX_SYMMETRIES] * MAX_SYMMETRIES + classes[row] % MAX_SYMMETRIES;
    }
}

/* The caller frees the grid's arrays. */
int kernel_reduce(Grid *grid) {
    size_t most = grid->rows > grid->width ? grid->rows : grid->width;
    Tree tree = {malloc(most * sizeof(uint32_t)), malloc(most * sizeof(uint32_t)), malloc(most), 0};
    uint32_t *images = malloc(most * sizeof(uint32_t));
    grid->classes = malloc(grid->rows * sizeof(uint32_t));
    grid->leaders = malloc(grid->rows * sizeof(uint32_t));
    grid->keeping = calloc(grid->rows, sizeof(uint16_t));
    grid->columns = calloc(MAX_SYMMETRIES * grid->width, sizeof(uint16_t));
    int status = NO_MEMORY;
    if (tree.order && tree.parents && tree.moves && images && grid->classes && grid->leaders &&
        grid->keeping && grid->columns) {
        map_columns(grid, &tree, images);
        map_rows(grid, &tree, images);
        status = OK;
    }
    free(tree.order);
    free(tree.parents);
    free(tree.moves);
    free(images);
    return status;
}
