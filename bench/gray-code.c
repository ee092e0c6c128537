// The usual way to a proven minimum: weigh every solution, changing one quiet pattern at a time.
//
// Compile with -DSIDE=n, up to 63. It reads the rows of a solvable board, takes at most 2^argv[1]
// steps, and prints JSON. Only the steps are timed.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include "clock.h"

#define WORDS ((SIDE * SIDE + 63) / 64)

/** Presses, packed without gaps, and the lamps that they leave lit in the last row. */
typedef struct {
  _Alignas(64) uint64_t presses[WORDS];
  uint64_t left;
} Chase;

static Chase chase(uint64_t row, const uint64_t *lamps) {
  Chase result = {0};
  uint64_t above = 0;
  for (int y = 0; y < SIDE; y++) {
    for (int x = 0, at = y * SIDE; x < SIDE; x++, at++)
      result.presses[at / 64] |= (row >> x & 1) << at % 64;
    uint64_t lit = (lamps[y] ^ above ^ row ^ row << 1 ^ row >> 1) & ((1ull << SIDE) - 1);
    above = row;
    row = lit;
  }
  result.left = row;
  return result;
}

static Chase pivots[SIDE], quiet[SIDE];

static Chase reduce(Chase sum) {
  for (int x = 0; x < SIDE; x++) {
    if (!(sum.left >> x & 1)) continue;
    for (int word = 0; word < WORDS; word++) sum.presses[word] ^= pivots[x].presses[word];
    sum.left ^= pivots[x].left;
  }
  return sum;
}

int main(int argc, char **argv) {
  uint64_t lamps[SIDE] = {0}, dark[SIDE] = {0};
  for (int at = 0; at < SIDE * SIDE; at++) {
    char digit;
    if (argc != 2 || scanf(" %c", &digit) != 1) return 1;
    lamps[at / SIDE] |= (uint64_t)(digit == '1') << at % SIDE;
  }
  int nullity = 0;
  for (int x = 0; x < SIDE; x++) {
    Chase reduced = reduce(chase(1ull << x, dark));
    if (reduced.left) pivots[__builtin_ctzll(reduced.left)] = reduced;
    else quiet[nullity++] = reduced;
  }
  Chase solution = reduce(chase(0, lamps));
  if (solution.left) return 1;

  int bits = atoi(argv[1]) < nullity ? atoi(argv[1]) : nullity;
  uint64_t fewest = 0;
  for (int word = 0; word < WORDS; word++) fewest += __builtin_popcountll(solution.presses[word]);
  double began = milliseconds();
  for (uint64_t step = 1; step < 1ull << bits; step++) {
    const uint64_t *change = quiet[__builtin_ctzll(step)].presses;
    uint64_t weight = 0;
    for (int word = 0; word < WORDS; word++)
      weight += __builtin_popcountll(solution.presses[word] ^= change[word]);
    if (weight < fewest) fewest = weight;
  }
  printf("{\"ms\": %f, \"nullity\": %d, \"fewest\": %d}\n", milliseconds() - began, nullity,
         (int)fewest);
}
