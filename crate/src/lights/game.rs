//! One attempt at a puzzle, which always holds the final [`Answer`] for its current lamps.

use super::{Answer, Chase, Puzzle, Search};
use crate::gf2::Bits;

#[derive(Clone, Debug)]
pub struct Game {
    pub start: Puzzle,
    /// The cells pressed an odd number of times since the start.
    pub pressed: Bits,
    pub presses: u32,
    /// The fewest presses from the start, if it can be solved.
    pub minimum: u32,
    pub answer: Answer,
}

impl Game {
    pub fn new(start: Puzzle) -> Self {
        let answer = start.search().finish();
        let minimum = match &answer {
            Answer::Solution { presses, .. } => presses.weight(),
            Answer::Impossible { .. } => 0,
        };
        Self { pressed: Bits::zeros(start.grid.cells()), start, presses: 0, minimum, answer }
    }

    pub fn position(&self) -> Puzzle {
        let mut position = self.start.clone();
        position.lamps ^= &position.grid.effect(&self.pressed);
        position
    }

    /// A certificate outlives any press, and a minimal solution stays minimal when some of it is
    /// played. Otherwise the old solution is mended, and kept unless another is shorter, so that
    /// the marks move as little as they can.
    pub fn press_all(&mut self, cells: &Bits) {
        self.pressed ^= cells;
        if let Answer::Solution { presses, .. } = &mut self.answer {
            let is_on_course = presses.overlap(cells) == cells.weight();
            *presses ^= cells;
            if !is_on_course {
                let system = Chase::new(self.start.grid);
                self.answer = Search::improving(&system, presses.clone()).finish();
            }
        }
    }
}
