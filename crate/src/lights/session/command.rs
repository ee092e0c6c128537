//! What the page can ask for. Cells are numbered by rows, or on a graph in order of placing.

use super::{Help, Preset};
use crate::lights::{Difficulty, Link, Neighbourhood};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Layer {
    Lamps,
    Goal,
    Holes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum GoalKind {
    Off,
    On,
    Picture,
}

/// `joined` makes a change part of the last step of undo, as in a drag.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum LightsCommand {
    Press {
        cell: usize,
    },
    /// Presses the first marked cell.
    PressMarked,
    Undo,
    Redo,
    Restart,
    Deal {
        difficulty: Difficulty,
        seed: u32,
        #[serde(default)]
        size: Option<(usize, usize)>,
    },
    Toy {
        knight: bool,
        start: u8,
    },

    Help {
        help: Help,
    },
    /// Cancels the deal or the search.
    Stop,
    Resume,
    /// Marks another solution. The first is the shortest known.
    Page {
        index: u32,
    },
    /// Lays a quiet pattern over the board, or none.
    Quiet {
        #[serde(default)]
        index: Option<u32>,
    },
    /// Adds that pattern to the marked solution.
    AddQuiet,

    // The rest edit the position, which becomes a new puzzle.
    Paint {
        layer: Layer,
        cells: Vec<usize>,
        value: u8,
        #[serde(default)]
        joined: bool,
    },
    Fill {
        layer: Layer,
        value: u8,
    },
    Load {
        text: String,
    },
    Resize {
        width: usize,
        height: usize,
    },
    Neighbourhood {
        name: Neighbourhood,
    },
    Stencil {
        offsets: Vec<(i32, i32)>,
    },
    Itself {
        on: bool,
    },
    Wrap {
        on: bool,
    },
    Colours {
        count: u8,
    },
    Goal {
        goal: GoalKind,
    },
    Preset {
        name: Preset,
    },
    AddLamp {
        x: f32,
        y: f32,
    },
    /// The game goes on.
    MoveLamp {
        cell: usize,
        x: f32,
        y: f32,
        #[serde(default)]
        joined: bool,
    },
    RemoveLamp {
        cell: usize,
    },
    Link {
        from: usize,
        to: usize,
        kind: Link,
    },
}
