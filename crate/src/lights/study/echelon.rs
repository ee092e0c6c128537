//! Gauss–Jordan elimination with every step kept. Each lamp gives an equation: the presses that
//! reach it add up to the change that it needs.

use super::small::{Set, Small, Unfit, has, members, present, set_of};
use crate::lights::Puzzle;
use serde::Serialize;

const MAX_LAMPS: u32 = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum EchelonMove {
    Start,
    Swap {
        button: u32,
        row: u32,
        others: Vec<u32>,
    },
    Clear {
        button: u32,
        row: u32,
        others: Vec<u32>,
    },
    /// No equation is left to decide this button.
    Free {
        button: u32,
    },
    Solved {
        presses: Vec<u32>,
        solutions: u32,
    },
    /// This row says 0 = 1. It is the sum of the equations of `lamps`.
    Contradiction {
        row: u32,
        lamps: Vec<u32>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct EchelonStep {
    pub made: EchelonMove,
    /// The equations after the move: a digit for each cell, and then the right-hand side.
    pub rows: Vec<Vec<u8>>,
}

#[derive(Clone, Copy)]
struct Equation {
    buttons: Set,
    change: bool,
    /// The lamps whose equations add up to this one.
    lamps: Set,
}

fn step(made: EchelonMove, rows: &[Equation], cells: u32) -> EchelonStep {
    let digits = |row: &Equation| {
        (0..cells).map(|cell| has(row.buttons, cell)).chain([row.change]).map(u8::from).collect()
    };
    EchelonStep { made, rows: rows.iter().map(digits).collect() }
}

/// Only the last step and the right-hand sides depend on which lamps are lit.
pub fn echelon_steps(puzzle: &Puzzle) -> Result<Vec<EchelonStep>, Unfit> {
    let board = Small::of(puzzle, MAX_LAMPS)?;
    let (cells, changes) = (board.reach.len() as u32, set_of(&puzzle.changes()));
    let lamps = members(present(&puzzle.board));
    let equation = |lamp| {
        let reaching = lamps.clone().filter(|&button| has(board.reach[button as usize], lamp));
        let buttons = reaching.map(|button| 1 << button).sum();
        Equation { buttons, change: has(changes, lamp), lamps: 1 << lamp }
    };
    let mut rows: Vec<_> = lamps.clone().map(equation).collect();
    let mut steps = vec![step(EchelonMove::Start, &rows, cells)];
    let mut pivots = Vec::new();
    for button in lamps {
        let top = pivots.len();
        let Some(found) = (top..rows.len()).find(|&at| has(rows[at].buttons, button)) else {
            steps.push(step(EchelonMove::Free { button }, &rows, cells));
            continue;
        };
        let row = top as u32;
        if found != top {
            rows.swap(found, top);
            let others = vec![found as u32];
            steps.push(step(EchelonMove::Swap { button, row, others }, &rows, cells));
        }
        let (pivot, mut others) = (rows[top], Vec::new());
        for (at, other) in (0..).zip(&mut rows) {
            if at != row && has(other.buttons, button) {
                other.buttons ^= pivot.buttons;
                other.change ^= pivot.change;
                other.lamps ^= pivot.lamps;
                others.push(at);
            }
        }
        steps.push(step(EchelonMove::Clear { button, row, others }, &rows, cells));
        pivots.push(button);
    }
    steps.push(step(conclusion(&rows, &pivots), &rows, cells));
    Ok(steps)
}

fn conclusion(rows: &[Equation], pivots: &[u32]) -> EchelonMove {
    if let Some(at) = (pivots.len()..rows.len()).find(|&at| rows[at].change) {
        let lamps = members(rows[at].lamps).collect();
        return EchelonMove::Contradiction { row: at as u32, lamps };
    }
    let pressed = pivots.iter().zip(rows).filter(|(_, row)| row.change);
    EchelonMove::Solved {
        presses: pressed.map(|(&button, _)| button).collect(),
        solutions: 1 << (rows.len() - pivots.len()),
    }
}
