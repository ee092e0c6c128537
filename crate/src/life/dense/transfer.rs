//! Moving cells between a block's stripes and leaves, sixteen rows at a time.
//!
//! Transposing eight stripes of a row gives, for each bit position, a byte of eight neighbouring
//! columns. A [`Band`] holds those bytes in plain left-to-right order.

use super::Dense;
use crate::life::kernel::{Word, lanes::transpose_bits};
use crate::life::{Leaf, Point, Rect, tree::Tree};
use bytemuck::cast;
use std::ops::Range;

/// Sixteen rows of bits. Entry n holds columns 16n − 16 to 16n − 1: there is a spare entry at
/// each end, for leaves that hang over.
struct Band(Vec<[u16; 16]>);

impl Band {
    fn new(width: u32) -> Self {
        Self(vec![[0; 16]; width as usize / 16 + 4])
    }

    /// Adds up to sixteen cells of a row, starting at column `x`, which is at least −16.
    #[inline]
    fn add(&mut self, x: i64, row: usize, cells: u16) {
        let (entry, cells) = ((x + 16) as usize / 16, u32::from(cells) << (x & 15));
        self.0[entry][row % 16] |= cells as u16;
        self.0[entry + 1][row % 16] |= (cells >> 16) as u16;
    }

    #[inline]
    fn eight_cells(&self, x: usize, row: usize) -> u8 {
        let [low, high] = [1, 2].map(|entry| u32::from(self.0[x / 16 + entry][row % 16]));
        ((low | high << 16) >> (x % 16)) as u8
    }
}

/// Where the byte for bit position `bit` lies among eight transposed words.
pub(super) fn byte_of(bit: usize) -> usize {
    bit % 8 * 16 + bit / 8 % 16
}

impl Dense {
    /// The bit positions of `stripe` whose columns are in `columns`.
    pub(super) fn bits_within(&self, stripe: usize, columns: &Range<usize>) -> Range<usize> {
        let first_from = |x: usize| x.saturating_sub(stripe).div_ceil(self.stripes.len());
        first_from(columns.start)..first_from(columns.end)
    }

    /// Visits at least the occupied leaves that touch `within`. They tile from the frame's corner.
    pub fn for_each_leaf(&self, within: Rect, visit: &mut dyn FnMut(Point, &Leaf)) {
        let corner = self.frame.corner();
        let local = within.intersection(self.frame).moved(Point::ORIGIN - corner);
        if local.is_empty() {
            return;
        }
        let (count, width) = (self.stripes.len(), self.grid.width as usize);
        let leaves = local.left as usize / 16..(local.right as usize).div_ceil(16);
        let columns = (leaves.start * 16).saturating_sub(7)..(leaves.end * 16).min(width);
        let mut band = Band::new(self.grid.width);
        for top in (local.top as usize / 16 * 16..local.bottom as usize).step_by(16) {
            for (group, stripes) in self.stripes.chunks(8).enumerate() {
                let bits = self.bits_within(group * 8, &columns);
                for row in top..(top + 16).min(self.grid.height as usize) {
                    let word = |at: usize| stripes.get(at).map_or(Word::splat(0), |s| s[row + 1]);
                    let bytes: [u8; 128] = cast(transpose_bits(std::array::from_fn(word)));
                    for bit in bits.clone() {
                        band.add((bit * count + group * 8) as i64, row, bytes[byte_of(bit)].into());
                    }
                }
            }
            for index in leaves.clone() {
                let at = corner.offset(index as i64 * 16, top as i64);
                let mut leaf = Leaf::from_rows(|y| band.0[index + 1][y]);
                if index == width / 16 {
                    leaf = leaf.cropped(at, self.frame);
                }
                if !leaf.is_empty() {
                    visit(at, &leaf);
                }
            }
            band.0.fill([0; 16]);
        }
    }

    /// Replaces every cell with what `source` gives for a band of the frame: at least the
    /// occupied leaves that touch it, at any alignment.
    pub fn load(&mut self, source: impl Fn(Rect, &mut dyn FnMut(Point, &Leaf))) {
        let (count, width) = (self.stripes.len(), self.grid.width as usize);
        let mut band = Band::new(self.grid.width);
        for top in (0..self.grid.height as usize).step_by(16) {
            let rows = Rect::new(self.frame.left, self.frame.top + top as i64, width as i64, 16);
            let rows = rows.intersection(self.frame);
            let mut occupied = false;
            source(rows, &mut |at, leaf| {
                let overlap = Rect::square(at, Leaf::SIDE).intersection(rows);
                for y in (overlap.top..overlap.bottom).filter(|_| !overlap.is_empty()) {
                    band.add(
                        at.x - rows.left,
                        (y - rows.top) as usize,
                        leaf.row((y - at.y) as usize),
                    );
                    occupied = true;
                }
            });
            for group in 0..count.div_ceil(8) {
                let bits = if occupied { self.bits_within(group * 8, &(0..width)) } else { 0..0 };
                for row in top..top + rows.height() as usize {
                    let mut bytes = [0u8; 128];
                    for bit in bits.clone() {
                        bytes[byte_of(bit)] = band.eight_cells(bit * count + group * 8, row);
                    }
                    for (stripe, word) in
                        self.stripes[group * 8..].iter_mut().zip(transpose_bits(cast(bytes)))
                    {
                        stripe[row + 1] = word;
                    }
                }
            }
            band.0.fill([0; 16]);
        }
    }

    pub fn load_tree(&mut self, cells: &Tree) {
        self.load(|rows, visit| cells.for_each_leaf(rows, visit));
    }
}
