//! Gosper's HashLife, for any number of generations in one pass.
//!
//! The middle half of a square of side s is decided for s/4 generations by the square alone. That
//! *result* is remembered in the node, so a square that recurs anywhere in space or time is
//! computed once. It is built in two halves: nine overlapping half-size squares are advanced, then
//! the four squares that their results make.
//!
//! For a jump of n generations, each level needs at most two kinds of result: the full one, and
//! one for what is left of n. A node has room for both.
//!
//! A jump suspends by unwinding, and resumes by starting again from the root: all that it had
//! finished is remembered, so that costs one walk down the tree.

use super::index::SHARDS;
use super::leap::{leap, middle_of};
use super::nodes::{EMPTY, Id, Nodes, UNKNOWN, node_hash};
use super::{MIN_LEVEL, Tree};
use crate::budget::Budget;
use crate::life::kernel::Physics;
use crate::life::{Result, Transitions};
use hashbrown::HashMap;

const WORK_PER_NODE: u64 = 150;
const WORK_PER_LEAP: u64 = 130;

/// What the remembered results mean.
#[derive(Default)]
pub(super) struct Results {
    rule: Option<[Transitions; 2]>,
    /// A short name, from 1, for each partial step: its generations, and whether it starts at an
    /// odd generation of an alternating rule.
    steps: HashMap<(u64, bool), u16>,
}

/// How a jump ended.
pub enum Jump {
    Landed(Tree),
    /// The budget ran out, with roughly this share of the work done.
    #[expect(dead_code)]
    Suspended(f32),
}

struct Jumper<'a> {
    nodes: &'a mut Nodes,
    physics: &'a Physics,
    budget: &'a mut Budget,
    from: u64,
    slot_limit: usize,
    /// For each level, the generations of its partial results and their name.
    partial: Vec<(u64, u16)>,
    progress: f32,
}

impl Tree {
    /// The pattern `generations` after generation `from`. Under an alternating rule, a jump from
    /// an odd generation must be shorter than 8, since full results all start at even ones.
    pub fn jump(
        &self,
        physics: &Physics,
        from: u64,
        generations: u64,
        budget: &mut Budget,
    ) -> Result<Jump> {
        let mut nodes = self.store.nodes.borrow_mut();
        let mut collected = !nodes.resume_collection(&mut Budget::units(0));
        let mut progress = 0.0;
        let (id, level) = loop {
            if !nodes.resume_collection(budget) {
                return Ok(Jump::Suspended(progress));
            }
            let slot_limit = nodes.slot_limit();
            if collected && nodes.collector.essential > slot_limit / 8 * 7 {
                nodes.collector.pinned.clear();
                return Err(self.store.memory.exhausted());
            }
            nodes.collector.pinned.clear();
            // The pattern must stay inside the root's middle half, however fast it spreads.
            let (mut id, mut level) = (self.root.id, self.root.level);
            while level < self.root.level + 2 || 1 << (level - 3) < generations {
                (id, level) = (nodes.surrounded(id, level), level + 1);
            }
            let partial = nodes.plan(physics, level, generations, from);
            let nodes = &mut *nodes;
            let mut jumper =
                Jumper { nodes, physics, budget, from, slot_limit, partial, progress: 0.0 };
            let built = jumper.nodes.built;
            let result = jumper.result::<false>(id, level);
            (progress, nodes.built) = (jumper.progress, built);
            if result != UNKNOWN {
                break (result, level - 1);
            }
            collected = nodes.live >= slot_limit;
            if collected {
                nodes.start_collection();
            } else {
                return Ok(Jump::Suspended(progress));
            }
        };
        drop(nodes);
        Ok(Jump::Landed(Self::checked(&self.store, id, level, self.centre)?))
    }
}

impl Nodes {
    /// Makes the remembered results those of `physics`, and names each level's partial step.
    fn plan(
        &mut self,
        physics: &Physics,
        top: u8,
        mut generations: u64,
        from: u64,
    ) -> Vec<(u64, u16)> {
        let rule = Some(*physics.phases());
        if self.results.rule != rule || self.results.steps.len() > usize::from(u16::MAX - 256) {
            if self.results.rule.is_some() {
                self.forget_results();
            }
            self.results = Results { rule, steps: HashMap::new() };
        }
        let odd = physics.alternates() && from % 2 == 1;
        let mut partial = vec![(0, 0); usize::from(top) + 1];
        for level in (MIN_LEVEL..=top).rev() {
            let unused = self.results.steps.len() as u16 + 1;
            let name = *self.results.steps.entry((generations, odd)).or_insert(unused);
            partial[usize::from(level)] = (generations, name);
            if generations > 1 << (level - 3) {
                generations -= 1 << (level - 3);
            }
        }
        partial
    }

    fn forget_results(&mut self) {
        for shard in 0..SHARDS {
            for id in self.nodes_of_shard(shard) {
                let node = self.node_mut(id);
                (node.full, node.partial, node.step) = (UNKNOWN, EMPTY, 0);
            }
        }
    }
}

