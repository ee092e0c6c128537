//! HashLife's base case: the middle 16×16 of a 32×32 square, up to eight generations on.

use crate::life::Leaf;
use crate::life::kernel::lanes::{
    shift_left_16, shift_left_32, shift_right_16, shift_right_32, shuffle,
};
use crate::life::kernel::{Counting, Kernel, Physics, Row, Word};
use crate::life::plane::step_square;

/// Word i holds rows i, i + 8, i + 16 and i + 24, so vertical neighbours are the next word.
type Square = [Word; 8];

/// `from` is the generation of the square, which matters if the rule alternates.
#[inline]
pub fn leap(physics: &Physics, leaves: [&Leaf; 4], from: u64, generations: u32) -> Leaf {
    match physics.kernel(from) {
        Kernel::Conway(rule) if !physics.alternates() => in_registers(rule, leaves, generations),
        Kernel::Totalistic(rule) if !physics.alternates() => {
            in_registers(&**rule, leaves, generations)
        }
        _ => by_tiles(physics, leaves, from, generations),
    }
}

/// The middle of four leaves as they are now.
#[inline]
pub fn middle_of(leaves: [&Leaf; 4]) -> Leaf {
    let [north, south] = [[0, 1], [2, 3]].map(|[west, east]| {
        let (west, east) = (leaves[west].words(), leaves[east].words());
        [0, 1].map(|half| shift_right_16(west[half], 8) | shift_left_16(east[half], 8))
    });
    Leaf::from_words(
        [0, 1].map(|half| shuffle!(north[half], south[half], [4, 5, 6, 7, 8, 9, 10, 11])),
    )
}

#[inline(never)]
fn in_registers(rule: &impl Counting, leaves: [&Leaf; 4], generations: u32) -> Leaf {
    let mut square = spread(leaves);
    // What wraps around or falls off the edges spoils one more ring of cells each generation,
    // and stops just short of the middle.
    for _ in 0..generations {
        let row = |word: Word| Row::new(shift_left_32(word, 1), word, shift_right_32(word, 1));
        let (first, last) = (row(square[0]), row(square[7]));
        let mut above = last.three.map(|sum| shuffle!(sum, sum, [6, 7, 0, 1, 2, 3, 4, 5]));
        let below_last = first.three.map(|sum| shuffle!(sum, sum, [2, 3, 4, 5, 6, 7, 0, 1]));
        let mut current = first;
        for at in 0..7 {
            let below = if at == 6 { last } else { row(square[at + 1]) };
            square[at] = rule.next(above, &current, below.three);
            (above, current) = (current.three, below);
        }
        square[7] = rule.next(above, &current, below_last);
    }
    gather_middle(square)
}

#[inline(always)]
fn spread([nw, ne, sw, se]: [&Leaf; 4]) -> Square {
    let mut square = [Word::splat(0); 8];
    for parity in 0..2 {
        let widen = |west: &Leaf, east: &Leaf| {
            let (west, east) = (west.words()[parity], east.words()[parity]);
            [
                shuffle!(west, east, [0, 8, 1, 9, 2, 10, 3, 11]),
                shuffle!(west, east, [4, 12, 5, 13, 6, 14, 7, 15]),
            ]
        };
        let zip = |[a, b]: [Word; 2]| {
            [
                shuffle!(a, b, [0, 1, 8, 9, 2, 3, 10, 11]),
                shuffle!(a, b, [4, 5, 12, 13, 6, 7, 14, 15]),
            ]
        };
        let (north, south) = (zip(widen(nw, ne)), zip(widen(sw, se)));
        for half in 0..2 {
            square[half * 4 + parity] =
                shuffle!(north[half], south[half], [0, 1, 2, 3, 8, 9, 10, 11]);
            square[half * 4 + parity + 2] =
                shuffle!(north[half], south[half], [4, 5, 6, 7, 12, 13, 14, 15]);
        }
    }
    square
}

#[inline(always)]
fn gather_middle(square: Square) -> Leaf {
    // Rows 8 to 15 are in lane 1 and rows 16 to 23 in lane 2; columns 8 to 23 go to the low half.
    let square = square.map(|word| shift_right_32(word, 8));
    Leaf::from_words([0, 1].map(|parity| {
        let [a, b, c, d] = [0, 2, 4, 6].map(|row| square[row + parity]);
        let upper = [
            shuffle!(a, b, [0, 8, 1, 9, 2, 10, 3, 11]),
            shuffle!(c, d, [0, 8, 1, 9, 2, 10, 3, 11]),
        ];
        let lower = [
            shuffle!(a, b, [4, 12, 5, 13, 6, 14, 7, 15]),
            shuffle!(c, d, [4, 12, 5, 13, 6, 14, 7, 15]),
        ];
        let upper = shuffle!(upper[0], upper[1], [4, 5, 12, 13, 6, 7, 14, 15]);
        let lower = shuffle!(lower[0], lower[1], [0, 1, 8, 9, 2, 3, 10, 11]);
        shuffle!(upper, lower, [0, 1, 2, 3, 8, 9, 10, 11])
    }))
}

/// For any rule. Each step moves the square's origin one cell south-east.
#[inline(never)]
fn by_tiles(physics: &Physics, leaves: [&Leaf; 4], from: u64, generations: u32) -> Leaf {
    let mut square = leaves.map(|&leaf| leaf);
    for generation in 0..generations {
        let ([nw, ne, sw, se], none) = (&square, &Leaf::EMPTY);
        let step = |inputs| step_square(physics.kernel(from + u64::from(generation)), inputs);
        // The last of eight steps needs only the first leaf.
        square = match generation {
            7 => [step([nw, ne, sw, se]), *none, *none, *none],
            _ => [
                [nw, ne, sw, se],
                [ne, none, se, none],
                [sw, se, none, none],
                [se, none, none, none],
            ]
            .map(step),
        };
    }
    let offset = 8 - generations as usize;
    Leaf::window(square.each_ref(), offset, offset)
}
