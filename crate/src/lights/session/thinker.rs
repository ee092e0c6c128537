//! The background work on a game: prepare its solver, then search from its start and from here.
//!
//! Unasked, each search gets a limited effort. While help is on, the search from here has no limit.

use super::{
    Help,
    game::{Game, learn},
};
use crate::{
    budget::Budget,
    job::Job,
    lights::{Answer, Board, Colours, Search, Solver},
};
use std::rc::Rc;

const OPENING_EFFORT: u64 = 3_000_000_000;
const PRESENT_EFFORT: u64 = 50_000_000;

enum Preparation {
    Running(Job<Solver>),
    Done(Rc<Solver>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum From {
    Start,
    Here,
}

pub struct Thinker {
    wiring: (Board, Colours),
    preparation: Preparation,
    /// For each [`From`], the search and whether it has ended.
    searches: [Option<(Search, bool)>; 2],
}

impl Thinker {
    pub fn new(game: &Game) -> Self {
        let (board, colours) = (game.start.puzzle.board.clone(), game.start.puzzle.colours());
        let wiring = (board.clone(), colours);
        let job = Job::new(async move |meter| Solver::prepare(board, colours, &meter).await);
        Self { wiring, preparation: Preparation::Running(job), searches: [None, None] }
    }

    /// Drops what no longer applies, and returns whether the wiring has changed.
    pub fn follow(&mut self, game: &Game, is_same_puzzle: bool) -> bool {
        let puzzle = &game.start.puzzle;
        let is_rewired = self.wiring.0 != puzzle.board || self.wiring.1 != puzzle.colours();
        if is_rewired {
            *self = Self::new(game);
        }
        self.searches[From::Here as usize] = None;
        if !is_same_puzzle {
            self.searches[From::Start as usize] = None;
        }
        is_rewired
    }

    pub fn solver(&self) -> Option<&Rc<Solver>> {
        match &self.preparation {
            Preparation::Running(_) => None,
            Preparation::Done(solver) => Some(solver),
        }
    }

    pub fn has_work(&self, game: &Game, help: Help) -> bool {
        self.solver().is_none() || self.next(game, help).is_some()
    }

    fn next(&self, game: &Game, help: Help) -> Option<From> {
        let here = if game.pressed.is_zero() { From::Start } else { From::Here };
        let is_open = |from: From, effort: u64| {
            let opening = game.start.answer.borrow();
            let known = if from == From::Start { &*opening } else { &game.answer };
            let is_proved =
                matches!(known, Some(solution @ Answer::Solution { .. }) if solution.is_final());
            match &self.searches[from as usize] {
                Some((search, has_ended)) => !is_proved && !has_ended && search.spent() < effort,
                None => !known.as_ref().is_some_and(Answer::is_final),
            }
        };
        let present_effort = if help == Help::None { PRESENT_EFFORT } else { u64::MAX };
        let turns = [(here, present_effort), (From::Start, OPENING_EFFORT)];
        turns.into_iter().find(|&(from, effort)| is_open(from, effort)).map(|(from, _)| from)
    }

    pub fn think(&mut self, game: &mut Game, help: Help, budget: &mut Budget) {
        let solver = match &mut self.preparation {
            Preparation::Done(solver) => solver.clone(),
            Preparation::Running(job) => {
                if let Some(solver) = job.resume(budget) {
                    self.preparation = Preparation::Done(Rc::new(solver));
                }
                return;
            }
        };
        let Some(from) = self.next(game, help) else { return };
        let (search, has_ended) = self.searches[from as usize].get_or_insert_with(|| {
            let (changes, known) = match from {
                From::Start => (game.start.puzzle.changes(), game.start.answer.borrow().clone()),
                From::Here => (game.position().changes(), game.answer.clone()),
            };
            match known {
                Some(Answer::Solution { presses, .. }) => {
                    (Search::improving(solver, &changes, &presses), false)
                }
                _ => (Search::new(solver, &changes), false),
            }
        });
        *has_ended = search.resume(budget);
        match from {
            From::Start => learn(&mut game.start.answer.borrow_mut(), search.answer()),
            From::Here => learn(&mut game.answer, search.answer()),
        }
        game.share_answers();
    }
}
