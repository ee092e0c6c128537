//! Exact ages, however a generation was reached.
//!
//! Age is the number of consecutive generations that a cell has been alive, up to [`AGE_CAP`]. The
//! engines do not count it. Instead a *replica* replays the last `AGE_CAP` generations while
//! counting, and then keeps up with the board for as long as it can. On a finite grid the replica
//! is the whole board. Elsewhere it is the wanted window with a margin, which wears away by one
//! cell a generation. A *shadow* of the whole board trails behind, to renew the replica from.

use super::board::Board;
use super::dense::{AGE_CAP, AgePlanes, Dense};
use super::kernel::Physics;
use super::run::{Keyframe, Run};
use super::{Point, Rect, Result};
use crate::budget::Budget;
use std::rc::Rc;

/// The steps after which a cell that started at age 1 has reached the cap.
pub const REPLAYED: u64 = AGE_CAP as u64 - 1;
/// Half of this is worn away by the replay. The rest lets play or panning go on for a while.
const MARGIN: i64 = 2 * AGE_CAP as i64;

/// Ages are counted for this many cells above the window and below it, to allow for panning.
const SPARE_AGES: i64 = 1 << 21;

#[derive(Default)]
pub struct AgeMap {
    shadow: Option<Board>,
    replica: Option<Replica>,
}

struct Replica {
    block: Dense,
    planes: AgePlanes,
    physics: Rc<Physics>,
    started: u64,
    generation: u64,
}

impl AgeMap {
    /// Notes that `board` will be wanted as the start of a replay.
    pub fn start_from(&mut self, board: &Board) {
        *self = Self::default();
        self.shadow = Some(board.clone());
    }

    /// Follows a cell that was set at `generation`, which ends the run there.
    pub fn edit(&mut self, generation: u64, at: Point, alive: bool) {
        self.shadow.take_if(|shadow| shadow.generation() >= generation);
        self.replica.take_if(|replica| replica.generation > generation);
        if let Some(replica) =
            self.replica.as_mut().filter(|replica| replica.generation == generation)
        {
            replica.planes.set(&mut replica.block, at, alive);
        }
    }

    pub fn is_ready(&self, board: &Board, rect: Rect) -> bool {
        self.replica.as_ref().is_some_and(|replica| {
            replica.generation == board.generation() && replica.can_reach(board, rect)
        })
    }

    /// Writes `rect` row by row into zeroed `out`. The ages must be ready.
    pub fn read(&self, rect: Rect, out: &mut [u8]) {
        if let Some(replica) = &self.replica {
            replica.planes.read(&replica.block, rect, out);
        }
    }

    /// Returns whether the ages in `rect` are ready. `run` must hold every change to `board`.
    pub fn prepare(
        &mut self,
        board: &Board,
        run: &Run,
        rect: Rect,
        budget: &mut Budget,
    ) -> Result<bool> {
        let now = board.generation();
        let floor = run.grid_since(now);
        self.replica.take_if(|replica| !replica.can_reach(board, rect) || replica.started < floor);
        let replica = match &mut self.replica {
            Some(replica) => replica,
            none => {
                let start = now.saturating_sub(REPLAYED).max(floor);
                let source = match &mut self.shadow {
                    _ if start == now => board,
                    Some(shadow) => match run
                        .seek(shadow, start)
                        .and_then(|()| run.replay(shadow, start, budget))?
                    {
                        true => shadow,
                        false => return Ok(false),
                    },
                    missing => {
                        *missing = Some(Board::new(run.seed(start)?)?);
                        return self.prepare(board, run, rect, budget);
                    }
                };
                none.insert(Replica::new(source, rect, budget)?)
            }
        };
        while replica.generation < now && !budget.is_spent() {
            replica.step(run, budget);
        }
        Ok(replica.generation == now)
    }
}

impl Replica {
    fn new(source: &Board, rect: Rect, budget: &mut Budget) -> Result<Self> {
        let grid = source.grid();
        let block = match source.as_block().filter(|_| grid.is_finite()) {
            Some(block) => block.clone(),
            None => {
                let frame = grid.rect_or(rect.grown(MARGIN));
                let mut block = Dense::new(frame, grid, source.store().memory())?;
                let mut bands = vec![Vec::new(); (frame.height() as usize).div_ceil(16)];
                source.for_each_leaf(frame, &mut |corner, leaf| {
                    for row in [corner.y, corner.y + 15].map(|y| (y - frame.top) >> 4) {
                        bands
                            .get_mut(row as usize)
                            .into_iter()
                            .for_each(|band| band.push((corner, *leaf)));
                    }
                });
                block.load(|rows, visit| {
                    bands[(rows.top - frame.top) as usize / 16]
                        .iter()
                        .for_each(|(corner, leaf)| visit(*corner, leaf));
                });
                block
            }
        };
        budget.spend(block.frame().area() as u64 / 4);
        let (physics, generation) = (source.physics().clone(), source.generation());
        Ok(Self {
            planes: AgePlanes::new(&block, rect.grown(SPARE_AGES / block.frame().width()))?,
            block,
            physics,
            started: generation,
            generation,
        })
    }

    /// Whether stepping on to `board` is quicker than starting again, and leaves `rect` exact.
    fn can_reach(&self, board: &Board, rect: Rect) -> bool {
        let (now, grid) = (board.generation(), board.grid());
        (self.generation..=self.generation + REPLAYED).contains(&now)
            && self.physics.rule().grid == grid
            && self.planes.band().covers(rect)
            && self.block.frame().covers(grid.rect_or(rect.grown((now - self.started) as i64)))
    }

    fn step(&mut self, run: &Run, budget: &mut Budget) {
        budget.spend(
            self.block.step(self.physics.kernel(self.generation)) + self.planes.count(&self.block),
        );
        self.generation += 1;
        match run.keyframe_at(self.generation) {
            Some(Keyframe::Whole(snapshot)) => {
                self.physics = snapshot.physics.clone();
                self.block.load_tree(&snapshot.cells);
                self.planes.reconcile(&self.block);
            }
            Some(Keyframe::Edits { edits, .. }) => {
                edits.iter().for_each(|&(at, alive)| self.planes.set(&mut self.block, at, alive));
            }
            None => {}
        }
    }
}
