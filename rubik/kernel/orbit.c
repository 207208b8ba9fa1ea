/* Everywhere that some permutations can take a few items: the values of a coordinate. */
#include <stdlib.h>
#include <string.h>

#include "kernel.h"

enum { BITS = 6, SLOT_BITS = 17, SLOTS = 1 << SLOT_BITS };

typedef struct {
    uint64_t key;
    size_t number; /* in the order of discovery */
} Value;

typedef struct {
    Value *values;
    uint32_t *slots; /* a hash table of numbers, plus 1 */
    size_t size;
} Seen;

static uint64_t moved(uint64_t key, size_t count, int ordered, const uint8_t *permutation) {
    uint64_t next = 0;
    if (ordered)
        for (size_t at = 0; at < count; at++)
            next |= (uint64_t)permutation[key >> BITS * at & (WIDTH - 1)] << BITS * at;
    else
        for (; key; key &= key - 1) next |= (uint64_t)1 << permutation[lowest(key)];
    return next;
}

/* A key's number, which is new if the key is. MAX_VALUES if there is no room. */
static size_t number_of(Seen *seen, uint64_t key) {
    size_t slot = (size_t)(key * 0x9E3779B97F4A7C15u >> (64 - SLOT_BITS));
    for (; seen->slots[slot]; slot = (slot + 1) % SLOTS)
        if (seen->values[seen->slots[slot] - 1].key == key) return seen->slots[slot] - 1;
    if (seen->size == MAX_VALUES) return MAX_VALUES;
    seen->values[seen->size] = (Value){key, seen->size};
    seen->slots[slot] = (uint32_t)++seen->size;
    return seen->size - 1;
}

static int compare(const void *left, const void *right) {
    uint64_t a = ((const Value *)left)->key, b = ((const Value *)right)->key;
    return (a > b) - (a < b);
}

/* Number the values by their keys. */
static int sort(Seen *seen, const uint16_t *steps, size_t move_count, Orbit *orbit) {
    orbit->keys = malloc(seen->size * sizeof(uint64_t));
    orbit->steps = malloc(seen->size * move_count * sizeof(uint16_t));
    if (!orbit->keys || !orbit->steps) return NO_MEMORY;
    qsort(seen->values, seen->size, sizeof(Value), compare);
    uint32_t *ranks = seen->slots;
    for (size_t at = 0; at < seen->size; at++) ranks[seen->values[at].number] = (uint32_t)at;
    for (size_t at = 0; at < seen->size; at++) {
        const uint16_t *row = steps + seen->values[at].number * move_count;
        orbit->keys[at] = seen->values[at].key;
        for (size_t m = 0; m < move_count; m++)
            orbit->steps[at * move_count + m] = (uint16_t)ranks[row[m]];
    }
    orbit->size = seen->size;
    return OK;
}

static int explore(Seen *seen, size_t count, int ordered, const uint8_t *permutations,
                   size_t move_count, uint16_t *steps) {
    MoveSet moving = 0; /* the others leave every place as it is */
    for (size_t at = 0; at < move_count * WIDTH; at++)
        moving |= (MoveSet)(permutations[at] != at % WIDTH) << at / WIDTH;
    for (size_t at = 0; at < seen->size; at++)
        for (size_t m = 0; m < move_count; m++) {
            uint64_t key = seen->values[at].key;
            if (moving >> m & 1) key = moved(key, count, ordered, permutations + m * WIDTH);
            size_t number = key == seen->values[at].key ? at : number_of(seen, key);
            if (number == MAX_VALUES) return ENOUGH;
            steps[at * move_count + m] = (uint16_t)number;
        }
    return OK;
}

/* ENOUGH means that there are more than MAX_VALUES. The caller frees the orbit's arrays. */
int kernel_orbit(const uint8_t *places, size_t count, int ordered, const uint8_t *permutations,
                 size_t move_count, Orbit *orbit) {
    Seen seen = {malloc(MAX_VALUES * sizeof(Value)), calloc(SLOTS, sizeof(uint32_t)), 0};
    uint16_t *steps = malloc(MAX_VALUES * move_count * sizeof(uint16_t));
    int status = NO_MEMORY;
    if (seen.values && seen.slots && steps) {
        uint64_t key = 0;
        for (size_t at = 0; at < count; at++)
            key |= ordered ? (uint64_t)places[at] << BITS * at : (uint64_t)1 << places[at];
        number_of(&seen, key);
        status = explore(&seen, count, ordered, permutations, move_count, steps);
        if (status == OK) status = sort(&seen, steps, move_count, orbit);
    }
    free(seen.values);
    free(seen.slots);
    free(steps);
    return status;
}
