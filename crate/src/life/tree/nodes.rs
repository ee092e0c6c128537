//! The arena of leaves and nodes. Each exists once, so comparing ids compares whole squares.

use super::collect::{Collector, Marks};
use super::index::{Entry, Index};
use super::jump::Results;
use super::{MIN_LEVEL, Root};
use crate::life::memory::{Lease, Memory};
use crate::life::{Leaf, mix};
use bytemuck::{Pod, Zeroable, cast, cast_mut, cast_ref};
use std::rc::{Rc, Weak};

pub type Id = u32;
pub const EMPTY: Id = 0;
/// A result that has not been computed.
pub(super) const UNKNOWN: Id = Id::MAX;

/// The arena grows by this many slots at a time, because wasm memory never shrinks and doubling
/// would leave holes.
const CHUNK: usize = 1 << 16;
/// A slot, and its share of an index that has just doubled.
const BYTES_PER_SLOT: usize = size_of::<Node>() + size_of::<Entry>() * 8 / 3;
/// The bit of a hash that tells a leaf from a node.
const LEAF_BIT: u32 = 1 << 31;

/// A slot holds this or a leaf, and never straddles a cache line.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub(super) struct Node {
    pub children: [Id; 4],
    /// The middle of the square, as many generations on as a quarter of its side.
    pub full: Id,
    /// The middle of the square, after the fewer generations that `step` names.
    pub partial: Id,
    pub step: u16,
    pub level: u8,
    /// Set when the node is asked for a second time; the collector keeps such nodes if it can.
    pub reused: u8,
    /// The population, or 0 until it is needed; see `query`.
    pub weight: u32,
}

pub struct Nodes {
    chunks: Vec<Vec<Node>>,
    pub(super) index: Index,
    /// The slots that survived the last collection. Those unmarked from `next_free` on are free.
    pub(super) survivors: Marks,
    pub(super) next_free: usize,
    pub(super) live: usize,
    /// How many slots were ever taken, less those that jumps took.
    pub(super) built: u64,
    /// Work done by growing, for the running jump to pay.
    pub(super) owed: u64,
    pub(super) roots: Vec<Weak<Root>>,
    pub(super) collector: Collector,
    pub(super) results: Results,
    pub(super) lease: Lease,
}

impl Entry {
    pub(super) fn is_node(self) -> bool {
        self.hash & LEAF_BIT == 0
    }
}

#[inline(always)]
pub(super) fn node_hash(children: [Id; 4]) -> u64 {
    let [north, south]: [u64; 2] = cast(children);
    mix(mix(0, north), south) & !u64::from(LEAF_BIT)
}

impl Nodes {
    pub(super) fn new(memory: &Memory) -> Self {
        Self {
            // Slot 0 reads as an empty leaf, and as a node whose children and results are empty.
            chunks: vec![vec![Node::zeroed()]],
            index: Index::new(),
            survivors: Marks::default(),
            next_free: 1,
            live: 0,
            built: 0,
            owed: 0,
            roots: Vec::new(),
            collector: Collector::default(),
            results: Results::default(),
            lease: memory.empty_lease(),
        }
    }

    #[inline(always)]
    pub(super) fn node(&self, id: Id) -> &Node {
        &self.chunks[id as usize / CHUNK][id as usize % CHUNK]
    }

    #[inline(always)]
    pub(super) fn node_mut(&mut self, id: Id) -> &mut Node {
        &mut self.chunks[id as usize / CHUNK][id as usize % CHUNK]
    }

    #[inline(always)]
    pub fn children(&self, id: Id) -> [Id; 4] {
        self.node(id).children
    }

    #[inline(always)]
    pub fn leaf(&self, id: Id) -> &Leaf {
        cast_ref(self.node(id))
    }

    pub(super) fn slots(&self) -> usize {
        (self.chunks.len() - 1) * CHUNK + self.chunks[self.chunks.len() - 1].len()
    }

    /// How many slots the cap allows. A quarter of it is left for the other engines.
    pub(super) fn slot_limit(&self) -> usize {
        let memory = self.lease.memory();
        (memory.cap() / 4 * 3).min(self.lease.bytes() + memory.free()) / BYTES_PER_SLOT
    }

