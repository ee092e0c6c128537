//! The article's proof that all lamps can be lit, run as an algorithm. It needs every button to
//! toggle its own lamp, and influence to be mutual.
//!
//! Leave out each lamp in turn and light the rest, by induction. If that ever lights the missing
//! lamp too, stop. Otherwise each of those solutions lights all lamps but one, and some of them
//! add up to the answer. No equation is solved: the smaller cases run the same proof.

use super::small::{Set, Small, Unfit, has, members, present};
use crate::lights::Puzzle;
use serde::Serialize;

/// The proof may visit every subset of the lamps.
const MAX_LAMPS: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum InductionMove {
    Start {
        lamps: u32,
    },
    /// The solution without this lamp leaves it dark.
    Without {
        lamp: u32,
    },
    /// The solution without this lamp lights it as well.
    Lucky {
        lamp: u32,
    },
    Even {
        lamps: u32,
    },
    /// This lamp's button toggles an odd number of lamps.
    Odd {
        lamp: u32,
        lamps: u32,
        toggled: u32,
    },
    /// Adds the solution without this lamp.
    Add {
        lamp: u32,
    },
    Press {
        lamp: u32,
    },
    Done,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct InductionStep {
    pub made: InductionMove,
    /// The presses on show after the move, from a dark board.
    pub presses: Vec<u32>,
}

struct Proof {
    board: Small,
    /// The solution for each set of lamps that has been met.
    known: Vec<Option<Set>>,
}

impl Proof {
    fn solution(&mut self, lamps: Set) -> Set {
        let known = self.known[lamps as usize];
        let presses = known.unwrap_or_else(|| self.run(lamps, &mut |_, _| ()));
        self.known[lamps as usize] = Some(presses);
        presses
    }

    fn run(&mut self, lamps: Set, show: &mut dyn FnMut(InductionMove, Set)) -> Set {
        for lamp in members(lamps) {
            let presses = self.solution(lamps ^ 1 << lamp);
            if has(self.board.effect(presses), lamp) {
                show(InductionMove::Lucky { lamp }, presses);
                return presses;
            }
            show(InductionMove::Without { lamp }, presses);
        }
        let count = lamps.count_ones();
        let toggled = |lamp: u32| self.board.reach[lamp as usize] & lamps;
        let odd_button = (count % 2 == 1).then(|| {
            let found = members(lamps).find(|&lamp| toggled(lamp).count_ones() % 2 == 1);
            found.expect("an odd number of lamps cannot all have an odd number of neighbours")
        });
        let added = odd_button.map_or(lamps, toggled);
        let plan = match odd_button {
            Some(lamp) => InductionMove::Odd { lamp, lamps: count, toggled: added.count_ones() },
            None => InductionMove::Even { lamps: count },
        };
        show(plan, 0);
        let mut presses = 0;
        for lamp in members(added) {
            presses ^= self.solution(lamps ^ 1 << lamp);
            show(InductionMove::Add { lamp }, presses);
        }
        if let Some(lamp) = odd_button {
            presses ^= 1 << lamp;
            show(InductionMove::Press { lamp }, presses);
        }
        presses
    }
}

/// One level of the proof, on the board without the lamps in `left_out`.
pub fn induction(puzzle: &Puzzle, left_out: &[u32]) -> Result<Vec<InductionStep>, Unfit> {
    let board = Small::of(puzzle, MAX_LAMPS)?;
    let all = present(&puzzle.board);
    if !members(all).all(|lamp| has(board.reach[lamp as usize], lamp)) {
        return Err(Unfit::SkipsItself);
    }
    let toggles = |button: u32, lamp| has(board.reach[button as usize], lamp);
    if members(all).any(|a| members(all).any(|b| toggles(a, b) != toggles(b, a))) {
        return Err(Unfit::OneWay);
    }
    let lamps: Set = members(all).filter(|lamp| !left_out.contains(lamp)).map(|at| 1 << at).sum();
    let mut steps = Vec::new();
    let mut show =
        |made, presses| steps.push(InductionStep { made, presses: members(presses).collect() });
    show(InductionMove::Start { lamps: lamps.count_ones() }, 0);
    let presses = Proof { known: vec![None; 1 << board.reach.len()], board }.run(lamps, &mut show);
    show(InductionMove::Done, presses);
    Ok(steps)
}
