//! A resumable search for the fewest moves. Its lower bound rises two at a time, since all solutions
//! of a position have the same parity.

use super::{
    Direction, Position, Tables,
    optimal::{Outcome, Probe},
    quick,
};
use crate::budget::Budget;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub moves: Vec<Direction>,
    /// No solution is shorter than this.
    pub bound: usize,
}

impl Solution {
    /// `None` if the position cannot be solved.
    pub fn quick(position: &Position) -> Option<Self> {
        position
            .is_solvable()
            .then(|| Self { moves: quick::solve(position), bound: position.displacement() })
    }

    pub fn is_optimal(&self) -> bool {
        self.moves.len() == self.bound
    }

    /// The solution for the position after `played`. Each move can bring the goal only one nearer, so an
    /// optimal solution stays proved while it is followed.
    pub fn after(&self, played: &[Direction], position: &Position) -> Self {
        let back = played.iter().rev().map(|direction| direction.reversed());
        let moves = quick::without_retraces(back.chain(self.moves.iter().copied()));
        Self { moves, bound: self.bound.saturating_sub(played.len()).max(position.displacement()) }
    }

    /// Keeps the shorter moves and the higher bound.
    pub fn improve(&mut self, other: Self) {
        self.bound = self.bound.max(other.bound);
        if other.moves.len() < self.moves.len() {
            self.moves = other.moves;
        }
    }
}

pub struct Search {
    start: Position,
    bound: usize,
    /// The moves of an optimal solution that are known so far, and where they lead.
    opening: Vec<Direction>,
    reached: Position,
    probe: Option<Probe>,
}

impl Search {
    /// `bound` is a lower bound that is known already. `None` if the position cannot be solved.
    pub fn new(position: &Position, bound: usize) -> Option<Self> {
        let least = position.displacement();
        let bound = least + bound.saturating_sub(least).next_multiple_of(2);
        let (start, reached) = (position.clone(), position.clone());
        position.is_solvable().then(|| Self {
            start,
            bound,
            opening: Vec::new(),
            reached,
            probe: None,
        })
    }

    pub fn bound(&self) -> usize {
        self.bound
    }

    pub fn optimal(&self) -> Option<Solution> {
        self.reached
            .is_solved()
            .then(|| Solution { moves: self.opening.clone(), bound: self.bound })
    }

    /// Returns whether it has ended, which on a board of over 16 cells it does at once.
    pub fn resume(&mut self, tables: &mut Tables, budget: &mut Budget) -> bool {
        while !self.reached.is_solved() && Tables::can_serve(self.start.shape()) {
            let Some(guide) = tables.guide(self.start.shape(), budget) else { return false };
            self.probe.take_if(|probe| !probe.uses(guide));
            let probe = self.probe.get_or_insert_with(|| {
                self.bound = self.bound.max(self.opening.len() + guide.lower_bound(&self.reached));
                Probe::new(guide.clone(), &self.reached, (self.bound - self.opening.len()) as u8)
            });
            let Some(outcome) = probe.resume(budget) else { return false };
            self.probe = None;
            match outcome {
                Outcome::TooShort => self.bound += 2,
                Outcome::Opening(moves) => {
                    self.reached.play(&moves).expect("the search makes legal moves");
                    self.opening.extend(moves);
                }
            }
        }
        true
    }

    /// The optimal solution if it can be found within a budget, or else a quick one.
    pub fn solution_within(mut self, tables: &mut Tables, milliseconds: u64) -> Solution {
        (0..milliseconds).find(|_| self.resume(tables, &mut Budget::milliseconds(1)));
        self.optimal()
            .unwrap_or_else(|| Solution { moves: quick::solve(&self.start), bound: self.bound })
    }
}