    pub(super) fn bytes_of(slots: usize) -> usize {
        slots * BYTES_PER_SLOT
    }

    /// Whether more nodes would pass the cap. Adding them never fails, so loops must ask.
    pub fn is_full(&self) -> bool {
        self.live >= self.slot_limit()
    }

    #[inline]
    pub fn add_leaf(&mut self, leaf: &Leaf) -> Id {
        if leaf.is_empty() {
            return EMPTY;
        }
        let [a, b, c, d] = leaf.quarters();
        let hash = mix(mix(mix(0, a), b), mix(mix(1, c), d)) | u64::from(LEAF_BIT);
        self.index.find(hash, |id| self.leaf(id).quarters() == [a, b, c, d]).unwrap_or_else(
            |vacancy| {
                let id = self.allocate();
                *cast_mut(self.node_mut(id)) = *leaf;
                self.owed += self.index.insert(vacancy, id) as u64 * 8;
                id
            },
        )
    }

    /// The square of `level` with these children.
    pub fn join(&mut self, children: [Id; 4], level: u8) -> Id {
        self.join_hashed(children, node_hash(children), level)
    }

    #[inline(always)]
    pub(super) fn join_hashed(&mut self, children: [Id; 4], hash: u64, level: u8) -> Id {
        let wanted: [u64; 2] = cast(children);
        if wanted[0] | wanted[1] == 0 {
            return EMPTY;
        }
        match self.index.find(hash, |id| cast::<_, [u64; 2]>(self.children(id)) == wanted) {
            Ok(id) => {
                self.node_mut(id).reused = 1;
                id
            }
            Err(vacancy) => {
                let id = self.allocate();
                *self.node_mut(id) = Node { children, full: UNKNOWN, level, ..Node::zeroed() };
                self.owed += self.index.insert(vacancy, id) as u64 * 8;
                id
            }
        }
    }

    #[inline]
    fn allocate(&mut self) -> Id {
        self.live += 1;
        self.built += 1;
        let id = self.survivors.next_unmarked(self.next_free);
        self.next_free = id + 1;
        match self.chunks.get_mut(id / CHUNK) {
            Some(chunk) if id % CHUNK < chunk.len() => {}
            _ => self.grow(),
        }
        id as Id
    }

    /// The first chunk doubles, so that a small pattern takes little memory.
    #[cold]
    fn grow(&mut self) {
        match &mut self.chunks[..] {
            [first] if first.len() < CHUNK => {
                first.resize((first.len() * 4).min(CHUNK), Node::zeroed())
            }
            _ => self.chunks.push(vec![Node::zeroed(); CHUNK]),
        }
        self.lease.record(self.slots() * size_of::<Node>() + self.index.bytes());
    }

    pub(super) fn add_root(&mut self, root: &Rc<Root>) {
        if self.roots.len() == self.roots.capacity() {
            self.roots.retain(|root| root.strong_count() > 0);
            self.roots.reserve(self.roots.len());
        }
        self.roots.push(Rc::downgrade(root));
    }

    /// The square one level up that has this one in its middle.
    pub(super) fn surrounded(&mut self, id: Id, level: u8) -> Id {
        let mut children = self.children(id);
        for (quarter, child) in children.iter_mut().enumerate() {
            let mut inner = [EMPTY; 4];
            inner[3 - quarter] = *child;
            *child = self.join(inner, level);
        }
        self.join(children, level + 1)
    }

    /// The smallest square around the same centre that holds the same cells.
    pub(super) fn trimmed(&mut self, mut id: Id, mut level: u8) -> (Id, u8) {
        while level > MIN_LEVEL {
            let quarters = self.children(id).map(|child| self.children(child));
            if (0..16).any(|at| at / 4 + at % 4 != 3 && quarters[at / 4][at % 4] != EMPTY) {
                break;
            }
            level -= 1;
            id = self.join(std::array::from_fn(|quarter| quarters[quarter][3 - quarter]), level);
        }
        (id, level)
    }
}
