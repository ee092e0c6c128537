//! A position: a grid, the lamps that are lit, and the goal.

use super::{Chase, Grid, Search};
use crate::gf2::Bits;
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::SplitMix64;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    #[default]
    Off,
    On,
}

impl Goal {
    fn lamps(self, grid: Grid) -> Bits {
        Bits::filled(grid.cells(), self == Self::On)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub grid: Grid,
    /// One bit for each cell of `grid`.
    pub lamps: Bits,
    pub goal: Goal,
}

impl Puzzle {
    /// Uniform among the solvable boards that are not solved: every solvable board is made by the
    /// same number of press sets.
    pub fn random(grid: Grid, goal: Goal, seed: u64) -> Self {
        let mut random = SplitMix64::seed_from_u64(seed);
        let mut puzzle = Self { grid, lamps: goal.lamps(grid), goal };
        while puzzle.is_solved() {
            puzzle.lamps ^= &grid.effect(&Bits::from_words(grid.cells(), || random.next_u64()));
        }
        puzzle
    }

    pub fn press(&mut self, cell: usize) {
        self.grid.reach(cell).for_each(|lamp| self.lamps.flip(lamp));
    }

    /// The lamps that differ from the goal.
    pub fn changes(&self) -> Bits {
        let mut changes = self.goal.lamps(self.grid);
        changes ^= &self.lamps;
        changes
    }

    pub fn is_solved(&self) -> bool {
        self.changes().is_zero()
    }

    /// The same lamps from the top left corner of another grid. New lamps are off.
    pub fn resized(&self, grid: Grid) -> Self {
        let mut lamps = Bits::zeros(grid.cells());
        let width = self.grid.width();
        let kept = self.lamps.ones().filter_map(|lamp| grid.cell(lamp % width, lamp / width));
        kept.for_each(|lamp| lamps.flip(lamp));
        Self { grid, lamps, goal: self.goal }
    }

    pub fn search(&self) -> Search {
        Search::new(&Chase::new(self.grid), &self.changes())
    }
}
