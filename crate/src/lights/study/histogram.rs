//! The minimum of every solvable board of a small square, counted.
//!
//! The solutions of one board differ by quiet patterns, and exactly one of them avoids the highest
//! cell of every quiet pattern. So the subsets of the other cells meet each board once.

use super::small::{Set, Small, members, set_of};
use super::square;
use crate::budget::Budget;
use crate::lights::{Board, Colours, Solver};
use serde::Serialize;

const BATCH: u32 = 4096;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct HistogramView {
    /// How many boards need each number of presses, up to the most that any needs.
    pub counts: Vec<u32>,
    /// The lit lamps of a board for each number of presses.
    pub examples: Vec<Vec<u32>>,
    pub seen: u32,
    pub boards: u32,
}

pub struct Histogram {
    board: Small,
    quiet: Vec<Set>,
    free: Set,
    next: Set,
    seen: u32,
    /// For each minimum, how many boards have it, and presses that make the last of them.
    bars: Vec<(u32, Set)>,
}

impl Histogram {
    pub const MAX_SIDE: usize = 5;

    pub fn new(side: usize) -> Self {
        assert!(side <= Self::MAX_SIDE);
        let board = Board::Grid(square(side));
        let solver = Solver::new(&board, Colours::Two);
        let quiet: Vec<_> =
            (1..1 << solver.nullity()).map(|index| set_of(&solver.quiet_pattern(index))).collect();
        let all: Set = (1 << board.cells()) - 1;
        let free = quiet.iter().fold(all, |free, pattern| free & !(1 << pattern.ilog2()));
        let bars = vec![(0, 0); board.cells() + 1];
        Self { board: Small::new(&board), quiet, free, next: 0, seen: 0, bars }
    }

    fn boards(&self) -> u32 {
        1 << self.free.count_ones()
    }

    pub fn resume(&mut self, budget: &mut Budget) -> bool {
        while self.seen < self.boards() && !budget.is_spent() {
            let batch = BATCH.min(self.boards() - self.seen);
            for _ in 0..batch {
                let presses = self.next;
                let others = self.quiet.iter().map(|pattern| (presses ^ pattern).count_ones());
                let bar = &mut self.bars[others.fold(presses.count_ones(), u32::min) as usize];
                *bar = (bar.0 + 1, presses);
                self.next = presses.wrapping_sub(self.free) & self.free;
            }
            self.seen += batch;
            budget.spend(u64::from(batch) * (2 + self.quiet.len() as u64));
        }
        self.seen == self.boards()
    }

    pub fn view(&self) -> HistogramView {
        let bars = self.bars.iter().take_while(|(count, _)| *count > 0);
        let lit = |presses| members(self.board.effect(presses)).collect();
        let (counts, examples) = bars.map(|&(count, presses)| (count, lit(presses))).unzip();
        HistogramView { counts, examples, seen: self.seen, boards: self.boards() }
    }

    pub fn finish(mut self) -> HistogramView {
        while !self.resume(&mut Budget::milliseconds(1)) {}
        self.view()
    }
}
