//! A session's stored form: the game without its undo history or its solution.

use super::{Game, Session, SlidingHelp};
use crate::{
    sliding::{Position, Shape},
    snapshot::{self, SnapshotError},
};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const VERSION: u8 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    width: u8,
    height: u8,
    start: Vec<u8>,
    tiles: Vec<u8>,
    moves: u32,
    milliseconds: u64,
    is_contest: bool,
    help: SlidingHelp,
}

impl Session {
    pub fn snapshot(&self) -> Vec<u8> {
        let Game { attempt, position, moves, .. } = &self.game;
        let stored = Stored {
            width: position.shape().width() as u8,
            height: position.shape().height() as u8,
            start: attempt.start.tiles().to_vec(),
            tiles: position.tiles().to_vec(),
            moves: *moves,
            milliseconds: attempt.milliseconds.get() as u64,
            is_contest: attempt.is_contest.get(),
            help: self.help,
        };
        snapshot::encode(VERSION, &stored)
    }

    pub fn restore(bytes: &[u8]) -> Result<Self, SnapshotError> {
        Self::checked(snapshot::decode(VERSION, bytes)?).ok_or(SnapshotError::SnapshotDamaged)
    }

    fn checked(stored: Stored) -> Option<Self> {
        let Stored { width, height, start, tiles, moves, milliseconds, is_contest, help } = stored;
        let shape = Shape::new(width.into(), height.into()).ok()?;
        let arranged = |tiles: Vec<u8>| {
            let numbers: Vec<u32> = tiles.into_iter().map(u32::from).collect();
            (numbers.len() == shape.cells()).then(|| Position::new(shape, &numbers).ok())?
        };
        let game = Game {
            position: arranged(tiles)?,
            moves,
            ..Game::new(arranged(start)?, Rc::new(is_contest.into()))
        };
        game.attempt.milliseconds.set(milliseconds as f64);
        Some(Self::playing(game, help))
    }
}
