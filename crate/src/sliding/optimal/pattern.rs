//! A pattern table: for a group of tiles, the fewest moves *of those tiles* that bring them home,
//! from any places and with the blank anywhere. Tables of separate groups add up to a lower bound.
//!
//! An index holds each tile's cell in four bits. The other tiles move for nothing, so only the blank's
//! region matters: the cells that it can reach without moving the group. Each move of the group
//! changes the distance by exactly one, so its second bit is enough to tell which way. An entry
//! therefore has one bit for each cell of the blank (after Clausecker and Reinefeld, 2017).

use crate::{job::Meter, sliding::Shape};
use std::collections::VecDeque;

const BATCH: usize = 128;

/// Sets of cells, as bits.
#[derive(Clone)]
pub struct Geometry {
    pub shape: Shape,
    all: u32,
    left_edge: u32,
    neighbours: [u16; 16],
}

impl Geometry {
    pub fn new(shape: Shape) -> Self {
        let mut neighbours = [0; 16];
        for (cell, beside) in neighbours.iter_mut().enumerate().take(shape.cells()) {
            *beside = shape.moves(cell).map(|(_, source)| 1 << source).sum();
        }
        let left_edge = (0..=shape.height()).map(|y| 1 << (y * shape.width())).sum();
        Self { shape, all: (1 << shape.cells()) - 1, left_edge, neighbours }
    }

    #[inline]
    fn region(&self, free: u32, blank: u32) -> u32 {
        let (mut region, width) = (1 << blank, self.shape.width());
        loop {
            let sideways = region << 1 & !self.left_edge | (region & !self.left_edge) >> 1;
            let grown = (region | sideways | region << width | region >> width) & free;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    #[inline]
    fn free(&self, index: u32, tiles: usize) -> u32 {
        (0..tiles).fold(self.all, |free, slot| free ^ 1 << (index >> (4 * slot) & 15))
    }

    /// Visits each state that is one move of the group away.
    #[inline]
    fn expand(&self, State(state): State, tiles: usize, mut visit: impl FnMut(State)) {
        let index = state >> 4;
        let region = self.region(self.free(index, tiles), state & 15);
        for slot in 0..tiles {
            let from = index >> (4 * slot) & 15;
            let mut targets = u32::from(self.neighbours[from as usize]) & region;
            while targets != 0 {
                visit(State::new(index ^ (from ^ targets.trailing_zeros()) << (4 * slot), from));
                targets &= targets - 1;
            }
        }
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
    pub fn bit(self, table: &[u16]) -> u8 {
        (table[self.0 as usize >> 4] >> (self.0 & 15) & 1) as u8
    }
}

fn index_of(cells: &[u8]) -> u32 {
    cells.iter().rev().fold(0, |index, &cell| index << 4 | u32::from(cell))
}

/// Fills `table`, which is zeros, by breadth-first search from the group's `homes`.
pub async fn build(geometry: &Geometry, homes: &[u8], table: &mut [u16], meter: &Meter) {
    let mut seen = vec![0_u16; table.len()];
    let tiles = homes.len();
    // The queue is in small batches, each with its distance, so that it frees memory as it goes.
    let (mut queue, mut next) = (VecDeque::new(), Vec::new());
    let (mut found, mut level) =
        (vec![State::new(index_of(homes), geometry.shape.cells() as u32 - 1)], 0_u8);
    loop {
        // Sifting without a branch lets the cache misses overlap.
        let mut kept = 0;
        for at in 0..found.len() {
            found[kept] = found[at];
            kept += usize::from(found[at].bit(&seen) == 0);
        }
        for &state in &found[..kept] {
            if state.bit(&seen) == 0 {
                let index = state.0 >> 4;
                let region = geometry.region(geometry.free(index, tiles), state.0 & 15) as u16;
                seen[index as usize] |= region;
                if level & 2 != 0 {
                    table[index as usize] |= region;
                }
                next.push(state);
            }
        }
        meter.spend(20 * found.len() as u64).await;

        let ends_level = queue.front().is_none_or(|&(first, _)| first == level);
        if next.len() >= BATCH || ends_level && !next.is_empty() {
            queue.extend(next.chunks(2 * BATCH).map(|batch| (level, batch.to_vec())));
            next.clear();
        }
        let Some((parents_level, parents)) = queue.pop_front() else { return };
        found.clear();
        level = parents_level + 1;
        parents
            .into_iter()
            .for_each(|state| geometry.expand(state, tiles, |child| found.push(child)));
    }
}

/// The whole distance, found by walking home. Its lowest bit is that of the tiles' own distances.
pub fn distance(geometry: &Geometry, homes: &[u8], table: &[u16], mut state: State) -> u8 {
    let away = |(slot, &home): (usize, &u8)| {
        geometry.shape.distance((state.0 >> (4 * slot + 4) & 15) as usize, home.into())
    };
    let phase = state.bit(table) << 1 | homes.iter().enumerate().map(away).sum::<usize>() as u8 & 1;
    for steps in 0..u8::MAX {
        let (nearer_bit, mut nearer) = (phase.wrapping_sub(steps + 1) >> 1 & 1, None);
        geometry.expand(state, homes.len(), |next| {
            if next.bit(table) == nearer_bit {
                nearer = Some(next);
            }
        });
        match nearer {
            Some(next) => state = next,
            None => return steps,
        }
    }
    unreachable!("every distance is under 255")
}
