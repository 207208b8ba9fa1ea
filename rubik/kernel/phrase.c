/* A beam search for the cheapest phrases: sequences of words that spell a path to a goal. */
#include <stdlib.h>
#include <string.h>

#include "kernel.h"

enum { NO_WORD = 255 };

typedef struct {
    uint32_t rank, cost;
    uint16_t context, above; /* `above` is its parent's place in the level before */
    uint8_t mode, silent, word, move, before; /* `before` is the move before `move` */
} Node;

typedef uint64_t WordSet;

/* Its level is a heap with the worst node on top, until it is sorted. */
typedef struct {
    const Goal *goal;
    const SpellingRules *rules;
    size_t width, count;
    Node *level;
    WordSet spelling[MAX_MODES][MAX_MOVES + 1]; /* by mode and move; the silent words last */
    MoveSet either[MAX_MOVES + 1], both[MAX_MOVES + 1]; /* the orders allowed with each move */
} Beam;

static uint64_t key(const Node *node) {
    return (uint64_t)node->rank << 32 | (uint64_t)node->above << 16 | (uint64_t)node->silent << 8 |
           node->word;
}

static void sink(Node *heap, size_t count, Node node) {
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * child + 1) {
        child += child + 1 < count && key(&heap[child + 1]) > key(&heap[child]);
        if (key(&heap[child]) < key(&node)) break;
        heap[at] = heap[child];
    }
    heap[at] = node;
}

