//! Moving through a run, forwards or back, and learning how it ends.

use super::Life;
use crate::budget::Budget;
use crate::life::board::Board;
use crate::life::cycle::{Fate, FateKind};
use crate::life::{Grid, LifeError, MAX_GENERATION, Result};

/// A finite board is fingerprinted this often, which costs about a fiftieth of the stepping.
const WATCH_EVERY: u64 = 32;
/// The least work between checkpoints, and so about the most that going back has to redo.
const CHECKPOINT_WORK: u64 = 20_000_000;
/// A snapshot cannot be suspended, so a costlier one would keep Cancel waiting.
const MAX_CHECKPOINT_COST: u64 = 40_000_000;

impl Life {
    /// Exact, however many generations. A finite board that is proved to repeat skips its cycles.
    pub fn advance(&mut self, generations: u64) -> Result<()> {
        self.go_to(self.generation().saturating_add(generations))
    }

    /// Forwards or back. Changes by hand that the run passes are replayed.
    pub fn go_to(&mut self, generation: u64) -> Result<()> {
        Budget::until_done(|budget| self.pursue(generation, budget))
    }

    /// The earliest generation that the run can go back to.
    pub fn earliest(&self) -> u64 {
        self.run.earliest()
    }

    /// The latest generation that the run has reached.
    pub fn furthest(&self) -> u64 {
        if self.edits.is_empty() {
            self.run.furthest.max(self.run.last_change()).max(self.generation())
        } else {
            self.generation()
        }
    }

    /// The generation of the run's last change by hand, which may be after the present one.
    pub(in crate::life) fn last_change(&self) -> u64 {
        if self.edits.is_empty() { self.run.last_change() } else { self.generation() }
    }

    /// The generation of the last change by hand up to the present one.
    pub(in crate::life) fn changed_at(&mut self) -> Result<u64> {
        self.commit()?;
        let now = self.generation();
        Ok(self
            .run
            .keyframes()
            .rev()
            .map(|keyframe| keyframe.generation())
            .find(|&changed| changed <= now)
            .unwrap_or(now))
    }

    pub(in crate::life) fn earliest_board(&mut self) -> Result<Board> {
        self.commit()?;
        Board::new(self.run.seed(self.earliest())?)
    }

    /// Takes another board of this run to `goal`, and returns whether it is there.
    pub(in crate::life) fn replay(
        &self,
        board: &mut Board,
        goal: u64,
        budget: &mut Budget,
    ) -> Result<bool> {
        self.run.seek(board, goal)?;
        self.run.replay(board, goal, budget)
    }

    /// The resumable form of [`Self::go_to`]. Returns whether the board is at `goal`; if not, it
    /// is at a true generation on the way.
    pub fn pursue(&mut self, goal: u64, budget: &mut Budget) -> Result<bool> {
        if goal > MAX_GENERATION {
            return Err(LifeError::GenerationTooLate);
        }
        self.commit()?;
        self.run.furthest = self.furthest();
        self.run.seek(&mut self.board, goal)?;
        while self.generation() < goal {
            if budget.is_spent() || !self.watch.prove_period(&mut self.run, budget)? {
                return Ok(false);
            }
            let watching = self.rule().grid != Grid::PLANE && self.run.cycle.is_none();
            let stop = if watching {
                (self.generation() + 1).next_multiple_of(WATCH_EVERY)
            } else {
                u64::MAX
            };
            let (arrived, work) =
                budget.metered(|budget| self.run.replay(&mut self.board, stop.min(goal), budget));
            match arrived {
                Ok(true) if stop <= goal => self.watch.observe(&self.board, &self.run, budget),
                Err(LifeError::OutOfMemory { .. }) if self.drop_caches() => {}
                other => drop(other?),
            }
            self.work_since_checkpoint += work;
            if self.work_since_checkpoint > CHECKPOINT_WORK {
                self.checkpoint()?;
            }
        }
        Ok(true)
    }

    /// Lets go of all that only saves time, and returns whether there was any.
    fn drop_caches(&mut self) -> bool {
        let had_checkpoints = self.run.checkpoint_before(u64::MAX).is_some();
        self.run.keep_checkpoints_while(&mut |_| false);
        (self.ages, self.known, self.work_since_checkpoint) = (Default::default(), None, 0);
        had_checkpoints
    }

    fn checkpoint(&mut self) -> Result<()> {
        let is_new = self.run.seed(self.generation())?.generation < self.generation();
        let work = self.board.snapshot_work();
        if is_new && work <= MAX_CHECKPOINT_COST && self.work_since_checkpoint > 25 * work {
            let checkpoint = self.snapshot()?;
            self.run.add_checkpoint(checkpoint);
            self.work_since_checkpoint = 0;
        }
        Ok(())
    }

    /// Says that ages will be wanted within the next `AGE_CAP` generations, which saves replaying
    /// up to here from a checkpoint.
    pub(in crate::life) fn expect_ages(&mut self) {
        self.ages.start_from(&self.board);
    }

    /// Looks at the present generation for a repeat, and proves what there is to prove. Returns
    /// whether [`Self::fate`] is up to date.
    pub fn watch(&mut self, budget: &mut Budget) -> Result<bool> {
        self.commit()?;
        if !self.watch.prove_period(&mut self.run, budget)? {
            return Ok(false);
        }
        let is_open = self.run.cycle.is_none() && self.generation() >= self.run.last_change();
        if is_open && self.is_extinct() {
            self.watch.suspect(&self.board, 2);
        }
        self.watch.observe(&self.board, &self.run, budget);
        Ok(self.watch.prove_period(&mut self.run, budget)?
            && self.watch.prove_start(&mut self.run, budget)?)
    }

    fn is_extinct(&self) -> bool {
        self.population() == 0 && !self.rule().fills_empty_space()
    }

    /// How the run has ended, once that is proved and has happened.
    pub fn fate(&self) -> Option<Fate> {
        let cycle = self.run.cycle.filter(|cycle| cycle.exact && self.edits.is_empty())?;
        let (since, period) = (cycle.entered_by, cycle.period);
        let kind = match period {
            _ if since > self.generation() => return None,
            _ if self.is_extinct() => FateKind::Died,
            1 => FateKind::Still,
            _ => FateKind::Cycle,
        };
        Some(Fate { kind, since, period })
    }
}
