//! What the page can ask of a session. Positions are device pixels of the picture.

use crate::life::{Axis, Edges, Remedy};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "LifeCommand"))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Command {
    Viewport {
        width: u32,
        height: u32,
        pixel_ratio: f64,
    },
    Pan {
        dx: f64,
        dy: f64,
    },
    Zoom {
        x: f64,
        y: f64,
        factor: f64,
    },
    Fit,
    /// Keeps the pattern in view, until the next pan or zoom.
    Follow {
        on: bool,
    },
    MemoryCap {
        bytes: u32,
    },
    /// A stroke that starts on a live cell erases.
    StrokeStart {
        x: f64,
        y: f64,
    },
    StrokeTo {
        x: f64,
        y: f64,
    },
    StrokeEnd,
    /// Takes the stroke back, as when a second finger turns it into a pinch.
    StrokeCancel,
    CursorMove {
        dx: i32,
        dy: i32,
    },
    CursorToggle,
    CursorHide,
    Undo,
    Redo,
    Reset,
    Clear,
    Random {
        density: f64,
        seed: u32,
    },
    Preset {
        id: String,
        #[serde(default)]
        remedies: Vec<Remedy>,
    },
    Open {
        text: String,
        #[serde(default)]
        remedies: Vec<Remedy>,
    },
    /// A rule without a grid keeps the present one.
    Rule {
        text: String,
        #[serde(default)]
        remedies: Vec<Remedy>,
    },
    Board {
        edges: EdgeKind,
        width: u32,
        height: u32,
        #[serde(default)]
        remedies: Vec<Remedy>,
    },
}

/// [`Edges`] without their shifts and twists, which only a typed rule can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum EdgeKind {
    Infinite,
    Torus,
    Walls,
    Klein,
    CrossSurface,
    Sphere,
}

impl From<Edges> for EdgeKind {
    fn from(edges: Edges) -> Self {
        match edges {
            Edges::Infinite => Self::Infinite,
            Edges::Walls => Self::Walls,
            Edges::Torus { .. } => Self::Torus,
            Edges::Klein { .. } => Self::Klein,
            Edges::CrossSurface => Self::CrossSurface,
            Edges::Sphere => Self::Sphere,
        }
    }
}

impl From<EdgeKind> for Edges {
    fn from(kind: EdgeKind) -> Self {
        match kind {
            EdgeKind::Infinite => Self::Infinite,
            EdgeKind::Torus => Self::TORUS,
            EdgeKind::Walls => Self::Walls,
            EdgeKind::Klein => Self::Klein { twisted: Axis::Horizontal, shifted: false },
            EdgeKind::CrossSurface => Self::CrossSurface,
            EdgeKind::Sphere => Self::Sphere,
        }
    }
}
