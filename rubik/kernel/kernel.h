/* The search kernel. It knows nothing about cubes; twin.py is its specification. */
#ifndef KERNEL_H
#define KERNEL_H

#include <stddef.h>
#include <stdint.h>

enum {
    MAX_MOVES = 48,
    MAX_DEPTH = 40,
    MAX_COORDINATES = 32,
    MAX_BOUNDS = 24,
    MAX_FACTORS = 3,
    MAX_SYMMETRIES = 16,
    MAX_CELLS = 32,
    MAX_COST_ROWS = 4,
    MAX_GOALS = 4096,
    MAX_VALUES = 65536, /* of a coordinate */
    MAX_ORDERED = 10,   /* items whose places fit in one key */
    MAX_MODES = 32,
    MAX_WORDS = 64,
    MAX_BEAM = 1 << 14,
    SILENT = 255, /* the move of a word that only changes the mode */
    MOVE_BITS = 6,
    ROW_BITS = 2,
    LONGEST_ANSWER = 10,
    MAX_ANSWERS = 1 << 19,
    WIDTH = 64, /* a state's bytes are below this */
    WORD = 5,   /* bytes that say how to write a move */
    FAR = 15    /* the largest distance that a table holds */
};

/* Results of the functions that can fail. */
enum { OK = 0, STOPPED = -1, NO_MEMORY = -2, LATE = -3, ENOUGH = 1 };

typedef struct {
    size_t size, move_count, cell_count;
    uint8_t cells[MAX_CELLS];
    uint64_t *weights; /* cell_count x WIDTH */
    uint64_t *keys;    /* size, ascending */
    uint16_t *steps;   /* size x move_count, each below size */
    uint16_t *values;  /* a hash table by key, at most half full; a free slot holds 0 */
    unsigned bits;     /* of its size */
} Coordinate;

static inline size_t first_slot(const Coordinate *coordinate, uint64_t key) {
    return (size_t)((key ^ key >> 29) * 0x9e3779b97f4a7c15u >> (64 - coordinate->bits));
}

/* A distance table over up to three coordinates. Factors not in use have a stride of 0. */
typedef struct {
    const uint8_t *table;
    size_t factor_count, factors[MAX_FACTORS], strides[MAX_FACTORS];
    /* A reduced table keeps one row of each class; its first two strides number the rows. */
    const uint32_t *classes; /* by row: its class, times MAX_SYMMETRIES, plus its symmetry */
    const uint16_t *columns; /* by symmetry, then by column */
    size_t width, last;      /* the number of columns, and the last entry */
} Bound;

typedef uint64_t MoveSet; /* one bit for each move */

typedef struct {
    size_t count;
    uint16_t moves[MAX_MOVES]; /* ascending */
} Followers;

/* A cost in every row, side by side, so that one addition serves them all. */
typedef union {
    uint64_t all;
    uint16_t rows[MAX_COST_ROWS];
} Costs;

/* A cost row, and above it the moves of a path. */
typedef uint64_t Answer;
#define NO_ANSWER UINT64_MAX

typedef struct {
    size_t coordinate_count, bound_count, move_count, cost_rows;
    const Coordinate *coordinates[MAX_COORDINATES];
    Bound bounds[MAX_BOUNDS];
    Followers follows[MAX_MOVES + 1];
    Costs costs[MAX_MOVES]; /* rows not in use repeat the first */
    unsigned least_cost;
    Answer *answers; /* by the entries of its one table, if it is tabulated */
} Goal;

typedef struct {
    uint16_t cost, goal;
    uint8_t row;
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

static inline void prefetch(const void *address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#else
    (void)address;
#endif
}

/* The lowest move of a set that is not empty. */
static inline size_t lowest(MoveSet moves) {
#ifdef __GNUC__
    return (size_t)__builtin_ctzll(moves);
#else
    size_t move = 0;
    while (!(moves >> move & 1)) move++;
    return move;
#endif
}

/* A goal, and where a state stands in its coordinates. */
typedef struct {
    const Goal *goal;
    uint16_t values[MAX_COORDINATES];
    unsigned distance;
} Start;

typedef struct {
    size_t size;
    uint64_t *keys;  /* ascending */
    uint16_t *steps; /* size x move_count */
} Orbit;

int kernel_orbit(const uint8_t *places, size_t count, int ordered, const uint8_t *permutations,
                 size_t move_count, Orbit *orbit);

/* A table being made. It is a grid: the last coordinate picks the column, and the others the row.
 */
typedef struct {
    const Coordinate *const *factors;
    size_t factor_count, rows, width, home_row, home_column;
    size_t move_count, moves[MAX_MOVES];
    size_t
        symmetry_count; /* 0 for a table that is not reduced, which has none of the arrays below */
    const uint8_t *symmetries;
    size_t class_count;
    uint32_t *classes, *leaders; /* as in Bound; and by class, the row that stands for it */
    uint16_t *columns, *keeping; /* as in Bound; and by class, the symmetries that keep its row */
    uint8_t *entries;            /* one byte each */
} Grid;

static inline size_t step_row(const Grid *grid, size_t row, size_t move) {
    size_t next = 0, stride = 1;
    for (size_t f = grid->factor_count - 1; f-- > 0;) {
        const Coordinate *factor = grid->factors[f];
        uint32_t size = (uint32_t)factor->size;
        next += stride * factor->steps[(uint32_t)row % size * factor->move_count + move];
        stride *= size;
        row = (uint32_t)row / size;
    }
    return next;
}

int kernel_reduce(Grid *grid);
int kernel_fill(Grid *grid, size_t *histogram, Poll poll);

/* Words that spell moves. What a word does depends on a mode, and what it costs on a context. */
typedef struct {
    size_t words, mode_count, context_count;
    const uint8_t *moves, *modes;      /* by mode, then by word: its move, and the next mode */
    const uint16_t *prices, *contexts; /* by context, then by word: its price, and the next one */
    const uint16_t *endings;           /* by mode: 0 if a phrase may end there, else an estimate */
    uint32_t per_move;                 /* an estimate too */
} SpellingRules;

typedef struct {
    uint32_t cost;
    uint8_t mode, first, words[2 * MAX_DEPTH + 1]; /* the words run from `first` to the end */
} Phrase;

typedef struct {
    Phrase *all;
    size_t count;
} Phrases;

int kernel_phrase(const Start *start, const SpellingRules *rules, const uint16_t *openings,
                  size_t longest, size_t width, Phrases *phrases);

Answer *kernel_tabulate(const Goal *goal);
uint64_t kernel_digest(const uint8_t *data, size_t size);

int kernel_read(const Coordinate *coordinate, const uint8_t *state, size_t size, uint16_t *value);
unsigned kernel_distance(const Goal *goal, const uint16_t *values);
int kernel_search(Start *starts, size_t goal_count, size_t shortest, size_t longest,
                  size_t previous, Results *results, Poll poll);

#endif
