//! Building a tree from cells, runs or leaves in any order.

use super::nodes::{EMPTY, Id, Nodes};
use super::{MIN_LEVEL, Store, Tree};
use crate::life::{Leaf, LifeError, Point, Rect, Result};
use hashbrown::HashTable;

pub struct Builder {
    store: Store,
    centre: Point,
    /// Slabs of 64×16 cells that may still change, by their place in slabs from the centre.
    open: Vec<(Point, [u64; 16])>,
    places: HashTable<usize>,
    /// Leaves, by their place in leaves from the centre.
    closed: Vec<(Point, Id)>,
    leaf_limit: usize,
}

impl Builder {
    pub fn new(store: &Store, centre: Point) -> Self {
        Self {
            store: store.clone(),
            centre,
            open: Vec::new(),
            places: HashTable::new(),
            closed: Vec::new(),
            leaf_limit: store.memory.cap() / 128,
        }
    }

    /// The tree of the leaves that `source` visits, which must line up with `centre`.
    pub fn from_leaves(
        store: &Store,
        centre: Point,
        source: impl FnOnce(&mut dyn FnMut(Point, &Leaf)),
    ) -> Result<Tree> {
        let mut builder = Self::new(store, centre);
        source(&mut |corner, leaf| builder.add_leaf(corner, leaf));
        builder.finish()
    }

    /// Lowers the number of occupied leaves past which the builder refuses more.
    pub fn limit_leaves(&mut self, limit: usize) {
        self.leaf_limit = self.leaf_limit.min(limit);
    }

    #[inline]
    fn slab_at(&mut self, place: Point) -> Result<&mut [u64; 16]> {
        let open = &mut self.open;
        let entry =
            self.places.entry(place.digest(), |&at| open[at].0 == place, |&at| open[at].0.digest());
        let at = *entry.or_insert(open.len()).get();
        if at == open.len() {
            if 2 * open.len() + self.closed.len() >= self.leaf_limit {
                return Err(LifeError::TooManyCells { max_blocks: self.leaf_limit as u32 });
            }
            open.push((place, [0; 16]));
        }
        Ok(&mut open[at].1)
    }

    /// Brings to life the cells from `start` eastwards whose bits are set.
    #[inline]
    pub fn add_cells(&mut self, start: Point, cells: u64) -> Result<()> {
        if cells == 0 {
            return Ok(());
        }
        // The exact limit is checked on the finished tree.
        if !Rect::PLANE.grown(64).contains(start) {
            return Err(LifeError::TooFar);
        }
        let (x, y) = (start.x - self.centre.x, start.y - self.centre.y);
        for (column, cells) in
            [(x >> 6, cells << (x & 63)), ((x >> 6) + 1, cells >> 1 >> (63 - (x & 63)))]
        {
            if cells != 0 {
                self.slab_at(Point::new(column, y >> 4))?[y as usize % 16] |= cells;
            }
        }
        Ok(())
    }

    /// Brings `length` cells to life, from `start` eastwards.
    pub fn add_run(&mut self, start: Point, length: i64) -> Result<()> {
        (0..length).step_by(64).try_for_each(|done| {
            self.add_cells(start.offset(done, 0), u64::MAX >> (64 - (length - done).min(64)))
        })
    }

    /// Adds a leaf that lines up with the centre, where there is none yet.
    pub fn add_leaf(&mut self, corner: Point, leaf: &Leaf) {
        let from_centre = corner - self.centre;
        let id = self.store.write().add_leaf(leaf);
        self.closed.push((Point::new(from_centre.x >> 4, from_centre.y >> 4), id));
    }

    /// Promises that no more cells will fall in the leaves touched so far, which frees them.
    pub fn close_leaves(&mut self) {
        let mut nodes = self.store.write();
        for (place, rows) in self.open.drain(..) {
            let mut columns = rows.iter().fold(0, |all, row| all | row);
            while columns != 0 {
                let first = columns.trailing_zeros() / 16 * 16;
                let id = nodes.add_leaf(&Leaf::from_rows(|y| (rows[y] >> first) as u16));
                self.closed.push((Point::new(place.x * 4 + i64::from(first / 16), place.y), id));
                columns &= !(0xffff << first);
            }
        }
        self.places = HashTable::with_capacity(self.places.len());
    }

    pub fn finish(mut self) -> Result<Tree> {
        self.close_leaves();
        let reach = self
            .closed
            .iter()
            .fold(0, |all, (place, _)| all | place.x.max(!place.x) | place.y.max(!place.y));
        let level = MIN_LEVEL + (64 - reach.leading_zeros()) as u8;
        let half = 1 << (level - MIN_LEVEL);
        self.closed.iter_mut().for_each(|(place, _)| *place = place.offset(half, half));
        let id = assemble(&mut self.store.write(), &mut self.closed, level);
        Tree::checked(&self.store, id, level, self.centre)
    }
}

/// The square of `level` that holds `leaves`. Only the low bits of their places matter.
fn assemble(nodes: &mut Nodes, leaves: &mut [(Point, Id)], level: u8) -> Id {
    if leaves.is_empty() {
        return EMPTY;
    }
    let quarter = |place: Point, level: u8| {
        ((place.y >> (level - MIN_LEVEL) & 1) * 2 + (place.x >> (level - MIN_LEVEL) & 1)) as usize
    };
    // In a sparse pattern most squares hold only what one of their quarters does.
    let first = leaves[0].0;
    let spread =
        leaves.iter().fold(0, |all, (place, _)| all | place.x ^ first.x | place.y ^ first.y);
    let needed = Leaf::LEVEL + (64 - spread.leading_zeros()) as u8;
    if needed < level {
        let inner =
            if needed == Leaf::LEVEL { leaves[0].1 } else { assemble(nodes, leaves, needed) };
        return (needed + 1..=level).fold(inner, |inner, level| {
            let mut children = [EMPTY; 4];
            children[quarter(first, level)] = inner;
            nodes.join(children, level)
        });
    }
    if level == MIN_LEVEL {
        let mut children = [EMPTY; 4];
        leaves.iter().for_each(|&(place, id)| children[quarter(place, level)] = id);
        return nodes.join(children, level);
    }
    let bit = 1 << (level - MIN_LEVEL);
    let [north, south] = partition(leaves, Point::new(0, bit));
    let ([nw, ne], [sw, se]) =
        (partition(north, Point::new(bit, 0)), partition(south, Point::new(bit, 0)));
    let children = [nw, ne, sw, se].map(|quarter| assemble(nodes, quarter, level - 1));
    nodes.join(children, level)
}

/// The leaves whose places have none of the bits of `mask`, and the others.
fn partition(leaves: &mut [(Point, Id)], mask: Point) -> [&mut [(Point, Id)]; 2] {
    let mut low = 0;
    for at in 0..leaves.len() {
        let place = leaves[at].0;
        leaves.swap(low, at);
        low += usize::from(place.x & mask.x | place.y & mask.y == 0);
    }
    leaves.split_at_mut(low).into()
}
