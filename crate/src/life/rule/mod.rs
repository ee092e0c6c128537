//! A rule is what a cell does ([`Transitions`]) and where it lives ([`Grid`]), written as Golly
//! writes them: `B3/S23:T64,64`.

mod arrangement;
mod grid;
mod notation;
mod transitions;

pub use arrangement::letter_of;
pub use grid::{Axis, Edges, Grid};
pub use notation::{NAMED_RULES, NamedRule};
pub use transitions::{CENTRE, Counts, Neighbourhood, Transitions};

use super::{LifeError, Result};
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    pub transitions: Transitions,
    pub grid: Grid,
}

impl Rule {
    /// Conway's rule on the infinite plane.
    pub fn life() -> Self {
        Self { transitions: Transitions::life(), grid: Grid::PLANE }
    }

    pub fn on(self, grid: Grid) -> Self {
        Self { grid, ..self }
    }

    /// Whether the stored cells are those that differ from the background. Under B0 an endless
    /// grid has endlessly many live cells, so only the differences can be kept.
    pub fn shows_differences(&self) -> bool {
        self.transitions.next(0) && !self.grid.is_finite()
    }

    /// Whether stored cells can be born with none around, as under B0 on a finite grid.
    pub fn fills_empty_space(&self) -> bool {
        self.transitions.next(0) && self.grid.is_finite()
    }

    /// What happens to the stored cells in even generations and in odd ones.
    pub fn phases(&self) -> [Transitions; 2] {
        let rule = self.transitions;
        match (self.shows_differences(), rule.next(511)) {
            (false, _) => [rule; 2],
            (true, true) => [rule.between_backgrounds(true, true); 2],
            (true, false) => {
                [rule.between_backgrounds(false, true), rule.between_backgrounds(true, false)]
            }
        }
    }

    /// Also tells whether the rule was a History one, whose files mark cells with extra states.
    pub fn parse_with_history(text: &str) -> Result<(Self, bool)> {
        let (transitions, grid) = text.split_once(':').unwrap_or((text, ""));
        let (transitions, history) = notation::parse(transitions)?;
        Ok((Self { transitions, grid: grid.parse()? }, history))
    }
}

impl FromStr for Rule {
    type Err = LifeError;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self::parse_with_history(text)?.0)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.grid.edges {
            Edges::Infinite => write!(out, "{}", self.transitions),
            _ => write!(out, "{}:{}", self.transitions, self.grid),
        }
    }
}
