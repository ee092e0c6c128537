//! Light chasing on the classic board. Once the first row of presses is chosen, a wrong lamp can be
//! put right only by the press below it, so all other rows are forced.
//!
//! Let x stand for adding each cell's left and right neighbours within a row, and let p(0) = 1,
//! p(1) = x and p(i + 1) = x·p(i) + p(i − 1), the Fibonacci polynomials. Cell i of a row is p(i)
//! applied to cell 0, so a row is a polynomial modulo p(width). Chasing multiplies the first row by
//! p(height) taken at x + 1. So Euclid's algorithm does the work of elimination (Sutner).

use crate::gf2::{Bits, Polynomial};
use std::mem::swap;

#[derive(Clone, Debug)]
pub struct Chase {
    width: usize,
    height: usize,
    modulus: Polynomial,
    /// What chasing leaves in the last row of a dark board is always a multiple of this.
    divisor: Polynomial,
    /// The first row that leaves exactly `divisor`.
    first_row: Polynomial,
}

/// The dimension of the quiet patterns of the classic board.
pub fn nullity(width: usize, height: usize) -> usize {
    Chase::scaled(width, height, Polynomial::ZERO).nullity()
}

impl Chase {
    pub const MAX_SIDE: usize = 10_000;

    /// Both sides are at least 1.
    pub fn new(width: usize, height: usize) -> Self {
        Self::scaled(width, height, Polynomial::one())
    }

    fn scaled(width: usize, height: usize, scale: Polynomial) -> Self {
        let fibonacci = |index, plus_one| fibonacci_sum(&Bits::unit(index + 1, index), plus_one);
        let modulus = fibonacci(width, false);
        let (divisor, first_row) = fibonacci(height, true).gcd(modulus.clone(), scale);
        Self { width, height, modulus, divisor, first_row }
    }

    pub fn nullity(&self) -> usize {
        self.divisor.degree().unwrap_or(0)
    }

    /// Some presses that change exactly these lamps, both as rows.
    pub fn solve(&self, changes: &[Bits]) -> Option<Vec<Bits>> {
        let leftover = self.chase(Bits::zeros(self.width), changes, |_| {});
        let (multiple, rest) = fibonacci_sum(&leftover, false).divided_by(&self.divisor);
        (rest == Polynomial::ZERO).then(|| {
            let first_row = multiple.times(&self.first_row).divided_by(&self.modulus).1;
            let mut presses = Vec::with_capacity(self.height);
            self.chase(self.cells_of(&first_row), changes, |row| presses.push(row.clone()));
            presses
        })
    }

    /// [`Self::solve`], with each row in whole bytes, lowest bit first.
    pub fn solve_packed(&self, changes: &[u8]) -> Option<Vec<u8>> {
        let rows =
            changes.chunks(self.width.div_ceil(8)).map(|row| Bits::from_bytes(self.width, row));
        let mut packed = Vec::with_capacity(changes.len());
        for row in self.solve(&rows.collect::<Vec<_>>())? {
            row.bytes().for_each(|byte| packed.push(byte));
        }
        Some(packed)
    }

    /// [`Self::solve`], with the rows end to end.
    pub(super) fn solve_whole(&self, changes: &Bits) -> Option<Bits> {
        let rows = (0..self.height).map(|y| changes.slice(y * self.width, self.width));
        let mut presses = Bits::default();
        self.solve(&rows.collect::<Vec<_>>())?.iter().for_each(|row| presses.append(row));
        Some(presses)
    }

    /// A basis, each with its rows end to end.
    pub(super) fn quiet_patterns(&self) -> impl Iterator<Item = Bits> {
        let first = self.cells_of(&self.modulus.clone().divided_by(&self.divisor).0);
        let first_rows = std::iter::successors(Some(first), |row| Some(times_x(row)));
        first_rows.take(self.nullity()).map(|first_row| {
            let mut presses = Bits::default();
            self.chase(first_row, &[], |row| presses.append(row));
            presses
        })
    }

    /// Visits each row of presses, and returns what is still wrong in the last row.
    fn chase(&self, mut row: Bits, changes: &[Bits], mut visit: impl FnMut(&Bits)) -> Bits {
        let mut above = Bits::zeros(self.width);
        for y in 0..self.height {
            visit(&row);
            above.add_spread(&row);
            if let Some(changes) = changes.get(y) {
                above ^= changes;
            }
            swap(&mut above, &mut row);
        }
        row
    }

    /// Horner's rule, applied to cell 0.
    fn cells_of(&self, row: &Polynomial) -> Bits {
        (0..=row.degree().unwrap_or(0)).rev().fold(Bits::zeros(self.width), |cells, power| {
            let mut cells = times_x(&cells);
            if row.coefficient(power) {
                cells.flip(0);
            }
            cells
        })
    }
}

fn times_x(row: &Bits) -> Bits {
    let mut neighbours = row.clone();
    neighbours.add_spread(row);
    neighbours
}

/// The sum of p(i) for each i in `indices`, at x or at x + 1, by Clenshaw's recurrence.
fn fibonacci_sum(indices: &Bits, plus_one: bool) -> Polynomial {
    let (mut sum, mut previous, one) = (Polynomial::ZERO, Polynomial::ZERO, Polynomial::one());
    for index in (0..indices.len()).rev() {
        previous.add_shifted(&sum, 1);
        if plus_one {
            previous.add_shifted(&sum, 0);
        }
        if indices.get(index) {
            previous.add_shifted(&one, 0);
        }
        swap(&mut sum, &mut previous);
    }
    sum
}
