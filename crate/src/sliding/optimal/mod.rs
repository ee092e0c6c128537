//! The fewest moves, on boards of up to 16 cells: iterative deepening, guided by pattern tables.
//!
//! Nothing is downloaded. Small tables are built first. Large ones are built once searching has cost
//! as much as they would, so that at most half the work is ever wasted.

mod estimate;
mod pattern;
mod probe;
mod routes;

pub(super) use probe::{Outcome, Probe};

use super::{Position, Shape};
use crate::{budget::Budget, job::Job};
use estimate::Estimate;
use routes::Choices;
use std::rc::Rc;

/// About the work of building the large tables.
const LARGE_COST: u64 = 1_200_000_000;

pub(super) struct Guide {
    estimates: [Estimate; 2],
    automaton: Vec<Choices>,
}

impl Guide {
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
    guide: Option<Rc<Guide>>,
    building: Option<Job<Guide>>,
    /// The work done with the small tables, or `None` once the large are on their way.
    searched: Option<u64>,
}

impl Tables {
    pub fn can_serve(shape: Shape) -> bool {
        shape.cells() <= 16
    }

    pub fn are_ready(&self, shape: Shape) -> bool {
        !Self::can_serve(shape) || self.shape == Some(shape) && self.building.is_none()
    }

    /// Builds what is due, and returns whether that is done.
    pub fn prepare(&mut self, shape: Shape, budget: &mut Budget) -> bool {
        if self.are_ready(shape) {
            return true;
        }
        if self.shape != Some(shape) {
            let building = Job::new(async move |meter| {
                let small = Estimate::build(shape, 5, &meter).await;
                let estimates = [small.mirrored().unwrap_or_else(|| small.clone()), small];
                Guide { estimates, automaton: routes::automaton(shape, &meter).await }
            });
            *self = Self {
                shape: Some(shape),
                guide: None,
                building: Some(building),
                searched: Some(0),
            };
        }
        if let Some(guide) = self.building.as_mut().and_then(|job| job.resume(budget)) {
            (self.guide, self.building) = (Some(Rc::new(guide)), None);
        }
        self.building.is_none()
    }

    /// Builds the large tables now, for a caller with many positions to solve.
    pub fn prepare_fully(&mut self, shape: Shape) {
        for _ in 0..2 {
            while !self.prepare(shape, &mut Budget::milliseconds(1)) {}
            self.charge(LARGE_COST);
        }
    }

    pub(super) fn guide(&self) -> Option<&Rc<Guide>> {
        self.guide.as_ref()
    }

    /// Notes some searching, and returns whether that has made the large tables due.
    pub(super) fn charge(&mut self, work: u64) -> bool {
        self.searched = self.searched.map(|searched| searched + work);
        let is_due = self.searched.take_if(|searched| *searched >= LARGE_COST).is_some();
        let shape = self.shape.filter(|shape| is_due && shape.cells() > 12);
        let (Some(shape), Some(small)) = (shape, self.guide.clone()) else { return false };
        self.building = Some(Job::new(async move |meter| {
            let large = Estimate::build(shape, 6, &meter).await;
            let estimates = [large.mirrored().unwrap_or_else(|| small.estimates[0].clone()), large];
            Guide { estimates, automaton: small.automaton.clone() }
        }));
        true
    }
}
