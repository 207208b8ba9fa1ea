/* IDA* over distance tables. Where a table is exact, this is a plain descent.
 *
 * Nearly all of the time goes to waiting for table entries. So the search goes down with a batch
 * of nodes at once, and asks for all their children's entries before it needs the first.
 */
#include <stdlib.h>
#include <string.h>

#include "kernel.h"

/* The first poll lets go of the GIL, which the shortest searches are quicker for keeping. */
enum { FIRST_POLL = 256, POLL_NODES = 1 << 16, BATCH = 64 };

typedef struct {
    const Goal *goal;
    const Bound *bounds[MAX_BOUNDS]; /* the goal's, those that prune the most first */
    uint16_t goal_number;
    size_t nodes, next_poll;
    Results *results;
    Poll poll;
    uint32_t indexes[BATCH * MAX_MOVES];
    uint16_t columns[BATCH * MAX_MOVES];
} Search;

/* A node of the batch above, shifted by MOVE_BITS, and a move from it. */
typedef uint16_t Child;

/* Nodes of one depth, in the order of their paths. */
typedef struct Batch {
    const struct Batch *above;
    size_t count;
    Child origins[BATCH];
    Costs spent[BATCH];
    const uint16_t *steps[BATCH * MAX_COORDINATES]; /* by node, then by coordinate */
} Batch;

static size_t node_of(Child child) { return child >> MOVE_BITS; }
static size_t move_of(Child child) { return child & ((1 << MOVE_BITS) - 1); }

/* A coordinate's value for a state; STOPPED if the state has none. */
int kernel_read(const Coordinate *coordinate, const uint8_t *state, size_t size, uint16_t *value) {
    uint64_t key = 0;
    for (size_t at = 0; at < coordinate->cell_count; at++) {
        size_t cell = coordinate->cells[at];
        if (cell >= size || state[cell] >= WIDTH) return STOPPED;
        key += coordinate->weights[at * WIDTH + state[cell]];
    }
    size_t mask = ((size_t)1 << coordinate->bits) - 1;
    for (size_t slot = first_slot(coordinate, key);; slot = (slot + 1) & mask) {
        *value = coordinate->values[slot];
        if (coordinate->keys[*value] == key) return OK;
        if (!*value) return STOPPED; /* the first key needs no slot: it is met at any free one */
    }
}

/* Whatever a reduced table holds, the index stays within it. */
static inline size_t reduced_index(const Bound *bound, size_t row, size_t column) {
    uint32_t class = bound->classes[row];
    size_t index = (size_t)(class / MAX_SYMMETRIES) * bound->width +
                   bound->columns[class % MAX_SYMMETRIES * bound->width + column];
    return index < bound->last ? index : bound->last;
}

static unsigned distance_by(const Bound *bound, const uint16_t *values) {
    const size_t *factors = bound->factors, *strides = bound->strides;
    size_t index = values[factors[0]] * strides[0] + values[factors[1]] * strides[1];
    if (bound->classes) return entry(bound->table, reduced_index(bound, index, values[factors[2]]));
    return entry(bound->table, index + values[factors[2]] * strides[2]);
}

