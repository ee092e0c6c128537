//! A pattern table: for a group of tiles, the fewest moves *of those tiles* that bring them home,
//! from any places and with the blank anywhere. Tables of separate groups add up to a lower bound.
//!
//! An index holds each tile's cell in four bits. The other tiles move for nothing, so only the blank's
//! region matters: the cells that it can reach without moving the group. Each move of the group
//! changes the distance by exactly one, so its second bit is enough to tell which way. An entry
//! therefore has one bit for each cell of the blank (after Clausecker and Reinefeld, 2017).

use crate::{job::Meter, sliding::Shape};

const BATCH: usize = 64;
/// More than a batch can have.
const CHILDREN: usize = 32 * BATCH;

/// Where the blank can go, and what can then move into it.
#[derive(Clone, Copy, Default)]
struct Region {
    cells: u16,
    /// For each direction in turn, 16 bits: the cells whose tiles can move that way.
    movable: u64,
}

impl Region {
    fn new(shape: Shape, taken: usize, blank: usize) -> Self {
        let (mut region, mut open) = (Self { cells: 1 << blank, movable: 0 }, vec![blank]);
        while let Some(cell) = open.pop() {
            for (direction, source) in shape.moves(cell) {
                if taken >> source & 1 == 1 {
                    region.movable |= 1 << (16 * direction as usize + source);
                } else if region.cells >> source & 1 == 0 {
                    region.cells |= 1 << source;
                    open.push(source);
                }
            }
        }
        region
    }
}

/// Regions, remembered as they are met.
pub struct Geometry {
    shape: Shape,
    /// For each set of cells that a group takes, its place in `regions`, or 0.
    known: Vec<u16>,
    /// For each cell of the blank.
    regions: Vec<[Region; 16]>,
}

impl Geometry {
    pub fn new(shape: Shape) -> Self {
        Self { shape, known: vec![0; 1 << shape.cells()], regions: vec![Default::default()] }
    }

    #[inline]
    fn region(&mut self, state: State, tiles: usize) -> Region {
        let taken = (0..tiles).fold(0, |taken, slot| taken | 1 << state.cell(slot));
        if self.known[taken] == 0 {
            self.learn(taken);
        }
        self.regions[usize::from(self.known[taken])][state.0 as usize & 15]
    }

    #[cold]
    fn learn(&mut self, taken: usize) {
        let mut regions = [Region::default(); 16];
        for blank in (0..self.shape.cells()).filter(|blank| taken >> blank & 1 == 0) {
            if regions[blank].cells == 0 {
                let region = Region::new(self.shape, taken, blank);
                (0..16)
                    .filter(|cell| region.cells >> cell & 1 == 1)
                    .for_each(|cell| regions[cell] = region);
            }
        }
        self.known[taken] = self.regions.len() as u16;
        self.regions.push(regions);
    }
}

/// Visits each state that is one move of the group away.
#[inline]
fn expand(
    shape: Shape,
    state: State,
    tiles: usize,
    mut movable: u64,
    mut visit: impl FnMut(State),
) {
    let width = shape.width() as u32;
    let (steps, mut shifts) = ([width.wrapping_neg(), width, u32::MAX, 1], [0_u8; 16]);
    (0..tiles).for_each(|slot| shifts[state.cell(slot)] = 4 * slot as u8);
    while movable != 0 {
        let (from, direction) = (movable.trailing_zeros() & 15, movable.trailing_zeros() >> 4 & 3);
        visit(State::new(
            (state.0 >> 4).wrapping_add(steps[direction as usize] << shifts[from as usize]),
            from,
        ));
        movable &= movable - 1;
    }
}

/// An index, and the blank's cell.
#[derive(Clone, Copy)]
pub struct State(u32);

impl State {
    pub fn new(index: u32, blank: u32) -> Self {
        Self(index << 4 | blank)
    }

    #[inline]
    fn cell(self, slot: usize) -> usize {
        self.0 as usize >> (4 * slot + 4) & 15
    }

    #[inline]
    fn bit(self, table: &[u16]) -> u8 {
        (table[self.0 as usize >> 4] >> (self.0 & 15) & 1) as u8
    }
}

fn index_of(cells: &[u8]) -> u32 {
    cells.iter().rev().fold(0, |index, &cell| index << 4 | u32::from(cell))
}

/// Fills `table`, which is zeros, by breadth-first search from the group's `homes`.
pub async fn build(geometry: &mut Geometry, homes: &[u8], table: &mut [u16], meter: &Meter) {
    let goal = State::new(index_of(homes), geometry.shape.cells() as u32 - 1);
    let seen = vec![0; table.len()];
    let mut search = Search { geometry, tiles: homes.len(), table, seen, next: Vec::new() };
    search.admit(&[goal], 0);
    for distance in 1.. {
        if search.next.is_empty() {
            return;
        }
        for parents in std::mem::take(&mut search.next).chunks(BATCH) {
            search.advance(parents, distance);
            meter.spend(50 * parents.len() as u64).await;
        }
    }
}

struct Search<'all> {
    geometry: &'all mut Geometry,
    tiles: usize,
    table: &'all mut [u16],
    seen: Vec<u16>,
    next: Vec<State>,
}

impl Search<'_> {
    #[inline(never)]
    fn advance(&mut self, parents: &[State], distance: u8) {
        let (mut children, mut count) = ([State(0); CHILDREN], 0);
        for &parent in parents {
            let movable = self.geometry.region(parent, self.tiles).movable;
            expand(self.geometry.shape, parent, self.tiles, movable, |child| {
                // Sifting without a branch lets the cache misses overlap.
                children[count % CHILDREN] = child;
                count += usize::from(child.bit(&self.seen) == 0);
            });
        }
        self.admit(&children[..count], distance);
    }

    fn admit(&mut self, states: &[State], distance: u8) {
        let mut count = self.next.len();
        self.next.resize(count + states.len(), State(0));
        let mask = if distance & 2 == 0 { 0 } else { u16::MAX };
        for &state in states {
            self.next[count] = state;
            count += usize::from(state.bit(&self.seen) == 0);
            let region = self.geometry.region(state, self.tiles).cells;
            self.seen[state.0 as usize >> 4] |= region;
            self.table[state.0 as usize >> 4] |= region & mask;
        }
        self.next.truncate(count);
    }
}

/// The whole distance, found by walking home. Its lowest bit is that of the tiles' own distances.
pub fn distance(shape: Shape, homes: &[u8], table: &[u16], mut state: State) -> u8 {
    let away = |(slot, &home): (usize, &u8)| shape.distance(state.cell(slot), home.into());
    let phase = state.bit(table) << 1 | homes.iter().enumerate().map(away).sum::<usize>() as u8 & 1;
    for steps in 0..u8::MAX {
        let (nearer_bit, mut nearer) = (phase.wrapping_sub(steps + 1) >> 1 & 1, None);
        let taken = (0..homes.len()).map(|slot| 1 << state.cell(slot)).sum();
        expand(
            shape,
            state,
            homes.len(),
            Region::new(shape, taken, state.0 as usize & 15).movable,
            |next| {
                if next.bit(table) == nearer_bit {
                    nearer = Some(next);
                }
            },
        );
        match nearer {
            Some(next) => state = next,
            None => return steps,
        }
    }
    unreachable!("every distance is under 255")
}
