//! One round of iterative deepening (IDA*): is there a solution of exactly this length?
//!
//! The search is depth-first, but takes a batch of nodes from its stack at a time and keeps or drops
//! each child without a branch. So the table lookups overlap, and it can stop after any batch.

use super::{Guide, estimate::Reading, routes::Turn};
use crate::{
    budget::Budget,
    sliding::{Direction, Position},
};
use std::rc::Rc;

const BATCH: usize = 64;
/// A node remembers only its first moves. The rest are found again, at a small fraction of the cost.
const REMEMBERED: u8 = 32;

#[derive(Clone, Copy, Default)]
struct Node {
    opening: u64,
    readings: [Reading; 2],
    state: u16,
    moves_left: u8,
    depth: u8,
}

pub enum Outcome {
    /// The first moves of a solution, or all of them.
    Opening(Vec<Direction>),
    TooShort,
}

pub struct Probe {
    guide: Rc<Guide>,
    stack: Vec<Node>,
    height: usize,
}

impl Probe {
    /// No solution may be shorter than `length`, which is at least 1 and has the right parity.
    pub fn new(guide: Rc<Guide>, position: &Position, length: u8) -> Self {
        let readings = guide.estimates.each_ref().map(|estimate| estimate.read(position));
        let root = Node {
            readings,
            state: position.blank() as u16,
            moves_left: length,
            ..Node::default()
        };
        Self { guide, stack: vec![root], height: 1 }
    }

    pub fn uses(&self, guide: &Rc<Guide>) -> bool {
        Rc::ptr_eq(&self.guide, guide)
    }

    pub fn resume(&mut self, budget: &mut Budget) -> Option<Outcome> {
        while !budget.is_spent() {
            if self.height == 0 {
                return Some(Outcome::TooShort);
            }
            if let Some(Node { opening, depth, .. }) = self.expand_batch(budget) {
                let moves = (0..depth.min(REMEMBERED))
                    .map(|at| Direction::ALL[(opening >> (2 * at)) as usize & 3]);
                return Some(Outcome::Opening(moves.collect()));
            }
        }
        None
    }

    /// Returns a node that is solved, if it meets one.
    fn expand_batch(&mut self, budget: &mut Budget) -> Option<Node> {
        let Guide { estimates: [first, second], automaton } = &*self.guide;
        let floor = self.height.saturating_sub(BATCH);
        if self.stack.len() < floor + 6 * BATCH {
            self.stack.resize(floor + 12 * BATCH, Node::default());
        }
        let mut parents = [Node::default(); BATCH];
        let mut edges: [(u8, Turn); 4 * BATCH] = [(0, automaton[0].turns[0]); 4 * BATCH];
        let mut count = 0;
        for (at, &node) in self.stack[floor..self.height].iter().enumerate() {
            if node.moves_left == 0 {
                return Some(node);
            }
            let choices = &automaton[usize::from(node.state)];
            parents[at] = node;
            edges[count..count + 4].copy_from_slice(&choices.turns.map(|turn| (at as u8, turn)));
            count += usize::from(choices.count);
        }
        let (children, mut kept) = (&mut self.stack[floor..][..4 * BATCH], 0);
        for &(at, Turn { next, from, to, direction }) in &edges[..count] {
            let Node { opening, readings: [a, b], moves_left, depth, .. } =
                parents[usize::from(at) % BATCH];
            let readings = [first.moved(a, from, to), second.moved(b, from, to)];
            let remembered = if depth < REMEMBERED { (direction as u64) << (2 * depth) } else { 0 };
            let (opening, moves_left) = (opening | remembered, moves_left - 1);
            children[kept % (4 * BATCH)] =
                Node { opening, readings, state: next, moves_left, depth: depth + 1 };
            kept += usize::from(readings[0].total.max(readings[1].total) <= moves_left);
        }
        self.height = floor + kept;
        budget.spend(100 + 10 * count as u64);
        None
    }
}
