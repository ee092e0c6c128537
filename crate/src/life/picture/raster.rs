//! The visible cells as one byte to a cell or, when many share a pixel, one to a square block.

use super::look::Shading;
use crate::life::board::Board;
use crate::life::tree::{Id, Part};
use crate::life::{Leaf, Life, Point, Rect};
use hashbrown::HashMap;

/// A square of a tree that is this many levels above a block is drawn once, and copied wherever
/// it recurs.
const PATCH_LEVELS: u8 = 4;
const PATCH: usize = 1 << PATCH_LEVELS;

#[derive(Default)]
pub(super) struct Raster {
    /// A block is 2^level cells wide.
    pub level: u8,
    /// The top left cell of the first block.
    pub corner: Point,
    pub columns: usize,
    pub rows: usize,
    pub values: Vec<u8>,
    /// The live share of each block in 65,535ths, while it is being added up.
    shares: Vec<u16>,
}

impl Raster {
    /// Covers `rect` with blocks of `level` that line up with `alignment`, in steps of `multiple`.
    fn cover(&mut self, rect: Rect, level: u8, alignment: Point, multiple: i64) {
        let span = |start: i64, end: i64, alignment: i64| {
            let first = (start - alignment) >> level & -multiple;
            let count = (((end - 1 - alignment) >> level) - first) / multiple * multiple + multiple;
            (alignment + (first << level), count as usize)
        };
        let (left, columns) = span(rect.left, rect.right, alignment.x);
        let (top, rows) = span(rect.top, rect.bottom, alignment.y);
        (self.level, self.corner, self.columns, self.rows) =
            (level, Point::new(left, top), columns, rows);
        self.values.clear();
        self.values.resize(columns * rows, 0);
    }

    /// `rect` must not be empty.
    pub fn fill_cells(&mut self, life: &Life, rect: Rect, with_ages: bool) -> Shading {
        self.cover(rect, 0, Point::ORIGIN, 1);
        if let Some(ages) = life.ready_ages(rect).filter(|_| with_ages) {
            ages.read(rect, &mut self.values);
            return Shading::Age;
        }
        life.board().for_each_cell(rect, |at| {
            self.values[(at.y - rect.top) as usize * self.columns + (at.x - rect.left) as usize] =
                1;
        });
        Shading::Plain
    }

    /// `rect` must not be empty.
    pub fn fill_blocks(&mut self, board: &Board, rect: Rect, level: u8) -> Shading {
        // The tile engine's leaves sway by a cell from one generation to the next; blocks must not.
        let [_, alignment] = board.alignments();
        self.cover(rect, level, alignment, PATCH as i64);
        self.shares.clear();
        self.shares.resize(self.values.len(), 0);
        match board.as_tree() {
            Some(tree) => tree.with_root(|root| self.add_part(root, rect, &mut HashMap::new())),
            None => board.for_each_leaf(rect, &mut |corner, leaf| self.add_leaf(corner, leaf)),
        }
        for (value, share) in self.values.iter_mut().zip(&self.shares) {
            *value = (share.saturating_add(255) >> 8) as u8;
        }
        Shading::Density
    }

    fn index_of(&self, at: Point) -> Option<usize> {
        let block = |cell: i64, first: i64| (i128::from(cell) - i128::from(first)) >> self.level;
        let (column, row) = (block(at.x, self.corner.x), block(at.y, self.corner.y));
        ((0..self.columns as i128).contains(&column) && (0..self.rows as i128).contains(&row))
            .then(|| row as usize * self.columns + column as usize)
    }

    /// Adds to the block that holds `at`.
    fn add_mass(&mut self, at: Point, cells: f32) {
        if let Some(index) = self.index_of(at) {
            let side = (1u64 << self.level) as f32;
            let share = (cells / side / side * 65_535.0).ceil().max(1.0) as u16;
            self.shares[index] = self.shares[index].saturating_add(share);
        }
    }

    fn add_leaf(&mut self, corner: Point, leaf: &Leaf) {
        if self.level >= Leaf::LEVEL {
            return self.add_mass(corner.offset(8, 8), leaf.population() as f32);
        }
        // A leaf that is a cell out of line goes to the blocks that it mostly covers.
        let Some(first) = self.index_of(corner) else { return };
        let (side, count) = (1 << self.level, 16 >> self.level);
        // Sixteen counts of a row's cells, each in the bits of the cells that it counts.
        let counted = |row: u16| {
            let stages = [0x5555, 0x3333, 0x0f0f].into_iter().zip(0..self.level);
            stages.fold(row, |sums, (mask, stage)| (sums & mask) + (sums >> (1 << stage) & mask))
        };
        let field = (1u32 << side) - 1;
        let even_fields = u32::from(u16::MAX) / (field + 2);
        for row in 0..count {
            // Alternate fields move to the high half, so that each has room for a block's sum.
            let sums = (0..side).fold(0u32, |sums, y| {
                let counts = u32::from(counted(leaf.row(row * side + y)));
                sums + (counts & even_fields | (counts >> side & even_fields) << 16)
            });
            let shares = &mut self.shares[first + row * self.columns..][..count];
            for (column, share) in shares.iter_mut().enumerate() {
                let cells = sums >> (column % 2 * 16 + column / 2 * 2 * side)
                    & (u32::from(u16::MAX) >> (16 - 2 * side));
                *share = ((cells * 65_535) >> (2 * self.level)) as u16;
            }
        }
    }

    fn add_part(&mut self, mut part: Part, rect: Rect, patches: &mut HashMap<Id, usize>) {
        if part.level <= self.level {
            return self.add_mass(part.corner, part.mass());
        }
        if let Some(leaf) = part.leaf() {
            return self.add_leaf(part.corner, leaf);
        }
        let mut within = rect;
        // The root is the one square that does not line up with others of its size.
        if part.level == self.level + PATCH_LEVELS
            && let Some(index) = self.patch_index(part.corner)
        {
            let first = *patches.entry(part.id).or_insert(index);
            if first != index {
                for row in (0..PATCH).map(|row| row * self.columns) {
                    self.shares.copy_within(first + row..first + row + PATCH, index + row);
                }
                return;
            }
        }
        if part.level <= self.level + PATCH_LEVELS {
            within = Rect::PLANE;
        }
        part.for_each_child(within, |child| self.add_part(child, rect, patches));
    }

    fn patch_index(&self, corner: Point) -> Option<usize> {
        let index = self.index_of(corner)?;
        (index.is_multiple_of(PATCH) && (index / self.columns).is_multiple_of(PATCH))
            .then_some(index)
    }
}
