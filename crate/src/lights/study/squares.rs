//! The article's two open problems about n×n boards: which have quiet patterns, and how many
//! presses the hardest position needs.

use super::{Histogram, lamps_where, listed, minimum, square};
use crate::budget::Budget;
use crate::lights::{Board, nullity};
use serde::Serialize;

/// The largest square that is charted or pictured.
pub const MAX_SIDE: usize = 5000;

/// Hard positions: a number for each row, with its first lamp in the lowest bit. Their minima are
/// not stored, but found when asked for.
const HARD_BOARDS: [&[u32]; 5] = [
    &[0x1bf, 0x33, 0x1c4, 0x194, 0x69, 0xdc, 0x64, 0x175, 0x6f],
    &[0x401, 0x3fe, 0x3fe, 0x3fe, 0x53e, 0x421, 0x1b7, 0x1fc, 0xf8, 0x20, 0x0],
    &[
        0x2001, 0x1ffe, 0x1ffe, 0x1ffe, 0x3be, 0x103e, 0x2a8, 0x1cae, 0x3af7, 0x1f38, 0x3ad7,
        0x738, 0x738, 0x528,
    ],
    &[
        0x8001, 0x3ffc, 0x1ff8, 0xffdf, 0xedc7, 0x764e, 0xea56, 0x5998, 0x3266, 0xa3e0, 0x996d,
        0xdc02, 0x402, 0xc001, 0x8000, 0x0,
    ],
    &[
        0x10001, 0xfffe, 0xfffe, 0xfffe, 0xfffe, 0xfffe, 0xfffe, 0x149fe, 0x1abab, 0x1eb74,
        0x14925, 0xfffe, 0x14925, 0x1ebaf, 0xfffe, 0x1ebaf, 0xb6da,
    ],
];

/// Worst cases by side, as published by William Boyles (github.com/wmboyles/LightsOut-Math).
const PUBLISHED: [(usize, u32); 7] =
    [(9, 37), (11, 65), (14, 123), (16, 124), (17, 199), (19, 197), (24, 375)];

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NullityChart {
    /// From side 1, as far as they have been found.
    pub nullities: Vec<u32>,
    /// How many of them are 0.
    pub zeros: u32,
    pub sides: u32,
}

#[derive(Default)]
pub struct Nullities(Vec<u32>);

impl Nullities {
    pub fn resume(&mut self, budget: &mut Budget) -> bool {
        while self.0.len() < MAX_SIDE && !budget.is_spent() {
            let side = self.0.len() + 1;
            self.0.push(nullity(side, side) as u32);
            budget.spend((side * side / 128 + 1000) as u64);
        }
        self.0.len() == MAX_SIDE
    }

    pub fn view(&self) -> NullityChart {
        let zeros = self.0.iter().filter(|&&nullity| nullity == 0).count() as u32;
        NullityChart { nullities: self.0.clone(), zeros, sides: MAX_SIDE as u32 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum WorstProof {
    /// Every position has one solution, so one of them needs every button.
    Unique,
    /// Every position was tried.
    Exhaustive,
    /// This position's minimum is proven, but a harder one is not ruled out.
    LowerBound,
    /// There is no position to show.
    Missing,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WorstCase {
    pub side: u32,
    pub nullity: u32,
    pub proof: WorstProof,
    /// The minimum of the position whose lit lamps are `lit`.
    pub presses: u32,
    pub lit: Vec<u32>,
    pub published: Option<u32>,
}

pub fn worst_case(side: usize) -> WorstCase {
    let (cells, nullity) = (side * side, nullity(side, side) as u32);
    let (proof, presses, lit) = if nullity == 0 {
        let lamps = Board::Grid(square(side)).effect(&lamps_where(cells, |_| true));
        (WorstProof::Unique, cells as u32, listed(&lamps))
    } else if side <= Histogram::MAX_SIDE {
        let mut examples = Histogram::new(side).finish().examples;
        let lit = examples.pop().unwrap_or_default();
        (WorstProof::Exhaustive, examples.len() as u32, lit)
    } else if let Some(rows) = HARD_BOARDS.iter().find(|rows| rows.len() == side) {
        let lamps = lamps_where(cells, |cell| rows[cell / side] >> (cell % side) & 1 == 1);
        let lit = listed(&lamps);
        (WorstProof::LowerBound, minimum(side, lamps).expect("the hard boards are solvable"), lit)
    } else {
        (WorstProof::Missing, 0, Vec::new())
    };
    let published = PUBLISHED.iter().find(|(n, _)| *n == side).map(|&(_, presses)| presses);
    WorstCase { side: side as u32, nullity, proof, presses, lit, published }
}
