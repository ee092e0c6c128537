//! The lightest vector of a coset: a start, plus any sum of some generators.
//!
//! Give each place an index, whose bits say which generators cover it, and add +1 or -1 to a
//! table there, by whether the start has a zero or a one. Entry `s` of the table's Walsh–Hadamard
//! transform is then zeros minus ones, for the start plus the generators in `s`. That weighs each
//! candidate in a few additions, however long the vectors are.
//!
//! Only the first few generators go into the table, so that it stays in cache. The others are
//! added to the start in Gray-code order, with one transform, a block, for each sum.

use super::Bits;
use crate::budget::Budget;
use wide::i32x4;

/// The lowest bits of an index choose a vector lane, and the rest a table entry.
const LANE_BITS: usize = 2;
/// The transform across the lanes, for each value of those bits.
const LANE_SIGNS: [[i32; 4]; 4] = [[1, 1, 1, 1], [1, -1, 1, -1], [1, 1, -1, -1], [1, -1, -1, 1]];
/// 16 KB of table.
const BLOCK_BITS: usize = 12;

/// A resumable search. Of equally light vectors it keeps the first, and the start comes first.
#[derive(Clone, Debug)]
pub struct Lightest {
    inner: Vec<Bits>,
    outer: Vec<Bits>,
    /// For each place, which of `inner` cover it.
    indices: Vec<u16>,
    table: Vec<i32x4>,
    /// The start plus this block's sum of `outer`.
    base: Bits,
    blocks_done: u64,
    is_proved: bool,
    best: Bits,
}

impl Lightest {
    pub fn new(start: Bits, mut generators: Vec<Bits>) -> Self {
        let outer = generators.split_off(generators.len().min(BLOCK_BITS));
        let mut indices = vec![0; start.len()];
        for (bit, generator) in generators.iter().enumerate() {
            generator.ones().for_each(|place| indices[place] |= 1 << bit);
        }
        Self {
            table: vec![i32x4::ZERO; 1 << generators.len().saturating_sub(LANE_BITS)],
            inner: generators,
            outer,
            indices,
            base: start.clone(),
            blocks_done: 0,
            is_proved: false,
            best: start,
        }
    }

    /// The lightest vector so far.
    pub fn best(&self) -> &Bits {
        &self.best
    }

    /// Whether no vector of the coset is lighter than [`Self::best`].
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    /// Weighs blocks until the best is proved, and returns true, or the budget is spent.
    pub fn resume(&mut self, budget: &mut Budget) -> bool {
        while !self.is_proved && !budget.is_spent() {
            self.weigh_block();
            budget.spend((2 * self.indices.len() + 4 * self.table.len()) as u64);
            self.blocks_done += 1;
            match self.outer.get(self.blocks_done.trailing_zeros() as usize) {
                Some(generator) if !self.best.is_zero() => self.base ^= generator,
                _ => self.is_proved = true,
            }
        }
        self.is_proved
    }

    fn weigh_block(&mut self) {
        let signs = LANE_SIGNS.map(i32x4::from_array).map(|lanes| [lanes, -lanes]);
        self.table.fill(i32x4::ZERO);
        for (&index, bit) in self.indices.iter().zip(self.base.iter()) {
            let index = usize::from(index);
            self.table[index >> LANE_BITS] += signs[index % signs.len()][usize::from(bit)];
        }
        transform(&mut self.table);

        let peaks = self.table.iter().fold(self.table[0], |peaks, &entry| peaks.max(entry));
        let peak = peaks.to_array().into_iter().fold(i32::MIN, i32::max);
        if peak > self.best.len() as i32 - 2 * self.best.weight() as i32 {
            let scores: &[i32] = bytemuck::cast_slice(&self.table);
            let choice = scores.iter().take_while(|&&score| score != peak).count();
            self.best = self.base.clone();
            for (bit, generator) in self.inner.iter().enumerate() {
                if choice >> bit & 1 == 1 {
                    self.best ^= generator;
                }
            }
        }
    }
}

/// The Walsh–Hadamard transform of each lane. Two stages a pass halve the loads and stores.
fn transform(table: &mut [i32x4]) {
    let mut stride = 1;
    while 4 * stride <= table.len() {
        for group in table.chunks_exact_mut(4 * stride) {
            let (low, high) = group.split_at_mut(2 * stride);
            let ((a, b), (c, d)) = (low.split_at_mut(stride), high.split_at_mut(stride));
            for (((a, b), c), d) in a.iter_mut().zip(b).zip(c).zip(d) {
                let (p, q, r, s) = (*a + *b, *a - *b, *c + *d, *c - *d);
                (*a, *b, *c, *d) = (p + r, q + s, p - r, q - s);
            }
        }
        stride *= 4;
    }
    let (low, high) = table.split_at_mut(stride);
    for (a, b) in low.iter_mut().zip(high) {
        (*a, *b) = (*a + *b, *a - *b);
    }
}
