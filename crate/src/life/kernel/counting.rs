//! Bit-sliced adders. Each row's sums are computed once and used by the three rows around it.

use super::Word;
use crate::life::rule::Counts;

/// A row of cells with two-bit sums, low bit first, of the cells beside each.
#[derive(Clone, Copy)]
pub struct Row {
    pub cells: Word,
    /// West + east.
    pub beside: [Word; 2],
    /// West + the cell + east.
    pub three: [Word; 2],
}

impl Row {
    #[inline(always)]
    pub fn new(west: Word, cells: Word, east: Word) -> Self {
        let beside = [west ^ east, west & east];
        Self { cells, beside, three: [beside[0] ^ cells, beside[1] | (beside[0] & cells)] }
    }
}

pub trait Counting {
    /// `above` and `below` are the three-cell sums of the rows next to `row`.
    fn next(&self, above: [Word; 2], row: &Row, below: [Word; 2]) -> Word;
}

#[inline(always)]
fn full_adder(a: Word, b: Word, c: Word) -> [Word; 2] {
    let half = a ^ b;
    [half ^ c, (a & b) | (half & c)]
}

/// B3/S23, in 19 operations with the row's own.
pub struct Conway;

impl Counting for Conway {
    #[inline(always)]
    fn next(&self, above: [Word; 2], row: &Row, below: [Word; 2]) -> Word {
        let [ones, carry] = full_adder(above[0], row.beside[0], below[0]);
        let [twos, fours] = full_adder(above[1], row.beside[1], below[1]);
        (ones | row.cells) & (twos ^ carry) & !fours
    }
}

/// Any B/S rule, as a polynomial over GF(2) in the cell and the bits of its count. The
/// coefficients are words of all zeros or all ones, so there is no branch.
pub struct Totalistic {
    /// Indexed by which of (cell, ones, twos, fours) a term multiplies, as bits 0 to 3.
    terms: [Word; 16],
    /// What eight neighbours change from none, for a dead cell and further for a live one.
    eight: [Word; 2],
}

impl Totalistic {
    pub fn new(counts: Counts) -> Self {
        let next = |index: u32| counts.next(index & 1 == 1, index >> 1);
        let coefficient = |term: u32| {
            let odd = (0..=term).filter(|&index| index & !term == 0 && next(index)).count() % 2;
            Word::splat((odd as u64).wrapping_neg())
        };
        Self {
            terms: std::array::from_fn(|term| coefficient(term as u32)),
            eight: [coefficient(16), coefficient(17)],
        }
    }
}

impl Counting for Totalistic {
    #[inline(always)]
    fn next(&self, above: [Word; 2], row: &Row, below: [Word; 2]) -> Word {
        let [ones, carry] = full_adder(above[0], row.beside[0], below[0]);
        let [pairs, quads] = full_adder(above[1], row.beside[1], below[1]);
        let (twos, overflow) = (pairs ^ carry, pairs & carry);
        let (fours, eights) = (quads ^ overflow, quads & overflow);

        let horner = |constant: Word, variable: Word, factor: Word| constant ^ (variable & factor);
        let by_cell = |at: usize| horner(self.terms[at], row.cells, self.terms[at + 1]);
        let by_ones = |at: usize| horner(by_cell(at), ones, by_cell(at + 2));
        let by_twos = |at: usize| horner(by_ones(at), twos, by_ones(at + 4));
        let up_to_seven = horner(by_twos(0), fours, by_twos(8));
        horner(up_to_seven, eights, horner(self.eight[0], row.cells, self.eight[1]))
    }
}
