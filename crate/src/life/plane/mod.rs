//! The infinite plane.

mod square;

pub use square::step_square;

use super::kernel::Physics;
use super::tree::{Jump, Tree};
use super::{Leaf, Point, Rect, Result};
use crate::budget::Budget;

#[derive(Clone)]
pub struct Plane {
    cells: Tree,
}

impl Plane {
    pub fn new(cells: Tree) -> Self {
        Self { cells }
    }

    pub fn get(&self, at: Point) -> bool {
        self.cells.get(at)
    }

    pub fn set(&mut self, at: Point, alive: bool) -> Result<()> {
        self.cells = self.cells.with_cell(at, alive);
        Ok(())
    }

    pub fn population(&self) -> u128 {
        self.cells.population()
    }

    pub fn fingerprint(&self) -> u64 {
        self.cells.fingerprint()
    }

    pub fn for_each_leaf(&self, within: Rect, visit: &mut dyn FnMut(Point, &Leaf)) {
        self.cells.for_each_leaf(within, visit);
    }

    pub fn as_tree(&self) -> Option<&Tree> {
        Some(&self.cells)
    }

    pub fn alignment(&self) -> Point {
        self.cells.centre()
    }

    pub fn advance(
        &mut self,
        physics: &Physics,
        generation: &mut u64,
        goal: u64,
        budget: &mut Budget,
    ) -> Result<()> {
        while *generation < goal && !budget.is_spent() {
            let odd = physics.alternates() && *generation % 2 == 1;
            let generations = if odd { 1 } else { goal - *generation };
            if let Jump::Landed(cells) =
                self.cells.jump(physics, *generation, generations, budget)?
            {
                self.cells = cells;
                *generation += generations;
            }
        }
        Ok(())
    }
}
