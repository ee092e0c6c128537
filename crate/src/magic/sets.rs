//! Sets of four cells in a square of order 4, and which of them have the magic sum.

use super::{
    enumerate::listed,
    square::{DURER, magic_sum, sum},
};
use std::sync::LazyLock;

/// Bit k stands for cell k.
pub type CellSet = u16;

pub fn cells(set: CellSet) -> impl Iterator<Item = usize> {
    (0..16).filter(move |cell| set >> cell & 1 == 1)
}

pub fn fours() -> impl Iterator<Item = CellSet> {
    (0..=CellSet::MAX).filter(|set| set.count_ones() == 4)
}

fn is_magic_in(square: &[u8], set: CellSet) -> bool {
    sum(square, cells(set)) == magic_sum(4)
}

/// The sets with the magic sum in Dürer's square.
pub static IN_DURER: LazyLock<Vec<CellSet>> =
    LazyLock::new(|| fours().filter(|&set| is_magic_in(&DURER, set)).collect());

/// The sets with the magic sum in every magic square of order 4.
pub static ALWAYS: LazyLock<Vec<CellSet>> = LazyLock::new(|| {
    let holds = |&set: &CellSet| listed(4).iter().all(|square| is_magic_in(square, set));
    IN_DURER.iter().copied().filter(holds).collect()
});

/// The 2×2 blocks with the magic sum in Dürer's square.
pub fn magic_blocks() -> impl Iterator<Item = CellSet> {
    let corners = (0..3).flat_map(|row| (0..3).map(move |column| 4 * row + column));
    corners.map(|corner| 0b11_0011 << corner).filter(|&set| is_magic_in(&DURER, set))
}
