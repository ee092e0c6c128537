//! The 1980s toy: 5×5, from dark to all lit, in plain or knight mode.
//!
//! To fit its chip, it kept one start and a ring of 16 presses, and made the next five of them for
//! each new game. That gives 32 starts. Its ring is not published, so we search for one like it.

use super::{Answer, Board, Colours, Goal, Grid, Neighbourhood, Puzzle, Stencil};
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;
use serde::{Deserialize, Serialize};

const RING: usize = 16;
const STRIDE: usize = 5;
const FEWEST_PRESSES: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Toy {
    pub knight: bool,
    /// From 1 to 32, or 0 for the dark board.
    pub start: u8,
}

impl Toy {
    pub const STARTS: usize = 2 * RING;

    /// `None` if there is no such start.
    pub fn puzzle(self) -> Option<Puzzle> {
        let mut grid = Grid::new(5, 5).ok()?;
        if self.knight {
            grid.stencil = Stencil::named(Neighbourhood::Knight);
        }
        let dark = Puzzle::dark(Board::Grid(grid), Colours::Two, Goal::On);
        let Some(index) = self.start.checked_sub(1) else { return Some(dark) };
        let starts = (0..).map(|seed| starts(&dark, seed)).find(|starts| are_fair(starts))?;
        starts.into_iter().nth(index.into())
    }
}

fn starts(dark: &Puzzle, seed: u64) -> Vec<Puzzle> {
    let (mut random, mut puzzle) = (SplitMix64::seed_from_u64(seed), dark.clone());
    let cells = dark.board.cells() as u32;
    (0..cells as usize).filter(|_| random.random()).for_each(|cell| puzzle.press(cell));
    let ring: [u32; RING] = std::array::from_fn(|_| random.random_range(0..cells));
    let mut presses = ring.into_iter().cycle();
    let next = |_| {
        presses.by_ref().take(STRIDE).for_each(|cell| puzzle.press(cell as usize));
        puzzle.clone()
    };
    (0..Toy::STARTS).map(next).collect()
}

fn are_fair(starts: &[Puzzle]) -> bool {
    starts.iter().enumerate().all(|(index, start)| {
        !starts[..index].contains(start)
            && matches!(start.search().finish(), Answer::Solution { bound, .. } if bound >= FEWEST_PRESSES)
    })
}
