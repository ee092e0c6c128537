//! Saying what a pattern is, and what it becomes.
//!
//! A [`survey`] sorts one generation into [`Object`]s that each repeat when alone. The pattern has
//! *settled* if that accounts for every cell and no two objects can ever meet ([`contact`]).
//! [`census`] runs a copy until that is so, and then finds the first generation at which it was.
//! All of it is resumable: see [`crate::job`].

mod census;
mod clusters;
mod contact;
mod identify;
mod naming;
mod object;
mod pieces;
mod survey;

pub use census::{Census, census, is_settled};
pub use identify::{Identity, Nature, identify};
pub use object::{Motion, Object, Placed};
pub use survey::{Survey, Surveyor, Tally};

use super::board::Board;
use super::{Point, Rect, Result};
use crate::job::Meter;

/// The longest period that a survey looks for.
pub const MAX_WINDOW: u64 = 2048;
/// The work of looking one cell up.
const CELL_WORK: u64 = 12;

/// Whether the cells are few enough to list within the memory cap.
pub fn is_listable(board: &Board) -> bool {
    board.population() <= (board.store().memory().cap() / 1024) as u128
}

/// The live cells, in order.
fn points(board: &Board) -> Vec<Point> {
    let mut points = Vec::new();
    board.for_each_cell(Rect::PLANE, |at| points.push(at));
    points.sort_unstable();
    points
}

fn bounds(cells: &[Point]) -> Rect {
    cells.iter().fold(Rect::default(), |bounds, &at| bounds.union(Rect::square(at, 1)))
}

async fn advance(board: &mut Board, goal: u64, meter: &Meter) -> Result<()> {
    meter.until_done(|budget| board.advance_to(goal, budget)).await
}

async fn step(board: &mut Board, meter: &Meter) -> Result<()> {
    advance(board, board.generation() + 1, meter).await
}

async fn copy(board: &Board, meter: &Meter) -> Board {
    meter.spend(board.snapshot_work() / 4).await;
    board.clone()
}
