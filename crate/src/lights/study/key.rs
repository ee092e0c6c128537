//! The article's key to the 5×5 board. Without its last two lamps and buttons, any lamp can be lit
//! alone. The key records what those presses do to the two on the whole board, and a position can
//! be reached exactly when its lit 1s, 2s and 3s have the same parity.

use super::small::{Unfit, require_classic};
use super::{lamps_where, listed, minimum, square};
use crate::lights::{Board, Colours, Digits, Puzzle, Solver};
use serde::Serialize;

const SIDE: usize = 5;
const CELLS: usize = SIDE * SIDE;
/// The two lamps that are left out, and the digit that stands for each.
const LEFT_OUT: [(usize, u8); 2] = [(CELLS - 2, 2), (CELLS - 1, 1)];

/// The presses that light one lamp alone in the 23-lamp game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct KeyRecipe {
    pub presses: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LoneLamp {
    pub lamp: u32,
    pub minimum: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct KeyCount {
    /// How many lit lamps bear each digit.
    pub lit: Vec<u32>,
    pub odd: Vec<bool>,
    pub reachable: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Key {
    pub digits: Vec<u8>,
    pub recipes: Vec<KeyRecipe>,
    /// The lamps that can be lit alone on the whole board.
    pub lone: Vec<LoneLamp>,
}

impl Key {
    pub fn derive() -> Self {
        let whole = Board::Grid(square(SIDE));
        let mut smaller = square(SIDE);
        LEFT_OUT.iter().for_each(|&(cell, _)| smaller.holes.flip(cell));
        let solver = Solver::new(&Board::Grid(smaller), Colours::Two);
        let alone = |lamp| lamps_where(CELLS, |cell| cell == lamp);
        let (mut digits, mut recipes) = (Vec::new(), Vec::new());
        for lamp in 0..CELLS - LEFT_OUT.len() {
            let presses = solver.solve(&alone(lamp)).expect("the 23-lamp game reaches every board");
            let lit = whole.effect(&presses);
            digits.push(LEFT_OUT.iter().map(|&(cell, digit)| lit.get(cell) * digit).sum());
            recipes.push(KeyRecipe { presses: listed(&presses) });
        }
        digits.extend(LEFT_OUT.map(|(_, digit)| digit));
        let lone =
            |lamp| Some(LoneLamp { lamp: lamp as u32, minimum: minimum(SIDE, alone(lamp))? });
        Self { digits, recipes, lone: (0..CELLS).filter_map(lone).collect() }
    }

    pub fn count_on(&self, puzzle: &Puzzle) -> Result<KeyCount, Unfit> {
        require_classic(puzzle).map(|()| self.count(&puzzle.lamps))
    }

    pub fn count(&self, lamps: &Digits) -> KeyCount {
        let mut lit = vec![0; 4];
        for (&digit, lamp) in self.digits.iter().zip(lamps.values()) {
            lit[usize::from(digit)] += u32::from(lamp);
        }
        let odd: Vec<_> = lit.iter().map(|count| count % 2 == 1).collect();
        KeyCount { reachable: odd[1] == odd[2] && odd[2] == odd[3], lit, odd }
    }
}
