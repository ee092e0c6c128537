//! All that the page shows. In `row`, `pairs` and `flipped`, the blank is the largest number.

use super::{Session, SlidingHelp};
use crate::{
    parity,
    sliding::{Shape, Tables, write_moves},
};
use serde::Serialize;
use serde_bytes::ByteBuf;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FlippedPair {
    pub larger: u8,
    pub smaller: u8,
    /// Whether it is now an inversion.
    pub inverted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MendingSwap {
    pub cells: (u8, u8),
    pub tiles: (u8, u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SlidingSolutionView {
    pub moves: String,
    pub length: u32,
    /// No solution is shorter than this.
    pub bound: u32,
    pub optimal: bool,
    /// The cell of the tile to move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<u8>,
    /// Whether a proof is tried on a board of this size.
    pub provable: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SlidingView {
    pub width: u8,
    pub height: u8,
    pub min_side: u8,
    pub max_side: u8,
    /// 0 for the blank.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub tiles: ByteBuf,
    pub text: String,
    pub movable: Vec<u8>,
    pub moves: u32,
    pub milliseconds: f64,
    pub timing: bool,
    pub solved: bool,
    /// Whether it counts for personal bests.
    pub contest: bool,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub row: ByteBuf,
    /// The larger and then the smaller number of each inversion.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub pairs: ByteBuf,
    pub inversions: u32,
    pub distance: u32,
    pub sum: u32,
    pub solvable: bool,
    /// By the last move of a single tile.
    pub flipped: Vec<FlippedPair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mend: Option<MendingSwap>,
    pub help: SlidingHelp,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<SlidingSolutionView>,
    pub working: bool,
    pub stopped: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

impl Session {
    pub fn view(&self) -> SlidingView {
        let (position, game) = (self.position(), &self.game);
        let (shape, row, tiles) = (position.shape(), position.row(), position.tiles());
        let pairs: Vec<u8> = parity::inversions(&row).flat_map(<[u8; 2]>::from).collect();
        let (inversions, distance) =
            (pairs.len() as u32 / 2, parity::blank_distance(shape.width(), &row) as u32);
        let movable = (0..shape.cells()).filter(|&cell| !position.moves_to(cell).is_empty());
        let mend = |(a, b): (usize, usize)| MendingSwap {
            cells: (a as u8, b as u8),
            tiles: (tiles[a], tiles[b]),
        };
        SlidingView {
            width: shape.width() as u8,
            height: shape.height() as u8,
            min_side: Shape::MIN_SIDE as u8,
            max_side: Shape::MAX_SIDE as u8,
            tiles: tiles.to_vec().into(),
            text: position.to_string(),
            movable: movable.map(|cell| cell as u8).collect(),
            moves: game.moves,
            milliseconds: game.attempt.milliseconds.get(),
            timing: game.is_timing(),
            solved: position.is_solved(),
            contest: game.attempt.is_contest.get(),
            flipped: self.flipped(&row),
            row: row.into(),
            pairs: pairs.into(),
            inversions,
            distance,
            sum: inversions + distance,
            solvable: position.is_solvable(),
            mend: position.mending_swap().map(mend),
            help: self.help,
            solution: self.shown().map(|solution| SlidingSolutionView {
                moves: write_moves(&solution.moves),
                length: solution.moves.len() as u32,
                bound: solution.bound as u32,
                optimal: solution.is_optimal(),
                next: solution
                    .moves
                    .first()
                    .and_then(|&way| Some(shape.source(position.blank(), way)? as u8)),
                provable: Tables::can_serve(shape),
            }),
            working: self.is_working(),
            stopped: self.is_stopped && self.needs_proof(),
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
        }
    }

    /// The tile and the blank pass each other, and each passes all that lie between them in the row.
    fn flipped(&self, row: &[u8]) -> Vec<FlippedPair> {
        let (shape, blank) = (self.position().shape(), self.position().blank());
        let Some(tile) = self.game.last.and_then(|last| shape.source(blank, last.reversed()))
        else {
            return Vec::new();
        };
        let (first, last) = (tile.min(blank), tile.max(blank));
        let places =
            (first + 1..=last).map(|at| (first, at)).chain((first + 1..last).map(|at| (at, last)));
        let pair =
            |(a, b): (u8, u8)| FlippedPair { larger: a.max(b), smaller: a.min(b), inverted: a > b };
        places.map(|(a, b)| pair((row[a], row[b]))).collect()
    }
}
