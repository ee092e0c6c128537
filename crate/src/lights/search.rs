//! The fewest presses that change a set of lamps, or a proof that none do.
//!
//! All solutions are one solution plus a quiet pattern. All proofs are one proof plus an invariant
//! that proves nothing. So either answer is the lightest vector of a coset.

use crate::{
    budget::Budget,
    gf2::{Bits, Lightest},
};

/// A board's wiring as a linear map from presses to changed lamps, ready to be solved.
pub trait System {
    /// Some presses that change exactly these lamps.
    fn any_solution(&self, changes: &Bits) -> Option<Bits>;

    /// A basis of the sets of presses that change nothing.
    fn quiet_patterns(&self) -> &[Bits];

    /// A basis of the sets of lamps of which every press toggles an even number.
    fn invariants(&self) -> &[Bits];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// One of `2^nullity` solutions. It is `minimal` once no other can be shorter.
    Solution { presses: Bits, nullity: u32, minimal: bool },
    /// Every press toggles an even number of these lamps, but an odd number of them must change.
    Impossible { certificate: Bits },
}

/// A resumable search, which has a valid [`Answer`] from the start and only improves it.
#[derive(Clone, Debug)]
pub struct Search {
    lightest: Lightest,
    /// `None` when the search is for a certificate.
    nullity: Option<u32>,
}

impl Search {
    pub fn new(system: &impl System, changes: &Bits) -> Self {
        match system.any_solution(changes) {
            Some(presses) => Self::improving(system, presses),
            None => Self { lightest: certificates(system.invariants(), changes), nullity: None },
        }
    }

    /// Starts from a known solution, which stays the answer unless another is strictly shorter.
    pub fn improving(system: &impl System, presses: Bits) -> Self {
        let quiet = system.quiet_patterns();
        Self { lightest: Lightest::new(presses, quiet.to_vec()), nullity: Some(quiet.len() as u32) }
    }

    /// Returns whether the answer is final.
    pub fn resume(&mut self, budget: &mut Budget) -> bool {
        self.lightest.resume(budget)
    }

    pub fn answer(&self) -> Answer {
        let (best, minimal) = (self.lightest.best().clone(), self.lightest.is_proved());
        match self.nullity {
            Some(nullity) => Answer::Solution { presses: best, nullity, minimal },
            None => Answer::Impossible { certificate: best },
        }
    }

    /// The best answer within a budget, which is spent in slices as in [`Budget::until_done`].
    pub fn answer_within(mut self, milliseconds: u64) -> Answer {
        for _ in 0..milliseconds {
            if self.resume(&mut Budget::milliseconds(1)) {
                break;
            }
        }
        self.answer()
    }

    pub fn finish(self) -> Answer {
        self.answer_within(u64::MAX)
    }
}

/// The invariants that cover an odd number of `changes`. The lightest is the easiest to check.
fn certificates(invariants: &[Bits], changes: &Bits) -> Lightest {
    let is_odd = |invariant: &Bits| invariant.overlap(changes) % 2 == 1;
    let mut others = invariants.to_vec();
    let first = others.iter().position(is_odd).expect("an unsolvable board breaks an invariant");
    let odd = others.swap_remove(first);
    others.iter_mut().filter(|other| is_odd(other)).for_each(|other| *other ^= &odd);
    Lightest::new(odd, others)
}
