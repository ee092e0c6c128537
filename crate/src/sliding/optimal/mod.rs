//! The fewest moves, on boards of up to 16 cells: iterative deepening, guided by pattern tables.
//!
//! Nothing is downloaded: the tables are built in a moment. Groups of six tiles instead of five search
//! only half as fast again, and take three seconds and 96 MB to build, so they do not pay.

mod estimate;
mod pattern;
mod probe;
mod routes;

pub(super) use probe::{Outcome, Probe};

use super::{Position, Shape};
use crate::{
    budget::Budget,
    job::{Job, Meter},
};
use estimate::{Cut, Estimate};
use routes::Choices;
use std::rc::Rc;

pub(super) struct Guide {
    estimates: [Estimate; 2],
    automaton: Vec<Choices>,
}

impl Guide {
    async fn build(shape: Shape, meter: Meter) -> Self {
        let automaton = routes::automaton(shape, &meter).await;
        let first = Estimate::build(shape, Cut::Across, &meter).await;
        let second = match first.mirrored() {
            Some(mirrored) => mirrored,
            None => Estimate::build(shape, Cut::Along, &meter).await,
        };
        Self { estimates: [first, second], automaton }
    }

    pub(super) fn lower_bound(&self, position: &Position) -> usize {
        self.estimates
            .iter()
            .map(|estimate| estimate.read(position).total.into())
            .fold(0, usize::max)
    }
}

/// The tables for one shape at a time, which any number of searches can share.
#[derive(Default)]
pub struct Tables {
    shape: Option<Shape>,
    building: Option<Job<Guide>>,
    guide: Option<Rc<Guide>>,
}

impl Tables {
    pub fn can_serve(shape: Shape) -> bool {
        shape.cells() <= 16
    }

    pub(super) fn are_due(&self, shape: Shape) -> bool {
        Self::can_serve(shape) && (self.shape != Some(shape) || self.guide.is_none())
    }

    /// Goes on building the tables for a shape that can be served, and gives them once they are ready.
    pub(super) fn prepare(&mut self, shape: Shape, budget: &mut Budget) -> Option<&Rc<Guide>> {
        if self.shape != Some(shape) {
            let building = Some(Job::new(|meter| Guide::build(shape, meter)));
            *self = Self { shape: Some(shape), building, guide: None };
        }
        if let Some(guide) = self.building.as_mut().and_then(|job| job.resume(budget)) {
            (self.guide, self.building) = (Some(Rc::new(guide)), None);
        }
        self.guide.as_ref()
    }
}
