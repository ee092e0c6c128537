//! Noticing that a run repeats, and proving its exact period and first generation.
//!
//! Fingerprints of some generations only raise the suspicion. The period is the number of single
//! steps after which a copy has the same cells again. The first generation is then searched for
//! with two boards one period apart: they differ before it and agree from it on.

use super::board::Board;
use super::run::Run;
use super::{MAX_GENERATION, Result};
use crate::budget::Budget;
use hashbrown::HashMap;
use serde::Serialize;

const MAX_FINGERPRINTS: usize = 1 << 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub period: u64,
    /// A generation that is in the cycle.
    pub entered_by: u64,
    /// Whether `entered_by` is the first such since the last change by hand.
    pub exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum FateKind {
    Died,
    Still,
    Cycle,
}

/// What a run is proved to end in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
pub struct Fate {
    pub kind: FateKind,
    pub since: u64,
    pub period: u64,
}

#[derive(Default)]
pub struct Watch {
    /// The generation at which each fingerprint was seen.
    seen: HashMap<u64, u64>,
    /// The generation of the earlier sighting.
    first_seen: u64,
    suspect: Option<Suspect>,
    search: Option<Search>,
}

struct Suspect {
    start: Board,
    runner: Board,
    /// If the suspicion is right, the period is at most this.
    limit: u64,
}

/// Two boards of the run, one period apart.
#[derive(Clone)]
struct Pair([Board; 2]);

struct Search {
    /// The latest pair that is known to differ.
    before: Option<Pair>,
    probe: Pair,
    goal: u64,
    /// The earliest generation that is known to be in the cycle.
    inside: u64,
    stride: u64,
}

impl Watch {
    /// Notes a generation of `run`.
    pub fn observe(&mut self, board: &Board, run: &Run, budget: &mut Budget) {
        let generation = board.generation();
        if run.cycle.is_some() || self.suspect.is_some() || generation < run.last_change() {
            return;
        }
        budget.spend(board.snapshot_work() / 100);
        let seen = *self.seen.entry(board.fingerprint()).or_insert(generation);
        if seen != generation {
            self.suspect(board, seen.abs_diff(generation));
            self.first_seen = seen;
        }
        if self.seen.len() > MAX_FINGERPRINTS {
            // Any one generation that stays will reveal a long cycle, so which go hardly matters.
            self.seen
                .retain(|fingerprint, _| super::mix(*fingerprint, generation).is_multiple_of(2));
        }
    }

    /// Has [`Self::prove_period`] check whether `board` returns within `limit` generations.
    pub fn suspect(&mut self, board: &Board, limit: u64) {
        self.suspect = Some(Suspect { start: board.clone(), runner: board.clone(), limit });
        self.first_seen = board.generation();
    }

    /// Returns whether no suspicion is left open.
    pub fn prove_period(&mut self, run: &mut Run, budget: &mut Budget) -> Result<bool> {
        while let Some(Suspect { start, runner, limit }) = &mut self.suspect {
            if !runner.advance_to(runner.generation() + 1, budget)? {
                return Ok(false);
            }
            let period = runner.generation() - start.generation();
            if runner.same_state(start)? {
                run.cycle = Some(Cycle { period, entered_by: start.generation(), exact: false });
                (self.seen, self.suspect) = (HashMap::new(), None);
            } else if period >= *limit {
                self.suspect = None;
            }
        }
        Ok(true)
    }

    /// Returns whether the first generation of a proven cycle, if there is one, is known.
    pub fn prove_start(&mut self, run: &mut Run, budget: &mut Budget) -> Result<bool> {
        while let Some(cycle @ Cycle { exact: false, .. }) = run.cycle {
            let search = match &mut self.search {
                Some(search) => search,
                none => {
                    let latest = self.first_seen.min(cycle.entered_by).saturating_sub(1);
                    none.insert(Search::from_seed(run, latest, cycle.entered_by)?)
                }
            };
            let [early, late] = &mut search.probe.0;
            if !run.replay(early, search.goal, budget)?
                || !run.replay(late, search.goal + cycle.period, budget)?
            {
                return Ok(false);
            }
            budget.spend(early.snapshot_work() / 10);
            if early.same_state(late)? {
                search.inside = search.goal;
            } else {
                search.before = Some(search.probe.clone());
                search.stride = (search.stride * 2).min(MAX_GENERATION);
            }
            let outside = search.before.as_ref().map(|Pair([early, _])| early.generation());
            if search.inside == outside.map_or(run.last_change(), |outside| outside + 1) {
                run.cycle = Some(Cycle { entered_by: search.inside, exact: true, ..cycle });
                self.search = None;
            } else if let (Some(before), Some(outside)) = (&search.before, outside) {
                search.goal = outside + search.stride.min((search.inside - outside) / 2);
                search.probe = before.clone();
            } else {
                *search = Search::from_seed(run, search.inside - 1, search.inside)?;
            }
        }
        Ok(true)
    }
}

impl Search {
    /// Starts at the last snapshot up to `latest`, but not before the last change by hand.
    fn from_seed(run: &Run, latest: u64, inside: u64) -> Result<Self> {
        let board = Board::new(run.seed(latest.max(run.last_change()))?)?;
        let goal = board.generation().max(run.last_change());
        Ok(Self { before: None, probe: Pair([board.clone(), board]), goal, inside, stride: 1 })
    }
}
