//! Press patterns that light exactly themselves, or exactly the other lamps. Every press toggles
//! its own lamp, so these are the solutions of the game where a press skips it: those that change
//! nothing, and those that change everything.

use super::{lamps_where, listed, square};
use crate::lights::{Board, Colours, Digits, Neighbourhood, Solver, Stencil};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    Itself,
    Complement,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MirrorPage {
    pub count: u32,
    pub presses: Vec<u32>,
}

pub struct Mirrors {
    solver: Solver,
    first: Option<Digits>,
}

impl Mirrors {
    pub const MAX_SIDE: usize = 24;

    pub fn new(side: usize, mirror: Mirror) -> Self {
        assert!(side <= Self::MAX_SIDE);
        let mut grid = square(side);
        grid.stencil = Stencil::named(Neighbourhood::Plus).with_itself(false);
        let solver = Solver::new(&Board::Grid(grid), Colours::Two);
        let first = solver.solve(&lamps_where(side * side, |_| mirror == Mirror::Complement)).ok();
        Self { solver, first }
    }

    /// The index wraps round. With no patterns there are no presses.
    pub fn page(&self, index: u32) -> MirrorPage {
        let Some(mut presses) = self.first.clone() else {
            return MirrorPage { count: 0, presses: Vec::new() };
        };
        let count = 1 << self.solver.nullity();
        presses.add(&self.solver.quiet_pattern(u64::from(index % count)), 1);
        MirrorPage { count, presses: listed(&presses) }
    }
}
