//! Everything that Life can refuse. Each variant crosses to the page as a code with arguments.

use serde::Serialize;

pub type Result<T> = std::result::Result<T, LifeError>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", content = "args", rename_all = "kebab-case")]
#[serde(rename_all_fields = "camelCase")]
pub enum LifeError {
    #[error("invalid rule {rule}: a rule looks like B3/S23")]
    RuleInvalid { rule: String },
    #[error("invalid rule {rule}: a cell has at most {max} neighbours, not {count}")]
    RuleCount { rule: String, count: u32, max: u32 },
    #[error("invalid rule {rule}: {count} neighbours have no arrangement {letter}")]
    RuleLetter { rule: String, count: u32, letter: char },
    #[error("unsupported rule {rule}: Generations rules are not supported")]
    RuleGenerations { rule: String },
    #[error("unsupported rule {rule}: Larger than Life rules are not supported")]
    RuleLargerThanLife { rule: String },
    #[error("unsupported rule {rule}: rule tables are not supported")]
    RuleTable { rule: String },
    #[error("invalid grid {grid}: a grid looks like T64,48")]
    GridInvalid { grid: String },
    #[error("a board can have sides from 1 to {max_side} and up to {max_cells} cells")]
    BoardSize { max_side: u32, max_cells: u32 },
    #[error(
        "the pattern does not fit its {width}x{height} grid: it needs {needed_width}x{needed_height}"
    )]
    DoesNotFit { width: u32, height: u32, needed_width: i64, needed_height: i64 },
    #[error("the cell {x}, {y} is outside the board")]
    OutsideBoard { x: i64, y: i64 },

    #[error("empty input: there is no pattern")]
    FileEmpty,
    #[error(
        "not a pattern file: it is not RLE, plaintext, Life 1.05 or 1.06, macrocell or an apgcode"
    )]
    FileUnknown,
    #[error("the {format} format is not supported")]
    FileUnsupported { format: &'static str },
    #[error("the pattern is larger than the limit of {max_megabytes} MB")]
    FileTooLarge { max_megabytes: u32 },
    #[error("the text describes too many cells: they would fill over {max_blocks} blocks of 16x16")]
    TooManyCells { max_blocks: u32 },
    #[error("a second pattern starts on line {line}")]
    SeveralPatterns { line: u32 },
    #[error("unexpected character {character} on line {line}")]
    UnexpectedCharacter { character: char, line: u32 },
    #[error("line {line} cannot be read: {text}")]
    LineInvalid { text: String, line: u32 },
    #[error("the data is truncated: it ends inside a run count on line {line}")]
    TruncatedRun { line: u32 },
    #[error("the data is truncated: it ends on line {line}, before the pattern does")]
    Truncated { line: u32 },
    #[error("run count too large on line {line}")]
    RunTooLong { line: u32 },
    #[error("cell state {state} on line {line} is too high for a two-state rule")]
    StateTooHigh { state: u32, line: u32 },
    #[error("LifeHistory boundary cells (state 6) are not supported, and line {line} has one")]
    BoundaryCells { line: u32 },
    #[error("undefined node {node} on line {line}")]
    NodeUndefined { node: u32, line: u32 },
    #[error("the tree on line {line} is deeper than the limit of {max} levels")]
    TreeTooDeep { max: u32, line: u32 },
    #[error("the pattern reaches beyond the limit of 2×10^18 cells from the origin")]
    TooFar,
    #[error("the pattern is too large to save in this format; save it as macrocell")]
    TooLargeToSave,

    #[error("{text} is not a generation: try 1000, 1e9, 2^30 or +500")]
    GenerationInvalid { text: String },
    #[error("generations go up to 10^18")]
    GenerationTooLate,
    #[error("this run reaches back only to generation {earliest}")]
    GenerationTooEarly { earliest: u64 },
    #[error("this needs more than the memory limit of {megabytes} MB")]
    OutOfMemory { megabytes: u32 },
    #[error("there is no pattern named {id}")]
    PatternUnknown { id: String },
    #[error("at most {max_cells} cells can be handled at once")]
    AreaTooLarge { max_cells: u32 },
    #[error("nothing is selected")]
    NothingSelected,
    #[error("the piece is {width}x{height}, which is larger than the board")]
    PieceTooLarge { width: i64, height: i64 },
    #[error("zoom in to draw")]
    TooFarToDraw,
    #[error(transparent)]
    #[serde(untagged)]
    Snapshot(#[from] crate::snapshot::SnapshotError),
}

/// The start of a user's text, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
