/* The cheapest shortest path from every state of a goal that is one small, exact table. */
#include <stdlib.h>

#include "kernel.h"

/* By row: what the cheapest way home costs, and its first move. */
typedef struct {
    Costs costs;
    uint8_t moves[MAX_COST_ROWS];
} Way;

/* A state's steps in each factor, so that its index is taken apart once for all its moves. */
typedef struct {
    const uint16_t *of[MAX_FACTORS];
} Steps;

static Steps steps_from(const Goal *goal, size_t index) {
    const Bound *bound = goal->bounds;
    Steps steps = {{NULL}};
    uint32_t rest = (uint32_t)index;
    for (size_t f = bound->factor_count; f-- > 0;) {
        const Coordinate *factor = goal->coordinates[bound->factors[f]];
        steps.of[f] = factor->steps + rest % (uint32_t)factor->size * goal->move_count;
        rest /= (uint32_t)factor->size;
    }
    return steps;
}

static size_t step(const Bound *bound, Steps steps, size_t move) {
    size_t next = 0;
    for (size_t f = 0; f < bound->factor_count; f++) next += steps.of[f][move] * bound->strides[f];
    return next;
}

/* Among equal costs the lowest move wins, as in a search. */
static void choose(const Goal *goal, size_t index, unsigned distance, Way *ways) {
    const Followers *first = &goal->follows[goal->move_count];
    Way way = {{UINT64_MAX}, {0}};
    Steps steps = steps_from(goal, index);
    size_t nexts[MAX_MOVES + 1], moves[MAX_MOVES + 1], nearer = 0;
    for (size_t at = 0; at < first->count; at++) {
        nexts[nearer] = step(goal->bounds, steps, moves[nearer] = first->moves[at]);
        nearer += entry(goal->bounds->table, nexts[nearer]) + 1 == distance;
    }
    for (size_t at = 0; at < nearer; at++) {
        size_t move = moves[at], next = nexts[at];
        for (size_t row = 0; row < MAX_COST_ROWS; row++) {
            unsigned cost = (unsigned)ways[next].costs.rows[row] + goal->costs[move].rows[row];
            if (cost < way.costs.rows[row])
                way.costs.rows[row] = (uint16_t)cost, way.moves[row] = (uint8_t)move;
        }
    }
    ways[index] = way;
}

/* NO_ANSWER where the cheapest path breaks the rule of which moves may follow which. */
static Answer answer(const Goal *goal, size_t index, unsigned distance, const Way *ways,
                     const MoveSet *follows) {
    const Costs *costs = &ways[index].costs;
    size_t row = 0, last = goal->move_count;
    for (size_t other = 1; other < MAX_COST_ROWS; other++)
        row = costs->rows[other] < costs->rows[row] ? other : row;
    if (distance > LONGEST_ANSWER || costs->rows[row] == UINT16_MAX) return NO_ANSWER;
    Answer packed = row;
    for (unsigned at = 0; at < distance; at++) {
        size_t move = ways[index].moves[row];
        if (!(follows[last] >> move & 1)) return NO_ANSWER;
        packed |= (Answer)move << (ROW_BITS + MOVE_BITS * at);
        index = step(goal->bounds, steps_from(goal, index), last = move);
    }
    return packed;
}

/* NULL if there is no memory. The caller frees the answers. */
Answer *kernel_tabulate(const Goal *goal) {
    const Bound *bound = goal->bounds;
    size_t size = bound->strides[0] * goal->coordinates[bound->factors[0]]->size;
    MoveSet follows[MAX_MOVES + 1] = {0};
    for (size_t last = 0; last <= goal->move_count; last++)
        for (size_t at = 0; at < goal->follows[last].count; at++)
            follows[last] |= (MoveSet)1 << goal->follows[last].moves[at];
    Way *ways = calloc(size, sizeof(Way));
    Answer *answers = ways ? malloc(size * sizeof(Answer)) : NULL;
    for (unsigned distance = 1; answers && distance <= LONGEST_ANSWER; distance++)
        for (size_t index = 0; index < size; index++)
            if (entry(bound->table, index) == distance) choose(goal, index, distance, ways);
    for (size_t index = 0; answers && index < size; index++)
        answers[index] = answer(goal, index, entry(bound->table, index), ways, follows);
    free(ways);
    return answers;
}
