//! Beam search: after each move, only the tidiest few positions are kept.

use crate::sliding::{Direction, Position};
use rand::{RngCore, SeedableRng};
use rand_xoshiro::SplitMix64;

const SEEN_BITS: u32 = 18;
/// A move costs this much disorder, so that slow progress is not worth its moves.
const MOVE_PRICE: u32 = 3;
/// The search ends after this many moves that were not worth it.
const PATIENCE: usize = 40;

#[derive(Clone, Copy)]
struct Step {
    disorder: u32,
    /// A checksum of the position.
    hash: u32,
    parent: u16,
    blank: u8,
    direction: Direction,
}

/// The moves to the tidiest position found, which may be the solved one.
pub fn approach(position: &Position) -> Vec<Direction> {
    let (shape, cells) = (position.shape(), position.shape().cells());
    let moves: Vec<Vec<_>> = (0..cells).map(|cell| shape.moves(cell).collect()).collect();
    let mut random = SplitMix64::seed_from_u64(0);
    // For each tile in each cell: its share of the disorder, and of the hash. A tile far from home
    // counts for more, because stragglers are dear to fetch later.
    let share = |at: usize| {
        let Some(home) = (at / cells).checked_sub(1) else { return (0, 0) };
        let away = shape.distance(home, at % cells) as u32;
        (2 * away * (8 + away), random.next_u32())
    };
    let shares: Vec<(u32, u32)> = (0..cells * cells).map(share).collect();
    let share = |tile: u8, cell: usize| shares[usize::from(tile) * cells + cell];

    let disorder =
        position.tiles().iter().enumerate().map(|(cell, &tile)| share(tile, cell).0).sum();
    let root = Step {
        disorder,
        hash: 0,
        parent: 0,
        blank: position.blank() as u8,
        direction: Direction::U,
    };
    let (mut levels, mut boards, mut spare) =
        (vec![vec![root]], position.tiles().to_vec(), Vec::new());
    let (mut seen, mut best) = (vec![0_u32; 1 << SEEN_BITS], (disorder, 0, 0));
    // Each cell of the blank has its own quota, or all the survivors would be alike.
    let width = (40_000 / cells / cells).min(100);
    let mut by_blank = vec![Vec::new(); cells];
    while best.0 > 0 && levels.len() < best.1 + PATIENCE {
        for (parent, (step, tiles)) in
            (0..).zip(levels[levels.len() - 1].iter().zip(boards.chunks(cells)))
        {
            for &(direction, source) in &moves[usize::from(step.blank)] {
                let (before, after) =
                    (share(tiles[source], source), share(tiles[source], step.blank.into()));
                let (disorder, hash) =
                    (step.disorder + after.0 - before.0, step.hash ^ before.1 ^ after.1);
                if std::mem::replace(&mut seen[(hash >> (32 - SEEN_BITS)) as usize], hash) != hash {
                    by_blank[source].push(Step {
                        disorder,
                        hash,
                        parent,
                        blank: source as u8,
                        direction,
                    });
                }
            }
        }
        let mut candidates = Vec::new();
        for rivals in &mut by_blank {
            if rivals.len() > width {
                rivals.select_nth_unstable_by_key(width, |step| step.disorder);
            }
            candidates.extend(rivals.drain(..).take(width));
        }
        spare.clear();
        for (at, step) in candidates.iter().enumerate() {
            let parent = usize::from(step.parent);
            spare.extend_from_slice(&boards[parent * cells..][..cells]);
            spare[at * cells..]
                .swap(step.blank.into(), levels[levels.len() - 1][parent].blank.into());
            let merit = if step.disorder == 0 {
                0
            } else {
                step.disorder + MOVE_PRICE * levels.len() as u32
            };
            if merit < best.0 {
                best = (merit, levels.len(), at);
            }
        }
        std::mem::swap(&mut boards, &mut spare);
        levels.push(candidates);
    }

    let (_, depth, mut at) = best;
    let mut path = vec![Direction::U; depth];
    for (direction, level) in path.iter_mut().zip(&levels[1..]).rev() {
        (*direction, at) = (level[at].direction, level[at].parent.into());
    }
    path
}
