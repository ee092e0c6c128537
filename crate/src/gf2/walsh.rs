//! The weights of all vectors of a coset, a start plus any sum of some generators, in blocks.
//!
//! Give each place a column, whose bits say which generators cover it, and add +1 or -1 to a table
//! there, by whether the start has a zero or a one. Entry `s` of the table's Walsh–Hadamard
//! transform is then the *score*, zeros minus ones, of the start plus the generators in `s`. That
//! weighs each candidate in about one addition, however long the vectors are.
//!
//! Only the first few generators index the table, so that it stays in cache. Each sum of the others
//! changes some signs, and is one block.

use super::Bits;
use wide::i16x8;

/// The lowest bits of an index choose a vector lane, and the rest a table entry.
const LANE_BITS: usize = 3;
/// 64 KB of table.
const BLOCK_BITS: usize = 15;

#[derive(Clone, Debug)]
pub struct Walsh {
    /// For each place that some generator covers: its column, with the start's bit on top.
    columns: Vec<u64>,
    /// The ones among the other places, which every candidate has.
    fixed: u32,
    generators: usize,
}

impl Walsh {
    const START_BIT: usize = 63;

    /// Weighs only the given `places`. `None` if an index or a score would overflow.
    pub fn new(
        start: &Bits,
        generators: &[&Bits],
        places: impl Iterator<Item = usize>,
    ) -> Option<Self> {
        if generators.len() >= Self::START_BIT {
            return None;
        }
        let mut all = vec![0_u64; start.len()];
        for (bit, vector) in
            generators.iter().copied().enumerate().chain([(Self::START_BIT, start)])
        {
            vector.ones().for_each(|place| all[place] |= 1 << bit);
        }
        let (columns, others): (Vec<_>, Vec<_>) =
            places.map(|place| all[place]).partition(|column| column << 1 != 0);
        let fixed = others.iter().filter(|&&column| column != 0).count() as u32;
        i16::try_from(columns.len()).ok()?;
        Some(Self { columns, fixed, generators: generators.len() })
    }

    /// Block `b` holds the sums from `b << block_bits()` on. With fewer than three generators the
    /// scores repeat to fill a vector.
    pub fn block_bits(&self) -> usize {
        self.generators.clamp(LANE_BITS, BLOCK_BITS)
    }

    pub fn blocks(&self) -> u64 {
        1 << self.generators.saturating_sub(BLOCK_BITS)
    }

    pub fn empty_block(&self) -> Vec<i16x8> {
        vec![i16x8::ZERO; 1 << (self.block_bits() - LANE_BITS)]
    }

    /// The work of one block, in budget units.
    pub fn block_cost(&self) -> u64 {
        self.columns.len() as u64 + (1 << self.block_bits()) / 4
    }

    pub fn weight(&self, score: i16) -> u32 {
        self.fixed + (self.columns.len() as i32 - i32::from(score)) as u32 / 2
    }

    /// Fills `table` with a block's scores, and returns the highest.
    pub fn score(&self, block: u64, table: &mut [i16x8]) -> i16 {
        let signs: [i16x8; 16] = std::array::from_fn(|row| {
            let is_odd = |lane: usize| (row & (lane | 8)).count_ones() % 2 == 1;
            i16x8::from_array(std::array::from_fn(|lane| if is_odd(lane) { -1 } else { 1 }))
        });
        let negating = block << self.block_bits() | 1 << Self::START_BIT;
        let last = table.len() - 1;
        table.fill(i16x8::ZERO);
        for &column in &self.columns {
            let row = (column & 7) as usize | ((column & negating).count_ones() as usize & 1) << 3;
            table[(column >> LANE_BITS) as usize & last] += signs[row];
        }
        transform(table);
        let peaks = table.iter().fold(table[0], |peaks, &entry| peaks.max(entry));
        peaks.to_array().into_iter().fold(i16::MIN, i16::max)
    }
}

/// The Walsh–Hadamard transform of each lane. Two stages a pass halve the loads and stores.
fn transform(table: &mut [i16x8]) {
    let butterflies = |[a, b, c, d]: [i16x8; 4]| {
        let (p, q, r, s) = (a + b, a - b, c + d, c - d);
        [p + r, q + s, p - r, q - s]
    };
    let mut stride = 1;
    if table.len() >= 4 {
        table.as_chunks_mut().0.iter_mut().for_each(|four| *four = butterflies(*four));
        stride = 4;
    }
    while 4 * stride <= table.len() {
        for group in table.chunks_exact_mut(4 * stride) {
            let (low, high) = group.split_at_mut(2 * stride);
            let ((a, b), (c, d)) = (low.split_at_mut(stride), high.split_at_mut(stride));
            for (((a, b), c), d) in a.iter_mut().zip(b).zip(c).zip(d) {
                [*a, *b, *c, *d] = butterflies([*a, *b, *c, *d]);
            }
        }
        stride *= 4;
    }
    let (low, high) = table.split_at_mut(stride);
    for (a, b) in low.iter_mut().zip(high) {
        (*a, *b) = (*a + *b, *a - *b);
    }
}