unsigned kernel_distance(const Goal *goal, const uint16_t *values) {
    unsigned most = 0;
    for (size_t b = 0; b < goal->bound_count; b++) {
        unsigned distance = distance_by(&goal->bounds[b], values);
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

static int record(Search *search, const Batch *batch, Child child, Costs cost) {
    const Goal *goal = search->goal;
    Results *results = search->results;
    Found found = {0, search->goal_number, 0, {0}};
    for (size_t at = results->length; at-- > 0; batch = batch->above) {
        found.path[at] = (uint8_t)move_of(child);
        child = batch->origins[node_of(child)];
    }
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

/* Keep the children that a bound puts fewer than `left` moves from home. No branch here depends on
 * the table. */
static size_t within(Search *search, const Bound *bound, const Batch *batch, Child *children,
                     size_t count, unsigned left) {
    const Bound held = *bound; /* in registers, whatever is written meanwhile */
    size_t coordinates = search->goal->coordinate_count, kept = 0;
    uint32_t *indexes = search->indexes;
    uint16_t *columns = search->columns;
    for (size_t at = 0; at < count; at++) {
        const uint16_t *const *steps = batch->steps + node_of(children[at]) * coordinates;
        size_t move = move_of(children[at]);
        size_t index = steps[held.factors[0]][move] * held.strides[0] +
                       steps[held.factors[1]][move] * held.strides[1];
        if (held.classes) {
            columns[at] = steps[held.factors[2]][move];
            prefetch(held.classes + index);
        } else {
            if (held.factor_count == MAX_FACTORS) index += steps[held.factors[2]][move];
            prefetch(held.table + index / 2);
        }
        indexes[at] = (uint32_t)index;
    }
    for (size_t at = 0; held.classes && at < count; at++) {
        indexes[at] = (uint32_t)reduced_index(&held, indexes[at], columns[at]);
        prefetch(held.table + indexes[at] / 2);
    }
    for (size_t at = 0; at < count; at++) {
        children[kept] = children[at];
        kept += entry(held.table, indexes[at]) < left;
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

/* Add a node, unless it is home with one move left: a path enters its goal from outside. */
static void add_node(const Goal *goal, Batch *batch, const uint16_t *values, Child origin,
                     Costs spent, size_t left) {
    if (left == 1 && kernel_distance(goal, values) == 0) return;
    const uint16_t **steps = batch->steps + batch->count * goal->coordinate_count;
    for (size_t c = 0; c < goal->coordinate_count; c++)
        steps[c] = goal->coordinates[c]->steps + values[c] * goal->move_count;
    batch->origins[batch->count] = origin;
    batch->spent[batch->count++] = spent;
}

static int descend(Search *search, const Batch *batch, size_t left) {
    const Goal *goal = search->goal;
    if ((search->nodes += batch->count) >= search->next_poll) {
        search->next_poll += POLL_NODES;
        int status = search->poll.call(search->poll.context, search->nodes);
        if (status != OK) return status;
    }
    Child children[BATCH * MAX_MOVES];
    size_t count = 0;
    for (size_t node = 0; node < batch->count; node++) {
        const Followers *next = &goal->follows[move_of(batch->origins[node])];
        for (size_t at = 0; at < MAX_MOVES; at++) /* a fixed count is quicker than the right one */
            children[count + at] = (Child)(node << MOVE_BITS | next->moves[at]);
        count += next->count;
    }
    for (size_t b = 0; b < goal->bound_count && count; b++)
        count = within(search, search->bounds[b], batch, children, count, (unsigned)left);

    Batch below;
    below.above = batch, below.count = 0;
    int status = OK;
    for (size_t at = 0; at < count && status == OK; at++) {
        size_t node = node_of(children[at]), move = move_of(children[at]);
        Costs cost = {.all = batch->spent[node].all + goal->costs[move].all};
        if (!can_win(search, cost, left - 1)) continue;
        if (left == 1) {
            status = record(search, batch, children[at], cost);
            continue;
        }
        uint16_t values[MAX_COORDINATES];
        for (size_t c = 0; c < goal->coordinate_count; c++)
            values[c] = batch->steps[node * goal->coordinate_count + c][move];
        add_node(goal, &below, values, children[at], cost, left - 1);
        if (below.count == BATCH) status = descend(search, &below, left - 1), below.count = 0;
    }
    return status == OK && below.count ? descend(search, &below, left - 1) : status;
}

static int search_from(Search *search, const Start *start, size_t previous, size_t length) {
    const Goal *goal = start->goal;
    if (!length) return record(search, NULL, 0, (Costs){0});
    Batch root;
    root.above = NULL, root.count = 0;
    previous = previous < goal->move_count ? previous : goal->move_count;
    add_node(goal, &root, start->values, (Child)previous, (Costs){0}, length);
    return descend(search, &root, length);
}

/* Take up a goal. The bounds that are far from home now will rule out the most moves. */
static void aim(Search *search, const Start *start) {
    const Goal *goal = search->goal = start->goal;
    unsigned distances[MAX_BOUNDS];
    for (size_t b = 0; b < goal->bound_count; b++) {
        unsigned distance = distance_by(&goal->bounds[b], start->values);
        size_t at = b;
        for (; at && distances[at - 1] < distance; at--) {
            distances[at] = distances[at - 1];
            search->bounds[at] = search->bounds[at - 1];
        }
        distances[at] = distance;
        search->bounds[at] = &goal->bounds[b];
    }
}

/* Whether the one path that is wanted was tabulated. It is then among the results. */
static int look_up(const Start *start, size_t shortest, size_t longest, Results *results) {
    const Goal *goal = start->goal;
    size_t index = 0;
    for (size_t f = 0; f < MAX_FACTORS; f++)
        index += start->values[goal->bounds->factors[f]] * goal->bounds->strides[f];
    Answer answer = goal->answers[index];
    size_t length = entry(goal->bounds->table, index);
    if (answer == NO_ANSWER || length < shortest || length > longest || length > LONGEST_ANSWER ||
        (results->count == results->capacity && make_room(results) != OK))
        return 0;
    Found found = {0, 0, answer & ((1 << ROW_BITS) - 1), {0}};
    for (size_t at = 0; at < length; at++) {
        found.path[at] = answer >> (ROW_BITS + MOVE_BITS * at) & ((1 << MOVE_BITS) - 1);
        found.cost = (uint16_t)(found.cost + goal->costs[found.path[at]].rows[found.row]);
    }
    results->found[results->count++] = found;
    results->length = length;
    return 1;
}

int kernel_search(Start *starts, size_t goal_count, size_t shortest, size_t longest,
                  size_t previous, Results *results, Poll poll) {
    if (starts->goal->answers && goal_count == 1 && results->keep == 1 &&
        previous >= starts->goal->move_count && look_up(starts, shortest, longest, results))
        return OK;
    Search search;
    search.nodes = 0, search.next_poll = FIRST_POLL, search.results = results, search.poll = poll;
    for (size_t g = 0; g < goal_count; g++)
        starts[g].distance = kernel_distance(starts[g].goal, starts[g].values);
    int status = OK;
    for (size_t length = shortest; length <= longest && !results->count; length++) {
        results->length = length;
        for (size_t g = 0; g < goal_count && status == OK; g++) {
            if (starts[g].distance > length) continue;
            aim(&search, &starts[g]);
            search.goal_number = (uint16_t)g;
            status = search_from(&search, &starts[g], previous, length);
        }
        /* With one path wanted, a shortest one is worth more than a late word of the cheapest. */
        if (status == LATE && results->keep == 1 && results->count) break;
        if (status < OK) return status;
    }
    keep_best(results);
    return OK;
}
