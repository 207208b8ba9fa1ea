/* A checksum that keeps up with memory: Fletcher's two sums, in lanes that do not wait for each
 * other. */
#include <string.h>

#include "kernel.h"

enum { LANES = 8, BLOCK = LANES * sizeof(uint32_t) };

static inline void add_block(const uint8_t *block, uint64_t *sums, uint64_t *totals) {
    uint32_t words[LANES];
    memcpy(words, block, BLOCK);
    for (size_t lane = 0; lane < LANES; lane++) totals[lane] += sums[lane] += words[lane];
}

uint64_t kernel_digest(const uint8_t *data, size_t size) {
    uint64_t sums[LANES] = {0}, totals[LANES] = {0}, digest = size;
    uint8_t last[BLOCK] = {0};
    for (size_t at = 0; at + BLOCK <= size; at += BLOCK) add_block(data + at, sums, totals);
    if (size % BLOCK) memcpy(last, data + size - size % BLOCK, size % BLOCK);
    add_block(last, sums, totals);
    for (size_t at = 0; at < 2 * LANES; at++) {
        digest = (digest ^ (at % 2 ? totals : sums)[at / 2]) * 0x9e3779b97f4a7c15u;
        digest ^= digest >> 32;
    }
    return digest;
}
