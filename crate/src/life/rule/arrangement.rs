//! Alan Hensel's letters for the arrangements of a cell's eight neighbours, up to symmetry.

/// One view of each arrangement of one to four neighbours, in alphabetical order. Five to seven
/// take the letter of their complement.
const EXAMPLES: [&[(char, u16)]; 5] = [
    &[],
    &[('c', 0b001_000_000), ('e', 0b010_000_000)],
    &[
        ('a', 0b011_000_000),
        ('c', 0b101_000_000),
        ('e', 0b010_001_000),
        ('i', 0b010_000_010),
        ('k', 0b010_000_001),
        ('n', 0b001_000_100),
    ],
    &[
        ('a', 0b011_001_000),
        ('c', 0b101_000_100),
        ('e', 0b010_101_000),
        ('i', 0b111_000_000),
        ('j', 0b011_100_000),
        ('k', 0b010_001_100),
        ('n', 0b011_000_001),
        ('q', 0b011_000_100),
        ('r', 0b011_000_010),
        ('y', 0b010_000_101),
    ],
    &[
        ('a', 0b011_001_001),
        ('c', 0b101_000_101),
        ('e', 0b010_101_010),
        ('i', 0b011_000_011),
        ('j', 0b011_100_010),
        ('k', 0b011_100_001),
        ('n', 0b111_000_001),
        ('q', 0b011_001_100),
        ('r', 0b011_001_010),
        ('t', 0b111_000_010),
        ('w', 0b011_100_100),
        ('y', 0b011_000_101),
        ('z', 0b011_000_110),
    ],
];

/// Each letter for `count` neighbours, with one view that has this arrangement.
pub fn arrangements(count: u32) -> impl Iterator<Item = (char, u16)> {
    let complement = if count > 4 { super::Neighbourhood::Moore.mask() } else { 0 };
    let examples = EXAMPLES[count.min(8 - count) as usize];
    examples.iter().map(move |&(letter, view)| (letter, view ^ complement))
}

/// The letter for the neighbours in `view`, unless there are none or all eight.
pub fn letter_of(view: u16) -> Option<char> {
    arrangements(view.count_ones())
        .find(|&(_, example)| symmetries(example).contains(&view))
        .map(|(letter, _)| letter)
}

/// The eight rotations and reflections of a view.
pub fn symmetries(view: u16) -> [u16; 8] {
    std::array::from_fn(|symmetry| {
        (0..9).fold(0, |image, bit| {
            let (mut x, mut y) = (bit % 3, bit / 3);
            if symmetry & 1 != 0 {
                x = 2 - x;
            }
            if symmetry & 2 != 0 {
                y = 2 - y;
            }
            if symmetry & 4 != 0 {
                (x, y) = (y, x);
            }
            image | (view >> bit & 1) << (y * 3 + x)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_view_has_exactly_one_letter() {
        for view in (0..512u16).filter(|view| view & 16 == 0 && view.count_ones() % 8 != 0) {
            let letters = arrangements(view.count_ones())
                .filter(|&(_, example)| symmetries(example).contains(&view));
            assert_eq!(letters.count(), 1, "{view:09b}");
        }
    }
}
