//! What the page shows beside the picture.

use super::Session;
use super::command::EdgeKind;
use super::drawing::MIN_DRAWING_SCALE;
use super::insight::Settled;
use crate::life::rule::Neighbourhood;
use crate::life::{About, Fate, Inspection, Life, Rect, Tool};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", tsify(rename = "LifeStatus", large_number_types_as_bigints))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub generation: u64,
    pub population: u128,
    /// Canonical, without the grid.
    pub rule: String,
    /// If the rule only counts its eight neighbours.
    pub counts: Option<CountLists>,
    pub board: BoardStatus,
    /// Whether the cells shown are those that differ from the background, as under B0 on the plane.
    pub differences: bool,
    /// While a goal is being pursued.
    pub progress: Option<Progress>,
    pub fitted: bool,
    pub following: bool,
    /// Device pixels to a cell.
    pub scale: f64,
    /// Whether cells are large enough to draw on.
    pub can_draw: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub fate: Option<Fate>,
    /// Proved, and already reached.
    pub settled: Option<Settled>,
    /// The span of the run, for the scrubber.
    pub earliest: u64,
    pub furthest: u64,
    pub bench: BenchStatus,
    pub about: About,
    pub cursor: Option<CursorStatus>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CountLists {
    pub birth: Vec<u32>,
    pub survival: Vec<u32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct BoardStatus {
    pub edges: EdgeKind,
    /// As it is written after a rule's colon; empty for the plane.
    pub notation: String,
    /// 0 for infinite.
    pub width: u32,
    pub height: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
pub struct CursorStatus {
    pub x: i64,
    pub y: i64,
    pub alive: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
pub struct Progress {
    pub goal: u64,
    /// From 0 to 1, by generations. An estimate while HashLife is in mid-jump.
    pub share: f64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
#[serde(rename_all = "camelCase")]
pub struct BenchStatus {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "LifeTool"))]
    pub tool: Tool,
    pub mirror_across: bool,
    pub mirror_down: bool,
    /// Widths and heights.
    pub selection: Option<(i64, i64)>,
    pub floating: Option<(i64, i64)>,
    pub inspection: Option<Inspection>,
    pub forecast: bool,
    /// Whether cells are large enough for the forecast to show.
    pub can_forecast: bool,
    /// The other boards of a comparison, in the order of their panes.
    pub rivals: Vec<RivalStatus>,
    /// Whether the panes are one above another, and not side by side.
    pub stacked: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
pub struct RivalStatus {
    /// With its grid.
    pub rule: String,
    /// Missing if the drawing does not fit its grid, or the memory.
    pub population: Option<u128>,
}

impl Session {
    fn bench_status(&self) -> BenchStatus {
        let size = |rect: Rect| (rect.width(), rect.height());
        let rivals = self.rivals.iter().map(|rival| RivalStatus {
            rule: rival.rule.to_string(),
            population: rival.life.as_ref().map(Life::population),
        });
        BenchStatus {
            tool: self.tool,
            mirror_across: self.mirrors.across,
            mirror_down: self.mirrors.down,
            selection: self.selection.map(size),
            floating: self.floating.as_ref().map(|piece| size(piece.frame)),
            inspection: self.inspected.map(|at| self.life.board().inspect(at)),
            forecast: self.forecast,
            can_forecast: self.can_forecast(),
            rivals: rivals.collect(),
            stacked: self.panes()[1] > 1,
        }
    }

    pub fn status(&self) -> Status {
        let life = &self.life;
        let (transitions, grid) = (life.rule().transitions, life.rule().grid);
        let list = |counts: u16| (0..=8).filter(|count| counts >> count & 1 == 1).collect();
        let counts =
            transitions.counts().filter(|_| transitions.neighbourhood() == Neighbourhood::Moore);
        let drawing = self.stroke.as_ref().is_some_and(|stroke| stroke.before.is_some());
        Status {
            generation: life.generation(),
            population: life.population(),
            rule: transitions.to_string(),
            counts: counts.map(|counts| CountLists {
                birth: list(counts.birth),
                survival: list(counts.survival),
            }),
            board: BoardStatus {
                edges: grid.edges.into(),
                notation: grid.to_string(),
                width: grid.width,
                height: grid.height,
            },
            differences: life.rule().shows_differences(),
            progress: self.goal.map(|goal| {
                let done = (life.generation() + life.board().lead()).saturating_sub(goal.start);
                let whole = goal.generation.saturating_sub(goal.start).max(1);
                Progress { goal: goal.generation, share: (done as f64 / whole as f64).min(1.0) }
            }),
            fitted: self.fitted,
            following: self.following,
            scale: self.camera.scale(),
            can_draw: self.camera.scale() >= MIN_DRAWING_SCALE
                || self.floating.is_some()
                || matches!(self.tool, Tool::Select | Tool::Inspect),
            can_undo: drawing || life.history().can_undo(),
            can_redo: !drawing && life.history().can_redo(),
            // An empty board that nobody has run has not died.
            fate: life.fate().filter(|_| life.generation() > life.earliest()),
            settled: self.settled(),
            earliest: life.earliest(),
            furthest: life.furthest(),
            bench: self.bench_status(),
            about: life.about().clone(),
            cursor: self.cursor.map(|at| CursorStatus {
                x: at.x,
                y: at.y,
                alive: life.board().get(at),
            }),
        }
    }
}
