//! Seeded random fills.

use super::tree::{Builder, Store, Tree};
use super::{Leaf, Rect, Result};
use rand::{RngCore, SeedableRng};
use rand_xoshiro::SplitMix64;

/// Each cell of `rect` is alive with probability `density`, rounded to 256ths.
pub fn soup(store: &Store, rect: Rect, density: f64, seed: u64) -> Result<Tree> {
    let chances = (density * 256.0).round() as u32;
    let mut random = SplitMix64::seed_from_u64(seed);
    // Each binary digit of the density, from the lowest, halves the odds or their complement.
    let mut cells = || match chances {
        256.. => u64::MAX,
        _ => (chances.trailing_zeros()..8).fold(0, |cells, digit| match chances >> digit & 1 {
            1 => cells | random.next_u64(),
            _ => cells & random.next_u64(),
        }),
    };
    let mut builder = Builder::new(store, rect.corner());
    for place in Rect::new(0, 0, (rect.width() + 15) / 16, (rect.height() + 15) / 16).points() {
        let corner = rect.corner().offset(place.x * 16, place.y * 16);
        let leaf: Leaf = bytemuck::cast([(); 4].map(|()| cells()));
        builder.add_leaf(corner, &leaf.cropped(corner, rect));
    }
    builder.finish()
}
