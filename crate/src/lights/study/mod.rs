//! The reasons behind Lights Out, worked out for the lessons: the 1986 article's methods as steps
//! that can be watched, and its exercises and open problems as computations.

mod chasing;
mod echelon;
mod histogram;
mod induction;
mod key;
mod mirrors;
mod picture;
mod small;
mod squares;

pub use chasing::{FirstRow, chase_step, first_rows};
pub use echelon::{EchelonMove, EchelonStep, echelon_steps};
pub use histogram::{Histogram, HistogramView};
pub use induction::{InductionMove, InductionStep, induction};
pub use key::{Key, KeyCount, KeyRecipe, LoneLamp};
pub use mirrors::{Mirror, MirrorPage, Mirrors};
pub use picture::AllOn;
pub use small::Unfit;
pub use squares::{MAX_SIDE, Nullities, NullityChart, WorstCase, WorstProof, worst_case};

use super::{Answer, Board, Colours, Digits, Goal, Grid, Puzzle};

fn square(side: usize) -> Grid {
    Grid::new(side, side).expect("the studies keep to sides that a grid can have")
}

/// The proven fewest presses that clear these lamps of a square, if any do.
fn minimum(side: usize, lamps: Digits) -> Option<u32> {
    let puzzle = Puzzle { board: Board::Grid(square(side)), lamps, goal: Goal::Off };
    match puzzle.search().finish() {
        Answer::Solution { bound, .. } => Some(bound),
        Answer::Impossible { .. } => None,
    }
}

fn lamps_where(cells: usize, lit: impl Fn(usize) -> bool) -> Digits {
    Digits::from_values(Colours::Two, (0..cells).map(|cell| u8::from(lit(cell))))
}

fn listed(digits: &Digits) -> Vec<u32> {
    digits.support().map(|(cell, _)| cell as u32).collect()
}
