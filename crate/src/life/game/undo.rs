//! Undo, and the byte budget that it shares with the run's keyframes and checkpoints.

use super::Life;
use crate::history::History;
use crate::life::board::Snapshot;
use crate::life::run::{Keyframe, Run};
use crate::life::tree::Tree;
use crate::life::{About, Result};
use std::rc::Rc;

/// History may hold an eighth of the memory cap beyond the present pattern, up to this.
const MAX_HISTORY_BYTES: usize = 32 << 20;

const SHORT_PERIOD: u64 = 30;

/// All that undo brings back, the generation included.
#[derive(Clone)]
pub struct Moment {
    pub(super) now: Snapshot,
    pub(super) run: Run,
    pub(super) about: Rc<About>,
}

impl Life {
    pub(in crate::life) fn moment(&mut self) -> Result<Moment> {
        Ok(Moment { now: self.snapshot()?, run: self.run.clone(), about: self.about.clone() })
    }

    pub(in crate::life) fn return_to(&mut self, Moment { now, run, about }: Moment) -> Result<()> {
        self.show(now)?;
        // A stored run does not carry its proof of a cycle, but a short one is quickly proved again.
        if run.cycle.is_none()
            && self.generation() > run.last_change()
            && self.rule().grid.is_finite()
        {
            self.watch.suspect(&self.board, SHORT_PERIOD);
        }
        (self.run, self.about) = (run, about);
        Ok(())
    }

    /// Makes everything since `before` one step of undo.
    pub(in crate::life) fn record(&mut self, before: Moment) {
        self.history.record(before);
    }

    pub(in crate::life) fn history(&self) -> &History<Moment> {
        &self.history
    }

    pub(in crate::life) fn forget_history(&mut self) {
        self.history.clear();
    }

    pub(in crate::life) fn undo(&mut self) -> Result<()> {
        self.travel(History::undo, History::redo)
    }

    pub(in crate::life) fn redo(&mut self) -> Result<()> {
        self.travel(History::redo, History::undo)
    }

    fn travel(&mut self, there: Trade, back: Trade) -> Result<()> {
        let present = self.moment()?;
        let Some(other) = there(&mut self.history, present) else { return Ok(()) };
        self.return_to(other.clone()).inspect_err(|_| drop(back(&mut self.history, other)))
    }

    /// Once the store has grown enough, forgets the least needed history and frees what it can.
    /// One step of undo always stays.
    pub(super) fn tidy(&mut self) {
        let store = self.store().clone();
        let budget = MAX_HISTORY_BYTES.min(store.memory().cap() / 8);
        // HashLife's garbage is its cache, and it collects that itself.
        let built = store.bytes_built();
        if built < self.tidy_bytes + (budget / 2).max(store.bytes() / 4) as u64 {
            return;
        }
        self.tidy_bytes = built;
        let mut scale = store.scale();
        let present = self.board.as_tree().into_iter().chain([&self.run.origin.cells]);
        let limit = budget + present.map(|cells| scale.add(cells)).last().unwrap_or(0);
        let mut fits = |cells: &Tree| scale.add(cells) <= limit;
        self.run.keep_keyframes_while(&mut fits);
        self.history.keep_while(|Moment { now, run, .. }, steps| {
            run.keep_checkpoints_while(&mut |_| false);
            let wholes = run.keyframes().filter_map(Keyframe::whole);
            wholes.chain([now as &Snapshot, &run.origin]).all(|snapshot| fits(&snapshot.cells))
                || steps == 1
        });
        self.run.keep_checkpoints_while(&mut fits);
        store.collect();
    }
}

type Trade = fn(&mut History<Moment>, Moment) -> Option<Moment>;
