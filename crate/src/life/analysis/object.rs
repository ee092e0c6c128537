//! Something that repeats when it is alone on the plane, perhaps moved.

use super::{CELL_WORK, bounds, points, step};
use crate::job::Meter;
use crate::life::board::Board;
use crate::life::{Point, Rect, Result};
use std::rc::Rc;

/// The most cells that the phases of one object may have together.
const MAX_PHASE_CELLS: u128 = 1 << 21;

/// One period of a pattern that repeats.
pub struct Motion {
    /// The cells of each generation, in order, from the top left corner of the first.
    pub phases: Vec<Vec<Point>>,
    /// How far it moves in a period.
    pub shift: Point,
}

impl Motion {
    /// Steps `board` until it first has the same shape again, if that is within `max_period`.
    pub async fn find(board: &Board, max_period: u64, meter: &Meter) -> Result<Option<Self>> {
        let (start, population, mut runner) = (points(board), board.population(), board.clone());
        let Some(&first) = start.first() else { return Ok(None) };
        let (period, shift) = loop {
            step(&mut runner, meter).await?;
            meter.spend(runner.snapshot_work() / 20).await;
            let (period, now) = (runner.generation() - board.generation(), runner.population());
            if now == population && !(board.physics().alternates() && period % 2 == 1) {
                let cells = points(&runner);
                meter.spend(cells.len() as u64 * CELL_WORK * 2).await;
                if cells.iter().zip(&start).all(|(&cell, &was)| cell - cells[0] == was - first) {
                    break (period, cells[0] - first);
                }
            }
            if period >= max_period || now == 0 || u128::from(period) * now > MAX_PHASE_CELLS {
                return Ok(None);
            }
        };
        // Most searches fail, so the phases are listed only now.
        let corner = bounds(&start).corner();
        let (mut phases, mut runner) = (vec![start], board.clone());
        for _ in 1..period {
            step(&mut runner, meter).await?;
            phases.push(points(&runner));
            meter.spend(population as u64 * CELL_WORK * 2).await;
        }
        phases.iter_mut().flatten().for_each(|at| *at = *at - corner);
        Ok(Some(Self { phases, shift }))
    }

    pub fn period(&self) -> u64 {
        self.phases.len() as u64
    }

    pub fn moves(&self) -> bool {
        self.shift != Point::ORIGIN
    }
}

pub struct Object {
    pub motion: Motion,
    /// Its name in Catagolue's notation.
    pub apgcode: String,
    /// Its name in the library, if it is there.
    pub name: Option<&'static str>,
    /// The same for every phase and orientation, however large.
    pub key: u64,
}

/// An object whose first phase has its corner at `corner` in `generation`.
#[derive(Clone)]
pub struct Placed {
    pub object: Rc<Object>,
    pub corner: Point,
    pub generation: u64,
}

impl Placed {
    /// Its cells in any generation, had it always been alone, and how far they are to be moved.
    pub fn at(&self, generation: u64) -> (&[Point], Point) {
        let Motion { phases, shift } = &self.object.motion;
        let (later, period) = (generation as i64 - self.generation as i64, phases.len() as i64);
        let periods = later.div_euclid(period);
        (
            &phases[later.rem_euclid(period) as usize],
            self.corner.offset(shift.x * periods, shift.y * periods),
        )
    }

    pub fn bounds_at(&self, generation: u64) -> Rect {
        let (cells, offset) = self.at(generation);
        bounds(cells).moved(offset)
    }
}
