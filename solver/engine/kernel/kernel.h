/* The search kernel. It knows nothing about cubes; twin.py is its specification. */
#ifndef KERNEL_H
#define KERNEL_H

#include <stddef.h>
#include <stdint.h>

enum {
    MAX_MOVES = 32,
    MAX_DEPTH = 40,
    MAX_COORDINATES = 16,
    MAX_BOUNDS = 16,
    MAX_FACTORS = 3,
    MAX_CELLS = 32,
    MAX_COST_ROWS = 4,
    MAX_GOALS = 64,
    WIDTH = 64, /* a state's bytes are below this */
    WORD = 4,   /* bytes that say how to write a move */
    FAR = 15    /* the largest distance that a table holds */
};

/* Results of the functions that can fail. */
enum { OK = 0, STOPPED = -1, NO_MEMORY = -2, ENOUGH = 1 };

typedef struct {
    size_t size, move_count, cell_count;
    uint8_t cells[MAX_CELLS];
    uint64_t *weights; /* cell_count x WIDTH */
    uint64_t *keys;    /* size, ascending */
    uint16_t *steps;   /* size x move_count, each below size */
} Coordinate;

/* A distance table over up to three coordinates. Factors not in use have a stride of 0. */
typedef struct {
    const uint8_t *table;
    size_t factor_count, factors[MAX_FACTORS], strides[MAX_FACTORS];
} Bound;

typedef uint32_t MoveSet; /* one bit for each move */

/* A cost in every row, side by side, so that one addition serves them all. */
typedef union {
    uint64_t all;
    uint16_t rows[MAX_COST_ROWS];
} Costs;

typedef struct {
    size_t coordinate_count, bound_count, move_count, cost_rows;
    const Coordinate *coordinates[MAX_COORDINATES];
    Bound bounds[MAX_BOUNDS];
    MoveSet follows[MAX_MOVES + 1];
    Costs costs[MAX_MOVES]; /* rows not in use repeat the first */
    unsigned least_cost;
} Goal;

typedef struct {
    uint16_t cost;
    uint8_t row, goal;
    uint8_t path[MAX_DEPTH];
} Found;

/* Called now and then in long work, with the number of states seen. Not OK means stop. */
typedef struct {
    int (*call)(void *context, size_t done);
    void *context;
} Poll;

typedef struct {
    Found *found;
    size_t count, capacity, keep, length;
} Results;

static inline unsigned entry(const uint8_t *table, size_t index) {
    return (table[index >> 1] >> ((index & 1) * 4)) & 15u;
}

/* The lowest move of a set that is not empty. */
static inline size_t lowest(MoveSet moves) {
#ifdef __GNUC__
    return (size_t)__builtin_ctz(moves);
#else
    size_t move = 0;
    while (!(moves >> move & 1)) move++;
    return move;
#endif
}

int kernel_fill(uint8_t *table, const Coordinate *const *factors, size_t factor_count,
                MoveSet moves, const uint16_t *start, size_t *histogram, Poll poll);

int kernel_read(const Coordinate *coordinate, const uint8_t *state, size_t size, uint16_t *value);
unsigned kernel_distance(const Goal *goal, const uint16_t *values);
int kernel_search(const Goal *const *goals, uint16_t (*starts)[MAX_COORDINATES], size_t goal_count,
                  size_t shortest, size_t longest, size_t previous, Results *results, Poll poll);

#endif
