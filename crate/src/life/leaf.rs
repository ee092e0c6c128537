//! A 16×16 block of cells: the unit in which engines, files and the picture exchange them.

use super::{Point, Rect, kernel::Word};
use bytemuck::{Pod, Zeroable, cast};

/// Bit x of a row is column x. The even rows come first, then the odd ones, so that each half is
/// one vector whose vertical neighbours are the other half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C, align(16))]
pub struct Leaf([u16; 16]);

impl Leaf {
    pub const LEVEL: u8 = 4;
    pub const SIDE: i64 = 16;
    pub const EMPTY: Self = Self([0; 16]);

    const fn index(y: usize) -> usize {
        (y >> 1 & 7) | (y & 1) << 3
    }

    pub fn from_rows(mut row: impl FnMut(usize) -> u16) -> Self {
        let mut leaf = Self::EMPTY;
        (0..16).for_each(|y| *leaf.row_mut(y) = row(y));
        leaf
    }

    #[inline]
    pub fn row(&self, y: usize) -> u16 {
        self.0[Self::index(y)]
    }

    #[inline]
    pub fn row_mut(&mut self, y: usize) -> &mut u16 {
        &mut self.0[Self::index(y)]
    }

    /// Coordinates are taken modulo 16.
    pub fn get(&self, at: Point) -> bool {
        self.row(at.y as usize) >> (at.x & 15) & 1 == 1
    }

    pub fn set(&mut self, at: Point, alive: bool) {
        let row = self.row_mut(at.y as usize);
        *row = *row & !(1 << (at.x & 15)) | u16::from(alive) << (at.x & 15);
    }

    /// The even rows and the odd rows.
    #[inline(always)]
    pub fn words(&self) -> [Word; 2] {
        cast(*self)
    }

    #[inline(always)]
    pub fn from_words(words: [Word; 2]) -> Self {
        cast(words)
    }

    #[inline]
    pub fn quarters(&self) -> [u64; 4] {
        cast(*self)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        let [a, b, c, d] = self.quarters();
        a | b | c | d == 0
    }

    #[inline]
    pub fn population(&self) -> u32 {
        self.quarters().iter().map(|quarter| quarter.count_ones()).sum()
    }

    /// The live cells' rectangle, for a leaf whose top left cell is at `corner`.
    pub fn bounds(&self, corner: Point) -> Rect {
        let columns = self.0.iter().fold(0, |all, row| all | row);
        let rows = (0..16).fold(0u16, |all, y| all | u16::from(self.row(y) != 0) << y);
        Rect {
            left: corner.x + i64::from(columns.trailing_zeros()),
            top: corner.y + i64::from(rows.trailing_zeros()),
            right: corner.x + 16 - i64::from(columns.leading_zeros()),
            bottom: corner.y + 16 - i64::from(rows.leading_zeros()),
        }
    }

    /// Calls `visit` with each live cell, for a leaf whose top left cell is at `corner`.
    #[inline]
    pub fn for_each_cell(&self, corner: Point, mut visit: impl FnMut(Point)) {
        for (quarter, mut bits) in self.quarters().into_iter().enumerate() {
            while bits != 0 {
                let bit = (quarter * 64) as i64 + i64::from(bits.trailing_zeros());
                let y = (bit >> 3 & 14) | bit >> 7;
                visit(Point::new(corner.x + (bit & 15), corner.y + y));
                bits &= bits - 1;
            }
        }
    }

    /// The leaf at `dx`, `dy` (each up to 16) inside a 2×2 square of leaves.
    pub fn window(square: [&Self; 4], dx: usize, dy: usize) -> Self {
        Self::from_rows(|y| {
            let (side, y) = ((y + dy) / 16 * 2, y + dy);
            ((u32::from(square[side].row(y)) | u32::from(square[side + 1].row(y)) << 16) >> dx)
                as u16
        })
    }

    /// Only the cells inside `keep`, for a leaf whose top left cell is at `corner`.
    pub fn cropped(&self, corner: Point, keep: Rect) -> Self {
        let before = |x: i64| (1u32 << x.saturating_sub(corner.x).clamp(0, 16)) - 1;
        let columns = (before(keep.right) & !before(keep.left)) as u16;
        let kept = |y: usize| (keep.top..keep.bottom).contains(&(corner.y + y as i64));
        Self::from_rows(|y| if kept(y) { self.row(y) & columns } else { 0 })
    }
}
