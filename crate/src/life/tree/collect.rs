//! Garbage collection: mark and sweep, in resumable steps.
//!
//! It keeps every tree, and the results that a suspended jump has pinned; without those a jump
//! under a tight cap could start over for ever. While there is room it then keeps the nodes that
//! were reused since the last collection, with their results, as those are the likeliest to be
//! wanted again. Nodes never move.

use super::index::{Kind, SHARDS};
use super::nodes::{EMPTY, Id, Nodes, QUEUED, UNKNOWN};
use super::{Store, Tree};
use crate::budget::Budget;
use crate::life::Leaf;

const WORK_PER_NODE: u64 = 30;

/// A set of ids.
#[derive(Default)]
pub(super) struct Marks {
    bits: Vec<u64>,
    count: usize,
    /// Marked nodes whose children are still to be marked.
    frontier: Vec<Id>,
}

impl Marks {
    fn for_all(nodes: &Nodes) -> Self {
        let mut bits = vec![0; nodes.slots().div_ceil(64)];
        bits[0] = 1 << EMPTY;
        Self { bits, ..Self::default() }
    }

    fn has(&self, id: Id) -> bool {
        self.bits.get(id as usize / 64).is_some_and(|word| word >> (id % 64) & 1 == 1)
    }

    #[inline]
    pub fn next_unmarked(&self, mut from: usize) -> usize {
        while let Some(word) = self.bits.get(from / 64) {
            match !word >> (from % 64) {
                0 => from = (from / 64 + 1) * 64,
                free => return from + free.trailing_zeros() as usize,
            }
        }
        from
    }

    fn add(&mut self, id: Id, level: u8) {
        if id < QUEUED && !self.has(id) {
            self.bits[id as usize / 64] |= 1 << (id % 64);
            self.count += 1;
            if level > Leaf::LEVEL {
                self.frontier.push(id);
            }
        }
    }

    fn add_with_results(&mut self, nodes: &Nodes, id: Id) {
        let node = nodes.node(id);
        self.add(id, node.level);
        self.add(node.full, node.level.saturating_sub(1));
        self.add(node.partial, node.level.saturating_sub(1));
    }

    /// Marks all that is below the marked nodes, and returns whether it finished.
    fn descend(&mut self, nodes: &Nodes, budget: &mut Budget) -> bool {
        while !budget.is_spent() {
            let Some(id) = self.frontier.pop() else { return true };
            let node = nodes.node(id);
            node.children.iter().for_each(|&child| self.add(child, node.level - 1));
            budget.spend(WORK_PER_NODE);
        }
        false
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Idle,
    MarkingTrees,
    MarkingReused {
        shard: usize,
    },
    Sweeping {
        shard: usize,
    },
}

#[derive(Default)]
pub(super) struct Collector {
    phase: Phase,
    marks: Marks,
    /// How many slots may survive before reused nodes are let go.
    quota: usize,
    /// How many slots the last collection could not have freed.
    pub essential: usize,
}

impl Nodes {
    pub(super) fn start_collection(&mut self) {
        let mut marks = Marks::for_all(self);
        for root in self.roots.iter().filter_map(|root| root.upgrade()) {
            marks.add(root.id, root.level);
        }
        self.jumper.pinned().for_each(|id| marks.add_with_results(self, id));
        self.collector.quota = self.live.min(self.slot_limit()) / 2;
        (self.collector.marks, self.collector.phase) = (marks, Phase::MarkingTrees);
    }

    pub(super) fn finish_collection(&mut self) {
        let mut unlimited = Budget::UNLIMITED;
        self.resume_collection(&mut unlimited);
    }

    /// Returns whether no collection is under way any more.
    #[inline]
    pub(super) fn resume_collection(&mut self, budget: &mut Budget) -> bool {
        while self.collector.phase != Phase::Idle && !budget.is_spent() {
            let mut marks = std::mem::take(&mut self.collector.marks);
            if marks.descend(self, budget) {
                self.collector.phase = self.next_phase(&mut marks, budget);
            }
            self.collector.marks = marks;
        }
        self.collector.phase == Phase::Idle
    }

    fn next_phase(&mut self, marks: &mut Marks, budget: &mut Budget) -> Phase {
        match self.collector.phase {
            Phase::MarkingTrees => {
                self.collector.essential = marks.count;
                Phase::MarkingReused { shard: 0 }
            }
            Phase::MarkingReused { shard }
                if shard < SHARDS && marks.count < self.collector.quota =>
            {
                for id in self.index.ids(shard, Kind::Node) {
                    if self.node(id).reused != 0 {
                        marks.add_with_results(self, id);
                    }
                    budget.spend(WORK_PER_NODE / 2);
                }
                Phase::MarkingReused { shard: shard + 1 }
            }
            Phase::MarkingReused { .. } => Phase::Sweeping { shard: 0 },
            Phase::Sweeping { shard } if shard < SHARDS => {
                budget.spend(self.rebuild_shard(shard, 1, &|id| marks.has(id)));
                for id in self.index.ids(shard, Kind::Node) {
                    let node = self.node_mut(id);
                    node.reused = 0;
                    if node.full != QUEUED && !marks.has(node.full) {
                        node.full = UNKNOWN;
                    }
                    if node.partial != QUEUED && !marks.has(node.partial) {
                        (node.partial, node.step) = (EMPTY, 0);
                    }
                }

                Phase::Sweeping { shard: shard + 1 }
            }
            Phase::Sweeping { .. } | Phase::Idle => {
                (self.live, self.next_free) = (marks.count, 1);
                self.survivors = std::mem::take(marks);
                Phase::Idle
            }
        }
    }
}

impl Store {
    /// Frees what no tree and no likely jump needs.
    pub fn collect(&self) {
        let mut nodes = self.write();
        nodes.start_collection();
        nodes.finish_collection();
    }

    /// The bytes that the nodes take, garbage included.
    pub fn bytes(&self) -> usize {
        Nodes::bytes_of(self.read().live)
    }

    /// The bytes of all the nodes that were ever added other than by jumping.
    pub fn bytes_built(&self) -> u64 {
        self.read().built * Nodes::bytes_of(1) as u64
    }

    /// Whether the nodes have ever taken all the room that the present cap allows.
    pub fn has_filled(&self) -> bool {
        self.read().slots() >= self.read().slot_limit()
    }

    pub fn scale(&self) -> Scale {
        Scale(Marks::for_all(&self.read()))
    }
}

/// Weighs trees together, counting what they share once. No node may be added while it is in use.
pub struct Scale(Marks);

impl Scale {
    /// The bytes of all the trees added so far.
    pub fn add(&mut self, tree: &Tree) -> usize {
        let mut unlimited = Budget::UNLIMITED;
        self.0.add(tree.root.id, tree.root.level);
        self.0.descend(&tree.store.read(), &mut unlimited);
        Nodes::bytes_of(self.0.count)
    }
}
