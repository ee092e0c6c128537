//! New puzzles, whose difficulty is their true minimum.
//!
//! Random presses are added to a shortest solution until it has as many as wanted. If the puzzle
//! then has a shorter one, the same is done to that.

use super::{Answer, Digits, Puzzle, Search, Solver};
use crate::job::Meter;
use rand::{
    Rng, SeedableRng,
    seq::{IteratorRandom, SliceRandom},
};
use rand_xoshiro::SplitMix64;
use serde::Deserialize;
use std::rc::Rc;

/// After this much work, or this many tries, the hardest puzzle so far will do.
const EFFORT: u64 = 1_000_000_000;
const TRIES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    /// Uniform among the solvable boards, since each is made by the same number of sets of presses.
    Random,
    Minimum(u32),
}

impl Difficulty {
    /// On a board that allows `most` presses with none wasted. The levels are 4, 7 and 11 on 5×5.
    fn presses(self, most: usize) -> Option<usize> {
        let percent = |share: usize| Some((most * share).div_ceil(100));
        match self {
            Self::Easy => percent(14),
            Self::Medium => percent(28),
            Self::Hard => percent(42),
            Self::Random => None,
            Self::Minimum(presses) => Some((presses as usize).max(1).min(most)),
        }
    }
}

/// A puzzle with the wiring and goal of `like`, and what is known of its solution.
pub async fn deal(
    like: Puzzle,
    difficulty: Difficulty,
    seed: u64,
    meter: Meter,
) -> (Puzzle, Answer) {
    let (board, colours) = (&like.board, like.colours());
    let solver = Rc::new(Solver::prepare(board.clone(), colours, &meter).await);
    let (mut random, began) = (SplitMix64::seed_from_u64(seed), meter.total());
    let highest = colours.count() - 1;
    let wanted = difficulty.presses(board.lamps().count() * usize::from(highest));
    let mut presses = solver.zeros();
    let mut hardest = (presses.clone(), 0);
    for attempt in 0..TRIES {
        match wanted {
            Some(wanted) if attempt % 2 == 0 => top_up(&mut presses, &like, wanted, &mut random),
            // What is wanted may not exist, and trying for it may skip the hardest that does.
            Some(_) => top_up(&mut presses, &like, hardest.1 as usize + 1, &mut random),
            None => {
                board.lamps().for_each(|cell| presses.set(cell, random.random_range(0..=highest)))
            }
        }
        let mut search = Search::improving(solver.clone(), &board.effect(&presses), &presses);
        let is_weary = || meter.total() - began > EFFORT;
        while !meter.lend(|budget| search.resume(budget)).await && !is_weary() && wanted.is_some() {
        }
        meter.spend(3000 + 100 * board.cells() as u64).await;
        let Answer::Solution { presses: shortest, bound } = search.answer() else { break };
        presses = shortest;
        if bound > hardest.1 {
            hardest = (presses.clone(), bound);
        }
        if hardest.1 as usize >= wanted.unwrap_or(1) || is_weary() {
            break;
        }
    }
    let (presses, bound) = hardest;
    (like.solved_by(&presses), Answer::Solution { presses, bound })
}

fn top_up(presses: &mut Digits, like: &Puzzle, wanted: usize, random: &mut SplitMix64) {
    // Some solutions cannot be made longer by any one press, so a few presses are given up first.
    let dropped = presses.support().choose_multiple(random, 3);
    dropped.into_iter().for_each(|(cell, _)| presses.set(cell, 0));
    let room =
        |cell| std::iter::repeat_n(cell, (like.colours().count() - 1 - presses.get(cell)).into());
    let mut spare: Vec<usize> = like.board.lamps().flat_map(room).collect();
    let (chosen, _) = spare.partial_shuffle(random, wanted - presses.weight() as usize);
    chosen.iter().for_each(|&cell| presses.add_at(cell, 1));
}
