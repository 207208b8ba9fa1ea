/* IDA* over distance tables. Where a table is exact, this is a plain descent. */
#include <stdlib.h>
#include <string.h>

#include "kernel.h"

/* The first poll lets go of the GIL, which the shortest searches are quicker for keeping. */
enum { FIRST_POLL = 256, POLL_NODES = 1 << 16 };

typedef struct {
    const Goal *goal;
    uint8_t goal_number, path[MAX_DEPTH];
    size_t nodes, next_poll;
    Results *results;
    Poll poll;
} Search;

/* A coordinate's value for a state; STOPPED if the state has none. */
int kernel_read(const Coordinate *coordinate, const uint8_t *state, size_t size, uint16_t *value) {
    uint64_t key = 0;
    for (size_t at = 0; at < coordinate->cell_count; at++) {
        size_t cell = coordinate->cells[at];
        if (cell >= size || state[cell] >= WIDTH) return STOPPED;
        key += coordinate->weights[at * WIDTH + state[cell]];
    }
    size_t low = 0;
    for (size_t count = coordinate->size; count > 1; count -= count / 2)
        low += count / 2 & -(size_t)(coordinate->keys[low + count / 2] <= key);
    *value = (uint16_t)low;
    return coordinate->keys[low] == key ? OK : STOPPED;
}

unsigned kernel_distance(const Goal *goal, const uint16_t *values) {
    unsigned most = 0;
    for (const Bound *bound = goal->bounds; bound < goal->bounds + goal->bound_count; bound++) {
        size_t index = 0;
        for (size_t f = 0; f < MAX_FACTORS; f++)
            index += values[bound->factors[f]] * bound->strides[f];
        unsigned distance = entry(bound->table, index);
        if (distance > most) most = distance;
    }
    return most;
}

static int compare(const void *left, const void *right) {
    const Found *a = left, *b = right;
    if (a->cost != b->cost) return a->cost - b->cost;
    if (a->row != b->row) return a->row - b->row;
    if (a->goal != b->goal) return a->goal - b->goal;
    return memcmp(a->path, b->path, MAX_DEPTH);
}

static void keep_best(Results *results) {
    if (results->count > 1) qsort(results->found, results->count, sizeof(Found), compare);
    if (results->count > results->keep) results->count = results->keep;
}

static int make_room(Results *results) {
    if (results->count / 2 > results->keep) {
        keep_best(results);
        return OK;
    }
    size_t capacity = results->capacity ? 2 * results->capacity : 16;
    Found *found = realloc(results->found, capacity * sizeof(Found));
    if (!found) return NO_MEMORY;
    results->found = found;
    results->capacity = capacity;
    return OK;
}

static int record(Search *search, Costs cost) {
    const Goal *goal = search->goal;
    Results *results = search->results;
    Found found = {0, 0, search->goal_number, {0}};
    memcpy(found.path, search->path, MAX_DEPTH);
    for (uint8_t row = 1; row < MAX_COST_ROWS; row++)
        found.row = cost.rows[row] < cost.rows[found.row] ? row : found.row;
    found.cost = cost.rows[found.row];
    if (results->keep == 1 && results->count == 1) { /* the usual case needs no sorting */
        if (compare(&found, results->found) < 0) results->found[0] = found;
    } else {
        if (results->count == results->capacity && make_room(results) != OK) return NO_MEMORY;
        results->found[results->count++] = found;
    }
    return !goal->cost_rows && results->count >= results->keep ? ENOUGH : OK;
}

/* Those of `moves` after which a bound is below `left`. No branch or address here depends on the
 * table, so the processor waits for all its cache misses at once. */
static MoveSet within(const Bound *bound, const uint16_t *const *steps, MoveSet moves,
                      unsigned left) {
    const uint16_t *a = steps[bound->factors[0]], *b = steps[bound->factors[1]],
                   *c = steps[bound->factors[2]];
    const size_t *strides = bound->strides;
    const unsigned halves[] = {0x0f, 0xf0}, limits[] = {left, left << 4};
    MoveSet kept = 0;
    while (moves) {
        size_t m = lowest(moves), index = a[m] * strides[0] + b[m] * strides[1];
        if (bound->factor_count == 3) index += c[m];
        MoveSet rest = moves & (moves - 1);
        kept |= (moves ^ rest) & -(MoveSet)((bound->table[index / 2] & halves[index % 2]) <
                                            limits[index % 2]);
        moves = rest;
    }
    return kept;
}

/* Whether a path that has cost this much, with `left` moves to go, can still be the one kept. */
static int can_win(const Search *search, Costs spent, size_t left) {
    const Results *results = search->results;
    if (results->keep != 1 || !results->count) return 1;
    unsigned least = spent.rows[0];
    for (size_t row = 1; row < MAX_COST_ROWS; row++)
        least = spent.rows[row] < least ? spent.rows[row] : least;
    return least + left * search->goal->least_cost <= results->found->cost;
}

static int descend(Search *search, const uint16_t *values, size_t previous, size_t left,
                   Costs spent) {
    const Goal *goal = search->goal;
    if (left == 1 && kernel_distance(goal, values) == 0) return OK;
    if (++search->nodes == search->next_poll) {
        search->next_poll += POLL_NODES;
        if (search->poll.call(search->poll.context, search->nodes) != OK) return STOPPED;
    }
    const uint16_t *steps[MAX_COORDINATES];
    for (size_t c = 0; c < goal->coordinate_count; c++)
        steps[c] = goal->coordinates[c]->steps + values[c] * goal->move_count;

    MoveSet moves = goal->follows[previous];
    for (size_t b = 0; b < goal->bound_count && moves; b++)
        moves = within(&goal->bounds[b], steps, moves, (unsigned)left);
    for (; moves; moves &= moves - 1) {
        size_t move = lowest(moves);
        Costs cost = {.all = spent.all + goal->costs[move].all};
        if (!can_win(search, cost, left - 1)) continue;
        uint16_t next[MAX_COORDINATES];
        for (size_t c = 0; c < goal->coordinate_count; c++) next[c] = steps[c][move];
        search->path[search->results->length - left] = (uint8_t)move;
        int status = left == 1 ? record(search, cost) : descend(search, next, move, left - 1, cost);
        if (status != OK) return status;
    }
    return OK;
}

int kernel_search(const Goal *const *goals, uint16_t (*starts)[MAX_COORDINATES], size_t goal_count,
                  size_t shortest, size_t longest, size_t previous, Results *results, Poll poll) {
    Search search = {NULL, 0, {0}, 0, FIRST_POLL, results, poll};
    unsigned distances[MAX_GOALS];
    for (size_t g = 0; g < goal_count; g++) distances[g] = kernel_distance(goals[g], starts[g]);
    int status = OK;
    for (size_t length = shortest; length <= longest && !results->count; length++) {
        results->length = length;
        for (size_t g = 0; g < goal_count && status == OK; g++) {
            if (distances[g] > length) continue;
            search.goal = goals[g];
            search.goal_number = (uint8_t)g;
            Costs none = {0};
            status = length ? descend(&search, starts[g], previous, length, none)
                            : record(&search, none);
        }
        if (status < OK) return status;
    }
    keep_best(results);
    return OK;
}
