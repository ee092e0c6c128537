//! All that the page shows. Each byte array has an entry for each cell.

use super::{GoalKind, Help, Session};
use crate::lights::{Answer, Board, Goal, Graph, Grid, Neighbourhood, Puzzle, Toy};
use num_bigint::BigUint;
use serde::Serialize;
use serde_bytes::ByteBuf;

const HOLE: u8 = 255;

/// `best` presses are enough, and fewer than `bound` are not. Where they are equal it is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Bounds {
    pub best: u32,
    pub bound: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LightsOutlook {
    Thinking,
    /// `minimum` is from the start, and `remaining` from here. `solutions` is in decimal.
    Solvable {
        minimum: Bounds,
        remaining: Bounds,
        nullity: u32,
        solutions: String,
        pages: u32,
    },
    /// Each press adds a multiple of the number of colours to the lamps, weighted by `certificate`.
    /// But `total` must be added, which is not one.
    Impossible {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
        certificate: ByteBuf,
        total: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LightsLink {
    from: u8,
    to: u8,
    two_way: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LightsShape {
    Grid {
        width: u32,
        height: u32,
        stencil: Vec<(i32, i32)>,
        #[serde(skip_serializing_if = "Option::is_none")]
        neighbourhood: Option<Neighbourhood>,
        wrap: bool,
    },
    Graph {
        places: Vec<(f32, f32)>,
        links: Vec<LightsLink>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct QuietPattern {
    pub index: u32,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub cells: ByteBuf,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LightsView {
    pub shape: LightsShape,
    pub itself: bool,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "2 | 3"))]
    pub colours: u8,
    pub goal: GoalKind,
    pub max_side: u32,
    pub max_lamps: u32,
    /// 255 for a hole.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub lamps: ByteBuf,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub target: ByteBuf,
    /// How many lamps differ from the goal.
    pub wrong: u32,
    pub presses: u32,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub pressed: ByteBuf,
    pub solved: bool,
    /// Whether help has been used on this puzzle.
    pub assisted: bool,
    /// Equal for boards whose personal bests can be compared.
    pub family: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub toy: Option<Toy>,
    pub working: bool,
    pub dealing: bool,
    pub stopped: bool,
    pub outlook: LightsOutlook,
    pub help: Help,
    /// The presses that `help` shows, and their number.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub marks: ByteBuf,
    pub marked: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<u32>,
    pub quiet_pages: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quiet: Option<QuietPattern>,
    pub can_undo: bool,
    pub can_redo: bool,
}

impl Session {
    pub fn view(&self) -> LightsView {
        let (position, marks) = (self.position(), self.marks());
        let wrong = position.changes().support().count() as u32;
        let mut lamps = position.lamps.values();
        position
            .board
            .grid()
            .iter()
            .flat_map(|grid| grid.holes.ones())
            .for_each(|hole| lamps[hole] = HOLE);
        let (shape, itself) = shape(&position.board);
        let quiet = self.quiet_pattern();
        LightsView {
            shape,
            itself,
            colours: position.colours().count(),
            goal: match position.goal {
                Goal::Off => GoalKind::Off,
                Goal::On => GoalKind::On,
                Goal::Picture(_) => GoalKind::Picture,
            },
            max_side: Grid::MAX_SIDE as u32,
            max_lamps: Graph::MAX_LAMPS as u32,
            lamps: lamps.into(),
            target: position.target().values().into(),
            wrong,
            presses: self.game.presses,
            pressed: self.game.pressed.values().into(),
            solved: wrong == 0,
            assisted: self.game.start.is_assisted.get(),
            family: family(&position),
            toy: self.game.start.toy,
            working: self.is_working(),
            dealing: self.dealing.is_some(),
            stopped: self.is_stopped && self.thinker.has_work(&self.game, self.guide.help),
            outlook: self.outlook(&position).unwrap_or(LightsOutlook::Thinking),
            help: self.guide.help,
            marked: marks.weight(),
            marks: marks.values().into(),
            page: self.guide.chosen.as_ref().map_or(Some(0), |chosen| chosen.page),
            quiet_pages: self.pages() - 1,
            quiet: quiet.map(|(index, cells)| QuietPattern { index, cells: cells.values().into() }),
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
        }
    }

    fn outlook(&self, position: &Puzzle) -> Option<LightsOutlook> {
        let bounds = |answer: &Answer| match answer {
            Answer::Solution { presses, bound } => {
                Some(Bounds { best: presses.weight(), bound: *bound })
            }
            Answer::Impossible { .. } => None,
        };
        let nullity = self.thinker.solver()?.nullity() as u32;
        Some(match self.game.answer.as_ref()? {
            Answer::Impossible { certificate } => LightsOutlook::Impossible {
                total: certificate.dot(&position.changes()),
                certificate: certificate.values().into(),
            },
            solution => LightsOutlook::Solvable {
                minimum: bounds(self.game.start.answer.borrow().as_ref()?)?,
                remaining: bounds(solution)?,
                nullity,
                solutions: BigUint::from(position.colours().count()).pow(nullity).to_string(),
                pages: self.pages(),
            },
        })
    }
}

fn shape(board: &Board) -> (LightsShape, bool) {
    match board {
        Board::Grid(grid) => {
            let (width, height, wrap) = (grid.width() as u32, grid.height() as u32, grid.wrap);
            let (stencil, neighbourhood) = (grid.stencil.offsets().collect(), grid.stencil.name());
            (
                LightsShape::Grid { width, height, stencil, neighbourhood, wrap },
                grid.stencil.has_itself(),
            )
        }
        Board::Graph(graph) => {
            let link = |&(from, to)| LightsLink { from, to, two_way: graph.joins(to, from) };
            let links =
                graph.links.iter().map(link).filter(|link| !link.two_way || link.from < link.to);
            (
                LightsShape::Graph { places: graph.places.clone(), links: links.collect() },
                graph.itself,
            )
        }
    }
}

/// The number of cells and a checksum of the rules. It is stored with the bests, so it must not change.
fn family(puzzle: &Puzzle) -> String {
    let mut board = puzzle.board.clone();
    if let Board::Graph(graph) = &mut board {
        graph.places.fill((0.0, 0.0));
    }
    let rules = crate::snapshot::encode(puzzle.colours().count(), &(&board, &puzzle.goal));
    format!("{}-{:08x}", board.cells(), crc32fast::hash(&rules))
}
