//! A position: a board, the colour of each lamp, and the goal. Holes are zero in every vector.

use super::{Board, Colours, Digits, Search, Solver};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    #[default]
    Off,
    /// With three colours, the first lit one.
    On,
    Picture(Digits),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub board: Board,
    pub lamps: Digits,
    pub goal: Goal,
}

impl Puzzle {
    pub fn dark(board: Board, colours: Colours, goal: Goal) -> Self {
        Self { lamps: Digits::zeros(colours, board.cells()), board, goal }
    }

    pub fn colours(&self) -> Colours {
        self.lamps.colours()
    }

    pub fn press(&mut self, cell: usize) {
        self.board.for_each_reached(cell, |lamp| self.lamps.add_at(lamp, 1));
    }

    /// The lamps as they must become.
    pub fn target(&self) -> Digits {
        let mut target = Digits::zeros(self.colours(), self.board.cells());
        match &self.goal {
            Goal::Off => {}
            Goal::On => self.board.lamps().for_each(|lamp| target.add_at(lamp, 1)),
            Goal::Picture(picture) => target.add(picture, 1),
        }
        target
    }

    /// What must be added to each lamp.
    pub fn changes(&self) -> Digits {
        let mut changes = self.target();
        changes.subtract(&self.lamps, 1);
        changes
    }

    pub fn is_solved(&self) -> bool {
        self.changes().is_zero()
    }

    /// The position that `presses` solve.
    pub fn solved_by(&self, presses: &Digits) -> Self {
        let mut lamps = self.target();
        lamps.subtract(&self.board.effect(presses), 1);
        Self { lamps, ..self.clone() }
    }

    /// The lamps and the picture on another board. `source` gives each new cell's old one.
    pub fn moved(
        &self,
        board: Board,
        colours: Colours,
        source: impl Fn(usize) -> Option<usize>,
    ) -> Self {
        let carry = |old: &Digits| {
            let digit =
                |cell| source(cell).filter(|_| board.has_lamp(cell)).map_or(0, |at| old.get(at));
            let brightest = colours.count() - 1;
            Digits::from_values(colours, (0..board.cells()).map(|cell| digit(cell).min(brightest)))
        };
        let goal = match &self.goal {
            Goal::Picture(picture) => Goal::Picture(carry(picture)),
            plain => plain.clone(),
        };
        Self { lamps: carry(&self.lamps), goal, board }
    }

    pub fn search(&self) -> Search {
        Search::new(Rc::new(Solver::new(&self.board, self.colours())), &self.changes())
    }

    /// Whether a deserialised vector can be lamps or presses on this board.
    pub(super) fn fits(&self, digits: &Digits) -> bool {
        digits.is_well_formed(self.colours(), self.board.cells())
            && digits.support().all(|(cell, _)| self.board.has_lamp(cell))
    }

    pub(super) fn is_well_formed(&self) -> bool {
        self.board.is_well_formed()
            && self.fits(&self.lamps)
            && !matches!(&self.goal, Goal::Picture(picture) if !self.fits(picture))
    }
}
