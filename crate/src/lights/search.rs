//! The fewest presses that make some changes, or a proof that none do.
//!
//! All solutions are one solution plus a quiet pattern. All proofs are one proof plus an invariant
//! that proves nothing. So either answer is the lightest vector of a coset.

use super::{
    Digits, Solver,
    lightest::Lightest,
    solver::{Part, certificates},
};
use crate::budget::Budget;
use std::{collections::VecDeque, rc::Rc};

/// Any certificate is a proof. A light one is only easier to check, so it gets this much work.
const CERTIFICATE_EFFORT: u64 = 30_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// No solution has fewer than `bound` presses.
    Solution { presses: Digits, bound: u32 },
    /// A weight for each lamp. No press changes the weighted sum, but it has to change.
    Impossible { certificate: Digits },
}

impl Answer {
    /// Whether more work could not change it.
    pub fn is_final(&self) -> bool {
        !matches!(self, Self::Solution { presses, bound } if presses.weight() > *bound)
    }
}

/// A resumable search, which has a valid [`Answer`] from the start and only improves it.
pub struct Search {
    solver: Rc<Solver>,
    is_solvable: bool,
    /// The lightest vectors of the parts that are finished.
    settled: Digits,
    /// The other parts, in the order of their turns.
    open: VecDeque<(usize, Lightest)>,
    spent: u64,
}

impl Search {
    pub fn new(solver: Rc<Solver>, changes: &Digits) -> Self {
        match solver.presses(changes) {
            Ok(presses) => Self::improving(solver, changes, &presses),
            Err(part) => {
                let (broken, others) = certificates(&solver.parts[part], changes);
                let open = [(part, Lightest::new(broken, others.into(), 1, |_| None))].into();
                Self { settled: solver.zeros(), solver, is_solvable: false, open, spent: 0 }
            }
        }
    }

    /// Starts from a known solution, which stays the answer unless another is strictly shorter.
    pub fn improving(solver: Rc<Solver>, changes: &Digits, presses: &Digits) -> Self {
        let lightest = |part: &Part| {
            let bound = (part.share_of(changes).weight()).div_ceil(part.widest);
            let class_of = |at: usize| {
                let (x, y) = solver.board.grid()?.place(part.cells[at] as usize);
                Some((x + y) % 2 * 2 + y % 2)
            };
            Lightest::new(part.share_of(presses), part.quiet.clone(), bound, class_of)
        };
        let open = solver.parts.iter().map(lightest).enumerate().collect();
        Self { settled: solver.zeros(), solver, is_solvable: true, open, spent: 0 }
    }

    /// Returns whether the answer is final.
    pub fn resume(&mut self, budget: &mut Budget) -> bool {
        while !budget.is_spent()
            && let Some((part, mut lightest)) = self.open.pop_front()
        {
            let (is_proved, spent) = budget.metered(|budget| {
                budget.spend(200);
                lightest.take_turn(budget)
            });
            self.spent += spent;
            if is_proved || !self.is_solvable && self.spent > CERTIFICATE_EFFORT {
                self.solver.parts[part].add_to(&mut self.settled, &lightest.best(), 1);
            } else {
                self.open.push_back((part, lightest));
            }
        }
        self.open.is_empty()
    }

    /// The work done so far, in budget units.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn nullity(&self) -> usize {
        self.solver.nullity()
    }

    pub fn answer(&self) -> Answer {
        let (mut best, mut bound) = (self.settled.clone(), self.settled.weight());
        for (part, lightest) in &self.open {
            self.solver.parts[*part].add_to(&mut best, &lightest.best(), 1);
            bound += lightest.bound();
        }
        if self.is_solvable {
            Answer::Solution { presses: best, bound }
        } else {
            Answer::Impossible { certificate: best }
        }
    }

    /// The best answer within a budget, which is spent in slices as in [`Budget::until_done`].
    pub fn answer_within(&mut self, milliseconds: u64) -> Answer {
        let limit = milliseconds.saturating_mul(1_000_000);
        while self.spent < limit && !self.resume(&mut Budget::milliseconds(1)) {}
        self.answer()
    }

    pub fn finish(mut self) -> Answer {
        self.answer_within(u64::MAX)
    }
}