static void keep(Beam *beam, Node node) {
    Node *heap = beam->level;
    if (beam->count == beam->width) {
        if (key(&node) < key(heap)) sink(heap, beam->count, node);
        return;
    }
    size_t at = beam->count++;
    for (; at && key(&heap[(at - 1) / 2]) < key(&node); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = node;
}

static void sort(Beam *beam) {
    for (size_t count = beam->count; count-- > 1;) {
        Node last = beam->level[count];
        beam->level[count] = beam->level[0];
        sink(beam->level, count, last);
    }
}

static void index_words(Beam *beam) {
    const Goal *goal = beam->goal;
    const SpellingRules *rules = beam->rules;
    MoveSet follows[MAX_MOVES + 1] = {0};
    size_t none = goal->move_count;
    for (size_t m = 0; m <= none; m++)
        for (size_t at = 0; at < goal->follows[m].count; at++)
            follows[m] |= (MoveSet)1 << goal->follows[m].moves[at];
    for (size_t last = 0; last < none; last++)
        for (size_t move = 0; move < none; move++) {
            MoveSet after = follows[last] >> move & 1, before = follows[move] >> last & 1;
            beam->either[last] |= (after | before) << move;
            beam->both[last] |= (after & before) << move;
        }
    beam->either[none] = follows[none];
    for (size_t mode = 0; mode < rules->mode_count; mode++)
        for (size_t word = 0; word < rules->words; word++) {
            size_t move = rules->moves[mode * rules->words + word];
            if (move < MAX_MOVES || move == SILENT)
                beam->spelling[mode][move == SILENT ? MAX_MOVES : move] |= (WordSet)1 << word;
        }
}

/* The node after a word. Returns whether the word may be said. */
static int say(const SpellingRules *rules, Node *node, size_t word) {
    size_t at = node->context * rules->words + word, next = node->mode * rules->words + word;
    node->cost += rules->prices[at];
    node->context = rules->contexts[at];
    node->mode = rules->modes[next];
    return node->context < rules->context_count && node->mode < rules->mode_count;
}

/* Moves that commute may come in either order, but two of them are enough. */
static MoveSet allowed(const Beam *beam, const Node *node) {
    int is_free =
        node->before == beam->goal->move_count || beam->both[node->move] >> node->before & 1;
    return (is_free ? beam->either : beam->both)[node->move];
}

/* Whether a node that has cost this much, this far from home, would already be left out. */
static int is_beaten(const Beam *beam, uint32_t cost, unsigned distance) {
    return beam->count == beam->width &&
           cost + distance * beam->rules->per_move > beam->level->rank;
}

static void offer(Beam *beam, const Node *from, MoveSet moves, const uint8_t *distances) {
    const SpellingRules *rules = beam->rules;
    for (; moves; moves &= moves - 1) {
        size_t move = lowest(moves);
        if (is_beaten(beam, from->cost, distances[move])) continue;
        for (WordSet words = beam->spelling[from->mode][move]; words; words &= words - 1) {
            Node node = *from;
            if (!say(rules, &node, lowest(words))) continue;
            node.rank = node.cost + distances[move] * rules->per_move + rules->endings[node.mode];
            node.word = (uint8_t)lowest(words), node.before = from->move, node.move = (uint8_t)move;
            keep(beam, node);
        }
    }
}

static void step(const Goal *goal, const uint16_t *values, size_t move, uint16_t *next) {
    for (size_t c = 0; c < goal->coordinate_count; c++)
        next[c] = goal->coordinates[c]->steps[values[c] * goal->move_count + move];
}

static void expand(Beam *beam, Node node, const uint16_t *values, MoveSet moves, size_t left) {
    const SpellingRules *rules = beam->rules;
    uint8_t distances[MAX_MOVES], nearest = FAR;
    uint16_t next[MAX_COORDINATES];
    for (MoveSet rest = moves; rest; rest &= rest - 1) {
        size_t move = lowest(rest);
        step(beam->goal, values, move, next);
        distances[move] = (uint8_t)kernel_distance(beam->goal, next);
        nearest = distances[move] < nearest ? distances[move] : nearest;
        if (distances[move] >= left) moves ^= (MoveSet)1 << move;
    }
    node.silent = NO_WORD;
    if (moves) offer(beam, &node, moves, distances);
    WordSet silent = moves && node.word != NO_WORD ? beam->spelling[node.mode][MAX_MOVES] : 0;
    for (; silent; silent &= silent - 1) {
        Node quiet = node;
        quiet.silent = (uint8_t)lowest(silent);
        if (say(rules, &quiet, lowest(silent)) && !is_beaten(beam, quiet.cost, nearest))
            offer(beam, &quiet, moves, distances);
    }
}

/* The phrase that ends at a node, after the cheapest silent word if its mode needs one. */
static void finish(const Beam *beam, const Node *levels, size_t depth, size_t at,
                   Phrases *phrases) {
    const SpellingRules *rules = beam->rules;
    const Node *node = &levels[depth * beam->width + at];
    Phrase *phrase = &phrases->all[phrases->count];
    uint8_t *words = phrase->words + sizeof phrase->words, last = NO_WORD;
    phrase->cost = rules->endings[node->mode] ? UINT32_MAX : node->cost;
    for (size_t word = 0; rules->endings[node->mode] && word < rules->words; word++) {
        Node quiet = *node;
        if (rules->moves[node->mode * rules->words + word] == SILENT &&
            say(rules, &quiet, word) && !rules->endings[quiet.mode] && quiet.cost < phrase->cost)
            phrase->cost = quiet.cost, last = (uint8_t)word;
    }
    if (phrase->cost == UINT32_MAX) return;
    if (last != NO_WORD) *--words = last;
    for (; depth; node = &levels[--depth * beam->width + node->above]) {
        *--words = node->word;
        if (node->silent != NO_WORD) *--words = node->silent;
    }
    phrase->mode = node->mode;
    phrase->first = (uint8_t)(words - phrase->words);
    phrases->count++;
}

/* The caller frees the phrases. */
int kernel_phrase(const Start *start, const SpellingRules *rules, const uint16_t *openings,
                  size_t longest, size_t width, Phrases *phrases) {
    const Goal *goal = start->goal;
    Node *levels = malloc((longest + 2) * width * sizeof(Node));
    uint16_t (*values)[MAX_COORDINATES] = malloc(2 * width * sizeof *values);
    phrases->all = malloc(((longest + 1) * width + 1) * sizeof(Phrase));
    int status = levels && values && phrases->all ? OK : NO_MEMORY;
    uint8_t none = (uint8_t)goal->move_count;
    Beam beam = {.goal = goal, .rules = rules, .width = width, .level = levels};
    index_words(&beam);
    for (size_t mode = 0; status == OK && mode < rules->mode_count && beam.count < width; mode++)
        if (openings[mode] < UINT16_MAX)
            levels[beam.count++] =
                (Node){0, openings[mode], 0, 0, (uint8_t)mode, NO_WORD, NO_WORD, none, none};
    for (size_t depth = 0; status == OK && depth <= longest && beam.count; depth++) {
        const Node *level = beam.level;
        size_t count = beam.count, now = depth % 2 * width;
        beam.level += width, beam.count = 0;
        for (size_t at = 0; at < count; at++) {
            Node node = level[at];
            if (depth)
                step(goal, values[width - now + node.above], node.move, values[now + at]);
            else
                memcpy(values[at], start->values, sizeof *values);
            node.above = (uint16_t)at;
            if (kernel_distance(goal, values[now + at]) == 0)
                finish(&beam, levels, depth, at, phrases);
            else
                expand(&beam, node, values[now + at], allowed(&beam, &node), longest - depth);
        }
        sort(&beam);
    }
    free(levels);
    free(values);
    return status;
}
