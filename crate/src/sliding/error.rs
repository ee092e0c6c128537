//! Why a position or a move list was refused. Rows and moves count from 1, and tile 0 is the blank.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", content = "args", rename_all = "kebab-case")]
pub enum SlidingError {
    #[error("there is no position here: write rows of numbers, with 0 for the blank")]
    SlidingEmpty,
    #[error("\"{found}\" is not a tile: write its number, or 0 for the blank")]
    SlidingNotATile { found: String },
    #[error("row {row} has {found} cells, but row 1 has {expected}")]
    SlidingRaggedRow { row: u32, found: u32, expected: u32 },
    #[error("{count} cells do not make a square: put a slash after each row")]
    SlidingUnknownShape { count: u32 },
    #[error("the board is {width}×{height}, but each side must be from {min} to {max}")]
    SlidingBadSize { width: u32, height: u32, min: u32, max: u32 },
    #[error("there is a tile {tile}, but they go up to {max}, and {} is missing", name(*missing))]
    SlidingTileTooLarge { tile: u32, max: u32, missing: u32 },
    #[error("{} is there twice, and {} is missing", name(*tile), name(*missing))]
    SlidingDoubledTile { tile: u32, missing: u32 },
    #[error("move {place} is \"{found}\", but a move is U, D, L or R")]
    SlidingNotAMove { place: u32, found: char },
    #[error("move {place} is {direction}, but no tile can slide that way")]
    SlidingIllegalMove { place: u32, direction: char },
    #[error("a list can have at most {max} moves")]
    SlidingTooManyMoves { max: u32 },
    #[error("there is no such cell")]
    SlidingNoSuchCell,
}

fn name(tile: u32) -> String {
    if tile == 0 { "the blank".into() } else { format!("tile {tile}") }
}
