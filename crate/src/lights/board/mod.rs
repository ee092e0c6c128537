//! A board's wiring: which lamps each press changes.

mod graph;
mod grid;
mod stencil;

pub use graph::{Graph, Link};
pub use grid::Grid;
pub use stencil::{Neighbourhood, Stencil};

use super::Digits;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Board {
    Grid(Grid),
    Graph(Graph),
}

impl Board {
    /// Holes count as cells.
    pub fn cells(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.cells(),
            Self::Graph(graph) => graph.places.len(),
        }
    }

    pub fn has_lamp(&self, cell: usize) -> bool {
        cell < self.cells() && !self.grid().is_some_and(|grid| grid.holes.get(cell))
    }

    pub fn lamps(&self) -> impl Iterator<Item = usize> {
        (0..self.cells()).filter(|&cell| self.has_lamp(cell))
    }

    pub fn grid(&self) -> Option<&Grid> {
        match self {
            Self::Grid(grid) => Some(grid),
            Self::Graph(_) => None,
        }
    }

    /// Visits the lamps that a press of `cell` advances. On a small torus a lamp may come more than
    /// once, and is advanced each time.
    pub fn for_each_reached(&self, cell: usize, visit: impl FnMut(usize)) {
        match self {
            Self::Grid(grid) => grid.reach(cell).for_each(visit),
            Self::Graph(graph) => graph.reach(cell).for_each(visit),
        }
    }

    pub fn reach(&self, cell: usize) -> Vec<usize> {
        let mut lamps = Vec::new();
        self.for_each_reached(cell, |lamp| lamps.push(lamp));
        lamps
    }

    /// What all of `presses` add to the lamps.
    pub fn effect(&self, presses: &Digits) -> Digits {
        let mut lamps = Digits::zeros(presses.colours(), self.cells());
        for (cell, times) in presses.support() {
            self.for_each_reached(cell, |lamp| lamps.add_at(lamp, times));
        }
        lamps
    }

    /// Whether each press is sure to be changed by the lamps that it changes.
    pub fn is_mutual(&self) -> bool {
        match self {
            Self::Grid(grid) => grid.stencil.is_mutual(),
            Self::Graph(graph) => graph.links.iter().all(|&(from, to)| graph.joins(to, from)),
        }
    }

    /// Whether a deserialised board keeps the invariants.
    pub(super) fn is_well_formed(&self) -> bool {
        match self {
            Self::Grid(grid) => grid.is_well_formed(),
            Self::Graph(graph) => graph.is_well_formed(),
        }
    }
}
