//! A session's stored form: the game without its undo history. No proof is stored or trusted.

use super::{Help, Session, game::Game};
use crate::{
    gf2::Bits,
    lights::{Answer, Board, Digits, Goal, Grid, Puzzle, Toy},
    snapshot::{self, SnapshotError},
};
use serde::{Deserialize, Serialize};

const VERSION: u8 = 2;

#[derive(Serialize, Deserialize)]
struct Stored {
    start: Puzzle,
    pressed: Digits,
    presses: u32,
    help: Help,
    is_assisted: bool,
    toy: Option<Toy>,
    /// The shortest solution found, where a new search might not find it again.
    unproved: Option<Digits>,
}

/// The classic wiring only.
#[derive(Deserialize)]
struct Version1 {
    width: u16,
    height: u16,
    is_goal_on: bool,
    start: Bits,
    pressed: Bits,
    presses: u32,
    help: Help,
}

impl Version1 {
    fn migrated(self) -> Option<Stored> {
        let Self { width, height, is_goal_on, start, pressed, presses, help } = self;
        let board = Board::Grid(Grid::new(width.into(), height.into()).ok()?);
        let goal = if is_goal_on { Goal::On } else { Goal::Off };
        let start = Puzzle { board, lamps: Digits::from_bits(start), goal };
        let (pressed, is_assisted) = (Digits::from_bits(pressed), help != Help::None);
        Some(Stored { start, pressed, presses, help, is_assisted, toy: None, unproved: None })
    }
}

impl Session {
    pub fn snapshot(&self) -> Vec<u8> {
        let Game { start, pressed, presses, .. } = self.game.clone();
        let unproved = match start.answer.borrow().clone().filter(|answer| !answer.is_final()) {
            Some(Answer::Solution { presses, .. }) => Some(presses),
            _ => None,
        };
        let (help, is_assisted, toy) = (self.guide.help, start.is_assisted.get(), start.toy);
        let start = start.puzzle.clone();
        snapshot::encode(
            VERSION,
            &Stored { start, pressed, presses, help, is_assisted, toy, unproved },
        )
    }

    pub fn restore(bytes: &[u8]) -> Result<Self, SnapshotError> {
        let stored = match bytes.first() {
            Some(1) => snapshot::decode::<Version1>(1, bytes)?.migrated(),
            _ => Some(snapshot::decode(VERSION, bytes)?),
        };
        stored.and_then(Self::checked).ok_or(SnapshotError::SnapshotDamaged)
    }

    fn checked(stored: Stored) -> Option<Self> {
        let Stored { start, pressed, presses, help, is_assisted, toy, unproved } = stored;
        let is_sound = start.is_well_formed()
            && start.fits(&pressed)
            && presses >= pressed.weight()
            && toy.is_none_or(|toy| usize::from(toy.start) <= Toy::STARTS)
            && unproved
                .as_ref()
                .is_none_or(|known| start.fits(known) && start.solved_by(known) == start);
        is_sound.then(|| {
            let mut game = Game { pressed, presses, ..Game::new(start, toy) };
            game.start.is_assisted.set(is_assisted);
            game.start
                .answer
                .replace(unproved.map(|presses| Answer::Solution { presses, bound: 0 }));
            game.share_answers();
            Self::playing(game, help)
        })
    }
}
