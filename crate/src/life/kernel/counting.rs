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

/// Any B/S rule, without a branch. It is a polynomial over GF(2) in the upper bits of the count,
/// and each coefficient is a function of the cell and the lowest bit. There are only sixteen such
/// functions, so computing them all and picking by index is quicker than masking.
pub struct Totalistic {
    /// For the terms 1, twos, fours, twos·fours and eights: which function, and whether inverted.
    coefficients: [(u8, Word); 5],
}

/// The functions of two bits that give 0 for 0, 0, in the order of their truth tables.
#[inline(always)]
fn functions_of(cell: Word, ones: Word) -> [Word; 8] {
    let none = Word::splat(0);
    [none, cell & !ones, ones & !cell, cell ^ ones, cell & ones, cell, ones, cell | ones]
}

impl Totalistic {
    pub fn new(counts: Counts) -> Self {
        // Bit n is the outcome for the cell n % 2 with 2 · pairs + n / 2 neighbours.
        let truth_table = |pairs: u32| {
            (0..4).fold(0, |table, n| {
                table | u8::from(counts.next(n % 2 == 1, 2 * pairs + n / 2)) << n
            })
        };
        let coefficient = |term: usize| {
            let below = (0..=term as u32).filter(|pairs| pairs & !(term as u32) == 0);
            match below.fold(0, |sum, pairs| sum ^ truth_table(pairs)) {
                table if table & 1 == 0 => (table >> 1, Word::splat(0)),
                table => (!table >> 1 & 7, Word::splat(u64::MAX)),
            }
        };
        Self { coefficients: std::array::from_fn(coefficient) }
    }
}

impl Counting for Totalistic {
    #[inline(always)]
    fn next(&self, above: [Word; 2], row: &Row, below: [Word; 2]) -> Word {
        let [ones, carry] = full_adder(above[0], row.beside[0], below[0]);
        let functions = functions_of(row.cells, ones);
        let [pairs, quads] = full_adder(above[1], row.beside[1], below[1]);
        let (twos, overflow) = (pairs ^ carry, pairs & carry);
        let (fours, eights) = (quads ^ overflow, quads & overflow);

        let term = |term: usize| {
            let (function, inverted) = self.coefficients[term];
            functions[usize::from(function % 8)] ^ inverted
        };
        term(0) ^ (twos & term(1)) ^ (fours & (term(2) ^ (twos & term(3)))) ^ (eights & term(4))
    }
}
