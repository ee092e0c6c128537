//! Which arrangements of a sliding puzzle can be reached from the sorted one. A `row` is the board
//! read by rows, with the blank as the largest number.
//!
//! A move flips an odd number of pairs and takes the blank one step, so the number of inversions
//! plus the blank's distance from its corner keeps its parity. On boards of at least 2×2, every
//! arrangement where it is even can be reached (Johnson and Story, 1879).

/// The pairs in the wrong order, the larger first.
pub fn inversions(row: &[u8]) -> impl Iterator<Item = (u8, u8)> {
    let pairs = row
        .iter()
        .enumerate()
        .flat_map(|(at, &first)| row[at + 1..].iter().map(move |&later| (first, later)));
    pairs.filter(|(first, later)| first > later)
}

/// The steps from the blank to the bottom right corner.
pub fn blank_distance(width: usize, row: &[u8]) -> usize {
    let from_end = row.iter().rev().take_while(|&&tile| usize::from(tile) != row.len()).count();
    from_end / width + from_end % width
}

pub fn is_reachable(width: usize, row: &[u8]) -> bool {
    (inversions(row).count() + blank_distance(width, row)).is_multiple_of(2)
}
