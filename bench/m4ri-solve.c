// Solves a system over GF(2) with M4RI, by the method that argv[1] names: pluq or four-russians.
//
// It reads the number of unknowns, then the row and column of each 1; the column after the last is
// the right-hand side. It prints JSON. Reading and filling the matrix are not timed.

#include <m4ri/m4ri.h>
#include <stdio.h>
#include <string.h>
#include "clock.h"

/** An echelon form and back-substitution, which is less work than the reduced form. */
static void four_russians(mzd_t *system, mzd_t *answer) {
  rci_t size = system->nrows;
  mzd_t *known = mzd_init(1, size + 1);
  mzd_write_bit(known, 0, size, 1);
  for (rci_t row = mzd_echelonize_m4ri(system, 0, 0); row-- > 0;) {
    const word *equation = mzd_row(system, row), *values = mzd_row(known, 0);
    wi_t first = row / m4ri_radix;
    while (!equation[first]) first++;
    word sum = 0;
    for (wi_t at = first; at < system->width; at++) sum ^= equation[at] & values[at];
    rci_t pivot = first * m4ri_radix + __builtin_ctzll(equation[first]);
    if (pivot == size) exit(1);
    mzd_write_bit(known, 0, pivot, __builtin_parityll(sum));
    mzd_write_bit(answer, pivot, 0, __builtin_parityll(sum));
  }
}

int main(int argc, char **argv) {
  rci_t size, row, column;
  if (argc != 2 || scanf("%d", &size) != 1) return 1;
  int pluq = strcmp(argv[1], "pluq") == 0;
  mzd_t *system = mzd_init(size, pluq ? size : size + 1), *answer = mzd_init(size, 1);
  while (scanf("%d %d", &row, &column) == 2) {
    if (pluq && column == size) mzd_write_bit(answer, row, 0, 1);
    else mzd_xor_bits(system, row, column, 1, 1);
  }

  double began = milliseconds();
  if (pluq) mzd_solve_left(system, answer, 0, 0);
  else four_russians(system, answer);
  printf("{\"ms\": %f, \"answer\": \"", milliseconds() - began);
  for (row = 0; row < size; row++) putchar('0' + mzd_read_bit(answer, row, 0));
  puts("\"}");
}
