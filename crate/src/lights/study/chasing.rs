//! Light chasing by hand: a wrong lamp is put right by the press below it, so the first row of
//! presses forces all the others.

use super::small::{Set, Small, Unfit, members, require_classic, set_of};
use crate::lights::Puzzle;
use serde::Serialize;

const SIDE: u32 = 5;
const ROW: Set = (1 << SIDE) - 1;

/// What comes of one first row, from a dark 5×5 board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FirstRow {
    /// Every press, in reading order.
    pub presses: Vec<u32>,
    /// The columns pressed in the first row.
    pub first: Vec<u32>,
    /// The columns left lit in the last row.
    pub last: Vec<u32>,
    pub wins: bool,
}

/// The presses under the highest row that has wrong lamps. None are left for the last row.
fn forced(wrong: Set) -> Set {
    let mut rows = (0..SIDE - 1).map(|y| wrong & ROW << (y * SIDE));
    rows.find(|&row| row != 0).unwrap_or(0) << SIDE
}

/// The presses that chasing makes next on the classic board.
pub fn chase_step(puzzle: &Puzzle) -> Result<Vec<u32>, Unfit> {
    require_classic(puzzle)?;
    Ok(members(forced(set_of(&puzzle.changes()))).collect())
}

pub fn first_rows() -> Vec<FirstRow> {
    let board = Small::classic();
    let chase = |first: Set| {
        let presses = (1..SIDE).fold(first, |made, _| made | forced(!board.effect(made)));
        let last = board.effect(presses) >> (SIDE * (SIDE - 1));
        FirstRow {
            presses: members(presses).collect(),
            first: members(first).collect(),
            last: members(last).collect(),
            wins: last == ROW,
        }
    };
    (0..=ROW).map(chase).collect()
}