impl Jumper<'_> {
    /// A node's full or partial result, or `UNKNOWN` if the jump must suspend.
    #[inline(always)]
    fn result<const FULL: bool>(&mut self, id: Id, level: u8) -> Id {
        let node = self.nodes.node(id);
        if FULL {
            if node.full != UNKNOWN { node.full } else { self.compute::<true>(id, level) }
        } else if id == EMPTY || node.step == self.partial[usize::from(level)].1 {
            node.partial
        } else {
            self.compute::<false>(id, level)
        }
    }

    fn compute<const FULL: bool>(&mut self, id: Id, level: u8) -> Id {
        let (generations, step) = if FULL { (8, 0) } else { self.partial[usize::from(level)] };
        let result = if !FULL && generations == 1 << (level - 2) {
            self.result::<true>(id, level)
        } else if level == MIN_LEVEL {
            self.budget.spend(WORK_PER_LEAP);
            let leaves = self.nodes.children(id).map(|leaf| self.nodes.leaf(leaf));
            let leaf = leap(self.physics, leaves, self.from, generations as u32);
            self.nodes.add_leaf(&leaf)
        } else if self.budget.is_spent() || self.nodes.live >= self.slot_limit {
            UNKNOWN
        } else if FULL {
            self.in_two_halves::<true>(id, level)
        } else if generations > 1 << (level - 3) {
            self.in_two_halves::<false>(id, level)
        } else {
            self.in_one_half(id, level)
        };
        if result != UNKNOWN {
            let node = self.nodes.node_mut(id);
            if FULL { node.full = result } else { (node.partial, node.step) = (result, step) }
        }
        result
    }

    /// A full first half, then a full or partial second half.
    fn in_two_halves<const FULL: bool>(&mut self, id: Id, level: u8) -> Id {
        let nine = self.nine_squares(id, level);
        let Some(halfway) = self.results::<9, true>(nine, level - 1, 0) else { return UNKNOWN };
        let four = self.join_all(overlapping_four(halfway), level - 1);
        let Some(quarters) = self.results::<4, FULL>(four, level - 1, 9) else {
            self.nodes.collector.pinned.extend(nine);
            return UNKNOWN;
        };
        self.finish(quarters, level - 1)
    }

    /// The generations all fit in the first half, so the second only takes middles.
    fn in_one_half(&mut self, id: Id, level: u8) -> Id {
        let nine = self.nine_squares(id, level);
        let Some(advanced) = self.results::<9, false>(nine, level - 1, 0) else { return UNKNOWN };
        let quarters = overlapping_four(advanced).map(|square| {
            if level == MIN_LEVEL + 1 {
                let leaf = middle_of(square.map(|leaf| self.nodes.leaf(leaf)));
                self.nodes.add_leaf(&leaf)
            } else {
                let inner = std::array::from_fn(|at| self.nodes.children(square[at])[3 - at]);
                self.nodes.join(inner, level - 2)
            }
        });
        self.finish(quarters, level - 1)
    }

    #[inline(always)]
    fn finish(&mut self, quarters: [Id; 4], level: u8) -> Id {
        self.budget.spend(WORK_PER_NODE + std::mem::take(&mut self.nodes.owed));
        self.nodes.join(quarters, level)
    }

    #[inline(always)]
    fn nine_squares(&mut self, id: Id, level: u8) -> [Id; 9] {
        let quarters = self.nodes.children(id);
        let [nw, ne, sw, se] = quarters.map(|quarter| self.nodes.children(quarter));
        let between = [
            [nw[1], ne[0], nw[3], ne[2]],
            [nw[2], nw[3], sw[0], sw[1]],
            [nw[3], ne[2], sw[1], se[0]],
            [ne[2], ne[3], se[0], se[1]],
            [sw[1], se[0], sw[3], se[2]],
        ];
        let [north, west, middle, east, south] = self.join_all(between, level - 1);
        [quarters[0], north, quarters[1], west, middle, east, quarters[2], south, quarters[3]]
    }

    #[inline(always)]
    fn join_all<const N: usize>(&mut self, squares: [[Id; 4]; N], level: u8) -> [Id; N] {
        let hashes = squares.map(node_hash);
        std::hint::black_box(hashes.iter().fold(0, |all, &hash| all ^ self.nodes.index.peek(hash)));
        let mut ids = [EMPTY; N];
        for at in 0..N {
            ids[at] = self.nodes.join_hashed(squares[at], hashes[at], level);
        }
        ids
    }

    /// `done` of this node's thirteen results came before these.
    #[inline(always)]
    fn results<const N: usize, const FULL: bool>(
        &mut self,
        ids: [Id; N],
        level: u8,
        done: usize,
    ) -> Option<[Id; N]> {
        let mut results = [EMPTY; N];
        for at in 0..N {
            results[at] = self.result::<FULL>(ids[at], level);
            if results[at] == UNKNOWN {
                self.nodes.collector.pinned.extend(ids);
                self.progress = ((done + at) as f32 + self.progress) / 13.0;
                return None;
            }
        }
        Some(results)
    }
}

/// The four 2×2 blocks of a 3×3 one.
#[inline(always)]
fn overlapping_four(nine: [Id; 9]) -> [[Id; 4]; 4] {
    [0, 1, 3, 4].map(|at| [nine[at], nine[at + 1], nine[at + 3], nine[at + 4]])
}
