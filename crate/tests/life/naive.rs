//! The reference: one cell at a time, with its own idea of edges and of counting.

use lampglider::life::{Axis, Edges, Point, Rect, Rule};
use std::collections::{BTreeMap, BTreeSet};

/// Each stored cell with its age. Under B0 on an endless grid, those that differ from `background`.
#[derive(Clone, Debug, PartialEq)]
pub struct Naive {
    pub rule: Rule,
    pub ages: BTreeMap<Point, u8>,
    pub generation: u64,
}

impl Naive {
    pub fn new(rule: Rule, cells: impl IntoIterator<Item = Point>) -> Self {
        Self { rule, ages: cells.into_iter().map(|at| (at, 1)).collect(), generation: 0 }
    }

    pub fn cells(&self) -> BTreeSet<Point> {
        self.ages.keys().copied().collect()
    }

    pub fn set(&mut self, at: Point, alive: bool) {
        if alive {
            self.ages.entry(at).or_insert(1);
        } else {
            self.ages.remove(&at);
        }
    }

    fn background(&self, generation: u64) -> bool {
        let transitions = self.rule.transitions;
        transitions.next(0)
            && !self.rule.grid.is_finite()
            && (transitions.next(511) || generation % 2 == 1)
    }

    /// From the diagrams in Golly's help, but with a Klein bottle shifted as Golly really does.
    fn joined(&self, Point { x, y }: Point) -> Option<Point> {
        let grid = self.rule.grid;
        let (w, h) = (i64::from(grid.width), i64::from(grid.height));
        let (off_x, off_y) = (w > 0 && !(0..w).contains(&x), h > 0 && !(0..h).contains(&y));
        let (x, y) = match grid.edges {
            _ if !off_x && !off_y => (x, y),
            Edges::Infinite | Edges::Walls => return None,
            Edges::Torus { shift: Some((Axis::Horizontal, by)) } if off_y => {
                (x + y.signum() * i64::from(by), y)
            }
            Edges::Torus { shift: Some((Axis::Vertical, by)) } if off_x => {
                (x, y + x.signum() * i64::from(by))
            }
            Edges::Klein { twisted: Axis::Horizontal, shifted } if off_y => {
                (w - 1 - x - i64::from(shifted), y)
            }
            Edges::Klein { twisted: Axis::Vertical, shifted } if off_x => {
                (x, h - 1 - y - i64::from(shifted))
            }
            Edges::Torus { .. } | Edges::Klein { .. } => (x, y),
            _ if off_x && off_y => (x.clamp(0, w - 1), y.clamp(0, h - 1)),
            Edges::CrossSurface if off_x => (x, h - 1 - y),
            Edges::CrossSurface => (w - 1 - x, y),
            Edges::Sphere if off_x => (y, if x < 0 { 0 } else { h - 1 }),
            Edges::Sphere => (if y < 0 { 0 } else { w - 1 }, x),
        };
        let wrap = |at: i64, side: i64| if side > 0 { at.rem_euclid(side) } else { at };
        Some(Point::new(wrap(x, w), wrap(y, h)))
    }

    pub fn step(&mut self) {
        let around = |at: Point| Rect::square(at, 1).grown(1).points();
        let candidates: BTreeSet<Point> = if self.rule.grid.is_finite() {
            self.rule.grid.rect().points().collect()
        } else {
            self.ages.keys().flat_map(|&at| around(at)).filter_map(|at| self.joined(at)).collect()
        };
        let (before, after) =
            (self.background(self.generation), self.background(self.generation + 1));
        let alive =
            |at: Point| self.joined(at).is_some_and(|at| self.ages.contains_key(&at)) != before;
        let next = |at: Point| {
            self.rule
                .transitions
                .next(around(at).fold(0, |view, at| view << 1 | u16::from(alive(at))))
        };
        let age = |at: Point| self.ages.get(&at).map_or(1, |age| (age + 1).min(64));
        self.ages = candidates
            .into_iter()
            .filter(|&at| next(at) != after)
            .map(|at| (at, age(at)))
            .collect();
        self.generation += 1;
    }

    pub fn advance(&mut self, generations: u64) {
        (0..generations).for_each(|_| self.step());
    }
}
