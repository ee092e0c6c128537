//! A game as the page plays it, with undo, help and a stored form.
//!
//! Every state holds the final [`Answer`] for its lamps. Boards are small enough for that to take
//! milliseconds, so the page never has to wait for a minimum, or show one that is not proved.

use super::{Answer, Goal, Grid, LightsError, Puzzle, game::Game};
use crate::{
    gf2::Bits,
    history::History,
    snapshot::{self, SnapshotError},
};
use serde::{Deserialize, Serialize};

const UNDO_DEPTH: usize = 2000;
const SNAPSHOT_VERSION: u8 = 1;

/// How much of the solution is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Help {
    None,
    /// One press, until the next move.
    Hint,
    /// All presses, until a restart or another puzzle.
    Solution,
}

/// Where the game stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LightsOutlook {
    /// The fewest presses from the start, and from here. With none `remaining` it is solved.
    Solvable { minimum: u32, remaining: u32, solutions: u32 },
    /// The cells of a quiet pattern, and the odd number of them that have to change.
    Impossible { pattern: Vec<u32>, covered: u32 },
}

/// All that the page shows. Cells are numbered by rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LightsView {
    pub width: u32,
    pub height: u32,
    pub max_side: u32,
    pub goal: Goal,
    pub lamps: Vec<bool>,
    pub presses: u32,
    pub outlook: LightsOutlook,
    pub help: Help,
    /// The presses that `help` shows.
    pub marks: Vec<u32>,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    width: u16,
    height: u16,
    goal: Goal,
    start: Bits,
    pressed: Bits,
    presses: u32,
    help: Help,
}

#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    help: Help,
    history: History<Game>,
}

impl Session {
    pub const MAX_SIDE: usize = 30;

    pub fn new(puzzle: Puzzle) -> Result<Self, LightsError> {
        puzzle.grid.at_most(Self::MAX_SIDE)?;
        Ok(Self { game: Game::new(puzzle), help: Help::None, history: History::new(UNDO_DEPTH) })
    }

    pub fn grid(&self) -> Grid {
        self.game.start.grid
    }

    /// The lamps as they are now.
    pub fn position(&self) -> Puzzle {
        self.game.position()
    }

    /// Starts another puzzle, as a step that can be undone.
    pub fn start(&mut self, puzzle: Puzzle) -> Result<(), LightsError> {
        puzzle.grid.at_most(Self::MAX_SIDE)?;
        self.begin(puzzle);
        Ok(())
    }

    /// Changes the current position, which becomes the start of a new puzzle.
    fn edit(&mut self, change: impl FnOnce(&mut Puzzle)) {
        let mut puzzle = self.position();
        change(&mut puzzle);
        if puzzle != self.position() {
            self.begin(puzzle);
        }
    }

    /// Toggles one lamp alone.
    pub fn toggle(&mut self, cell: usize) {
        self.edit(|puzzle| puzzle.lamps.flip(cell));
    }

    pub fn fill(&mut self, lit: bool) {
        self.edit(|puzzle| puzzle.lamps = Bits::filled(puzzle.grid.cells(), lit));
    }

    pub fn set_goal(&mut self, goal: Goal) {
        self.edit(|puzzle| puzzle.goal = goal);
    }

    pub fn restart(&mut self) {
        self.begin(self.game.start.clone());
        self.help = Help::None;
    }

    fn begin(&mut self, puzzle: Puzzle) {
        if self.game.presses > 0 || puzzle != self.game.start {
            self.history.record(self.game.clone());
            self.show(Game::new(puzzle));
        }
    }

    pub fn press(&mut self, cell: usize) {
        let mut game = self.game.clone();
        game.press_all(&Bits::unit(self.grid().cells(), cell));
        game.presses = game.presses.saturating_add(1);
        self.history.record(self.game.clone());
        self.show(game);
    }

    pub fn undo(&mut self) {
        if let Some(game) = self.history.undo(self.game.clone()) {
            self.show(game);
        }
    }

    pub fn redo(&mut self) {
        if let Some(game) = self.history.redo(self.game.clone()) {
            self.show(game);
        }
    }

    fn show(&mut self, game: Game) {
        if self.help == Help::Hint || game.start != self.game.start {
            self.help = Help::None;
        }
        self.game = game;
    }

    pub fn set_help(&mut self, help: Help) {
        self.help = help;
    }

    pub fn view(&self) -> LightsView {
        let position = self.position();
        let cells = |set: &Bits, most| set.ones().take(most).map(|cell| cell as u32).collect();
        let shown = match self.help {
            Help::None => 0,
            Help::Hint => 1,
            Help::Solution => usize::MAX,
        };
        let (outlook, marks) = match &self.game.answer {
            Answer::Solution { presses, nullity, .. } => {
                let (minimum, remaining) = (self.game.minimum, presses.weight());
                let solutions = 1 << nullity;
                (LightsOutlook::Solvable { minimum, remaining, solutions }, cells(presses, shown))
            }
            Answer::Impossible { certificate } => {
                let covered = certificate.overlap(&position.changes());
                let pattern = cells(certificate, usize::MAX);
                (LightsOutlook::Impossible { pattern, covered }, Vec::new())
            }
        };
        LightsView {
            width: position.grid.width() as u32,
            height: position.grid.height() as u32,
            max_side: Self::MAX_SIDE as u32,
            goal: position.goal,
            lamps: position.lamps.iter().collect(),
            presses: self.game.presses,
            outlook,
            help: self.help,
            marks,
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
        }
    }

    /// The game without its undo history.
    pub fn snapshot(&self) -> Vec<u8> {
        let Game { start, pressed, presses, .. } = self.game.clone();
        let (width, height) = (start.grid.width() as u16, start.grid.height() as u16);
        let (goal, start, help) = (start.goal, start.lamps, self.help);
        let stored = Stored { width, height, goal, start, pressed, presses, help };
        snapshot::encode(SNAPSHOT_VERSION, &stored)
    }

    pub fn restore(bytes: &[u8]) -> Result<Self, SnapshotError> {
        Self::checked(snapshot::decode(SNAPSHOT_VERSION, bytes)?)
            .ok_or(SnapshotError::SnapshotDamaged)
    }

    fn checked(stored: Stored) -> Option<Self> {
        let Stored { width, height, goal, start, pressed, presses, help } = stored;
        let grid = Grid::new(width.into(), height.into()).ok()?;
        let fits = start.is_well_formed(grid.cells()) && pressed.is_well_formed(grid.cells());
        if !fits || presses < pressed.weight() {
            return None;
        }
        let mut session = Self::new(Puzzle { grid, lamps: start, goal }).ok()?;
        session.game.press_all(&pressed);
        session.game.presses = presses;
        session.help = help;
        Some(session)
    }
}
