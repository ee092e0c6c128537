//! Values from Mérő László's article (KöMaL, April 1986).

use crate::plain::*;
use lampglider::lights::*;

fn text(digits: &Digits) -> String {
    write_rows(&Grid::new(5, 5).unwrap(), digits).join("/")
}

#[test]
fn the_classic_board_has_three_quiet_patterns_and_four_ways_to_light_all() {
    let solver = Solver::new(&square(5), Colours::Two);
    assert_eq!(solver.nullity(), 2);
    let mut quiet = [1, 2, 3].map(|index| text(&solver.quiet_pattern(index)));
    quiet.sort();
    let expected = [
        "01110/10101/11011/10101/01110",
        "10101/10101/00000/10101/10101",
        "11011/00000/11011/00000/11011",
    ];
    assert_eq!(quiet, expected);

    let solutions = [0, 1, 2, 3].map(|index| {
        let mut presses = solver.solve(&Preset::Classic.puzzle().changes()).unwrap();
        presses.add(&solver.quiet_pattern(index), 1);
        presses
    });
    assert!(solutions.iter().all(|presses| presses.weight() == 15));
    assert!(solutions.iter().any(|presses| text(presses) == "11000/11011/00111/01110/01101"));
}

#[test]
fn five_lamps_can_be_lit_alone_in_eleven_presses() {
    let alone = |lamp: usize| {
        let mut puzzle = open("00000/00000/00000/00000/00000");
        puzzle.lamps.set(lamp - 1, 1);
        Some((lamp, minimum(&puzzle)?))
    };
    assert_eq!(
        (1..=25).filter_map(alone).collect::<Vec<_>>(),
        [7, 9, 13, 17, 19].map(|lamp| (lamp, 11))
    );
}

#[test]
fn every_board_of_the_23_lamp_game_is_reachable() {
    let solver = Solver::new(&Preset::TwentyThree.puzzle().board, Colours::Two);
    assert_eq!(solver.nullity(), 0);
    let corner = open("10000/00000/00000/00000/00000").lamps;
    assert_eq!(text(&solver.solve(&corner).unwrap()), "01110/00101/00011/00001/00000");
}

#[test]
fn knight_mode_lights_all_in_seventeen() {
    let puzzle = Toy { knight: true, start: 0 }.puzzle().unwrap();
    let solver = Solver::new(&puzzle.board, Colours::Two);
    assert_eq!(solver.nullity(), 0);
    assert_eq!(text(&solver.solve(&puzzle.changes()).unwrap()), "10101/01110/11111/01110/10101");
}

#[test]
fn the_toy_has_32_starts_that_need_six_presses_or_more() {
    for knight in [false, true] {
        let starts: Vec<_> =
            (1..=32).map(|start| Toy { knight, start }.puzzle().unwrap()).collect();
        for (index, start) in starts.iter().enumerate() {
            assert!(minimum(start).unwrap() >= 6 && !starts[..index].contains(start));
            let next = Goal::Picture(starts[(index + 1) % 32].lamps.clone());
            assert!(minimum(&Puzzle { goal: next, ..start.clone() }).unwrap() <= 5);
        }
        assert_eq!(Toy { knight, start: 33 }.puzzle(), None);
    }
}

#[test]
fn the_theorem_needs_both_of_its_conditions() {
    assert_eq!(minimum(&Preset::DirectedRing.puzzle()), None);
    assert_eq!(minimum(&Preset::NoSelf.puzzle()), None);
}

#[test]
fn which_squares_make_every_board_reachable() {
    let is_reachable = |side| nullity(side, side) == 0;
    assert_eq!((1..=100).filter(|&side| is_reachable(side)).count(), 57);
    assert!((1..=12).all(|power| is_reachable((1 << power) - 1)));
    assert!(!(1..=200).any(|times| is_reachable(5 * times - 1)));
    assert_eq!(
        [30, 64, 39, 61, 65, 119, 79].map(|side| nullity(side, side)),
        [20, 28, 32, 40, 42, 46, 64]
    );
}
