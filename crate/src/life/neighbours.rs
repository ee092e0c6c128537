//! Why a cell will live or die: its neighbours, and the clause of the rule that they meet.

use super::board::Board;
use super::rule::{CENTRE, Neighbourhood, letter_of};
use super::{Point, Rect};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Clause {
    Born,
    StaysDead,
    Survives,
    /// It dies with fewer neighbours than any cell that survives.
    Lonely,
    /// It dies with more.
    Crowded,
    Dies,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
pub struct Inspection {
    pub x: i64,
    pub y: i64,
    /// The 3×3 cells in reading order. Those that the rule does not look at are missing.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "(boolean | undefined)[]"))]
    pub cells: Vec<Option<bool>>,
    pub count: u32,
    /// Hensel's letter for the arrangement, if the rule does more than count.
    pub letter: Option<char>,
    pub clause: Clause,
}

impl Board {
    /// Like [`Board::get`], but a cell just beyond an edge is the one that stands in for it.
    fn get_across_edges(&self, at: Point) -> bool {
        let grid = self.grid();
        if grid.rect().contains(at) {
            self.get(at)
        } else {
            grid.across_edge(at).is_some_and(|at| self.get(at))
        }
    }

    #[inline(never)]
    pub fn inspect(&self, at: Point) -> Inspection {
        let rule = &self.physics().phases()[self.generation() as usize % 2];
        let (mask, around) = (rule.neighbourhood().mask(), Rect::square(at, 1).grown(1));
        let view = around
            .points()
            .fold(0, |view, near| view << 1 | u16::from(self.get_across_edges(near)));
        let count = (view & mask).count_ones();
        let survivors = || {
            (0..512u16)
                .filter(|&view| view & CENTRE != 0 && rule.next(view))
                .map(|view| (view & mask).count_ones())
        };
        let clause = match (view & CENTRE != 0, rule.next(view)) {
            (false, true) => Clause::Born,
            (false, false) => Clause::StaysDead,
            (true, true) => Clause::Survives,
            _ if survivors().min().is_some_and(|fewest| count < fewest) => Clause::Lonely,
            _ if survivors().max().is_some_and(|most| count > most) => Clause::Crowded,
            _ => Clause::Dies,
        };
        let has_letters = rule.neighbourhood() == Neighbourhood::Moore && rule.counts().is_none();
        let cell = |bit: u16| ((mask | CENTRE) >> bit & 1 == 1).then_some(view >> bit & 1 == 1);
        let letter = letter_of(view & mask).filter(|_| has_letters);
        Inspection {
            x: at.x,
            y: at.y,
            cells: (0..9).rev().map(cell).collect(),
            count,
            letter,
            clause,
        }
    }

    /// The cells of `rect`, which must be on the grid, that are about to be born, and to die.
    #[inline(never)]
    pub fn forecast(&self, rect: Rect) -> [Vec<Point>; 2] {
        let (frame, rule) =
            (rect.grown(1), &self.physics().phases()[self.generation() as usize % 2]);
        let index = |at: Point| ((at.y - frame.top) * frame.width() + at.x - frame.left) as usize;
        let mut alive = vec![0; frame.area() as usize];
        self.for_each_cell(rect, |at| alive[index(at)] = 1);
        frame
            .points()
            .filter(|&at| !rect.contains(at))
            .for_each(|at| alive[index(at)] = self.get_across_edges(at).into());
        let mut changes = [Vec::new(), Vec::new()];
        for at in rect.points() {
            let three = |dy| {
                alive[index(at.offset(-1, dy))..][..3].iter().fold(0, |view, cell| view << 1 | cell)
            };
            let view: u16 = three(-1) << 6 | three(0) << 3 | three(1);
            if rule.next(view) != (view & CENTRE != 0) {
                changes[usize::from(view & CENTRE != 0)].push(at);
            }
        }
        changes
    }
}
