/* The cheapest shortest path from every state of a goal that is one small, exact table. */
#include <stdlib.h>

#include "kernel.h"

/* By row: what the cheapest way home costs, and its first move. */
typedef struct {
    Costs costs;
    uint8_t moves[MAX_COST_ROWS];
} Way;

static size_t step(const Goal *goal, size_t index, size_t move) {
    const Bound *bound = goal->bounds;
    size_t next = 0;
    for (size_t f = 0; f < bound->factor_count; f++) {
        const Coordinate *factor = goal->coordinates[bound->factors[f]];
        size_t value = (uint32_t)index / (uint32_t)bound->strides[f] % (uint32_t)factor->size;
        next += factor->steps[value * goal->move_count + move] * bound->strides[f];
    }
    return next;
}

/* Among equal costs the lowest move wins, as in a search. */
static void choose(const Goal *goal, size_t index, unsigned distance, Way *ways) {
    const Followers *first = &goal->follows[goal->move_count];
    Way way = {{UINT64_MAX}, {0}};
    for (size_t at = 0; at < first->count; at++) {
        size_t move = first->moves[at], next = step(goal, index, move);
        if (entry(goal->bounds->table, next) + 1 != distance) continue;
        for (size_t row = 0; row < MAX_COST_ROWS; row++) {
            unsigned cost = (unsigned)ways[next].costs.rows[row] + goal->costs[move].rows[row];
            if (cost < way.costs.rows[row])
                way.costs.rows[row] = (uint16_t)cost, way.moves[row] = (uint8_t)move;
        }
    }
    ways[index] = way;
}

/* NO_ANSWER where the cheapest path breaks the rule of which moves may follow which. */
static Answer answer(const Goal *goal, size_t index, unsigned distance, const Way *ways) {
    const Costs *costs = &ways[index].costs;
    size_t row = 0, last = goal->move_count;
    for (size_t other = 1; other < MAX_COST_ROWS; other++)
        row = costs->rows[other] < costs->rows[row] ? other : row;
    if (distance > LONGEST_ANSWER || costs->rows[row] == UINT16_MAX) return NO_ANSWER;
    Answer packed = row;
    for (unsigned at = 0; at < distance; at++) {
        size_t move = ways[index].moves[row], listed = 0;
        const Followers *next = &goal->follows[last];
        while (listed < next->count && next->moves[listed] != move) listed++;
        if (listed == next->count) return NO_ANSWER;
        packed |= (Answer)move << (ROW_BITS + MOVE_BITS * at);
        index = step(goal, index, last = move);
    }
    return packed;
}

/* NULL if there is no memory. The caller frees the answers. */
Answer *kernel_tabulate(const Goal *goal) {
    const Bound *bound = goal->bounds;
    size_t size = bound->strides[0] * goal->coordinates[bound->factors[0]]->size;
    Way *ways = calloc(size, sizeof(Way));
    Answer *answers = ways ? malloc(size * sizeof(Answer)) : NULL;
    for (unsigned distance = 1; answers && distance <= LONGEST_ANSWER; distance++)
        for (size_t index = 0; index < size; index++)
            if (entry(bound->table, index) == distance) choose(goal, index, distance, ways);
    for (size_t index = 0; answers && index < size; index++)
        answers[index] = answer(goal, index, entry(bound->table, index), ways);
    free(ways);
    return answers;
}
