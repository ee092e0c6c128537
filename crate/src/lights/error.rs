//! Why a board or a command was refused. Rows count from 1.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", content = "args", rename_all = "kebab-case")]
pub enum LightsError {
    #[error("there is no board here: write rows of 0 (off) and 1 (on)")]
    LightsEmpty,
    #[error("row {row} has \"{found}\", but a lamp is 0, . or o (off), or 1, # or x (on)")]
    LightsUnknownLamp { row: u32, found: char },
    #[error("row {row} has length {found}, but row 1 has length {expected}")]
    LightsRaggedRow { row: u32, found: u32, expected: u32 },
    #[error("row {row} has an empty cell: write 0 for a lamp that is off")]
    LightsEmptyCell { row: u32 },
    #[error("the board has marks for both off and on besides o, so o could mean either")]
    LightsMixedMarks,
    #[error("row {row} has a 2, but the board has only two colours")]
    LightsThirdColour { row: u32 },
    #[error("the board is {width}×{height}, but each side must be from 1 to {max}")]
    LightsBadSize { width: u32, height: u32, max: u32 },
    #[error("a press must change at least one lamp")]
    LightsEmptyStencil,
    #[error("a press can reach at most {max} cells each way")]
    LightsWideStencil { max: u32 },
    #[error("a graph can have at most {max} lamps")]
    LightsTooManyLamps { max: u32 },
    #[error("there is no lamp there")]
    LightsNoSuchLamp,
    #[error("that does not apply to this kind of board")]
    LightsWrongShape,
}
