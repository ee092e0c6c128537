//! What the page shows beside the picture.

use super::Session;
use super::command::EdgeKind;
use crate::life::rule::Neighbourhood;
use crate::life::{About, Fate};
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
    pub can_undo: bool,
    pub can_redo: bool,
    pub fate: Option<Fate>,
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

impl Session {
    pub fn status(&self) -> Status {
        let life = &self.life;
        let (transitions, grid) = (life.rule().transitions, life.rule().grid);
        let list = |counts: u16| (0..=8).filter(|count| counts >> count & 1 == 1).collect();
        let counts =
            transitions.counts().filter(|_| transitions.neighbourhood() == Neighbourhood::Moore);
        let drawing = self.stroke.as_ref().is_some_and(|stroke| stroke.changed);
        Status {
            generation: life.generation(),
            population: life.population(),
            rule: transitions.to_string(),
            counts: counts.map(|counts| CountLists {
                birth: list(counts.birth),
                survival: list(counts.survival),
            }),
            board: BoardStatus { edges: grid.edges.into(), width: grid.width, height: grid.height },
            can_undo: drawing || life.history().can_undo(),
            can_redo: !drawing && life.history().can_redo(),
            // An empty board that nobody has run has not died.
            fate: life.fate().filter(|_| life.generation() > life.earliest()),
            about: life.about().clone(),
            cursor: self.cursor.map(|at| CursorStatus {
                x: at.x,
                y: at.y,
                alive: life.board().get(at),
            }),
        }
    }
}
