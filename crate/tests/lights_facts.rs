//! Lights Out against known values.
#![cfg(not(target_arch = "wasm32"))]

use lampglider::{gf2::Bits, lights::*};

fn open(text: &str) -> Puzzle {
    let (grid, lamps) = read_rows(text).unwrap();
    Puzzle { grid, lamps, goal: Goal::Off }
}

/// The proved minimum, after replaying the solution or checking the certificate.
fn minimum(puzzle: &Puzzle) -> Option<u32> {
    match puzzle.search().finish() {
        Answer::Solution { presses, minimal, .. } => {
            assert!(minimal);
            assert_eq!(puzzle.grid.effect(&presses), puzzle.changes());
            Some(presses.weight())
        }
        Answer::Impossible { certificate } => {
            assert!(puzzle.grid.effect(&certificate).is_zero());
            assert_eq!(certificate.overlap(&puzzle.changes()) % 2, 1);
            None
        }
    }
}

fn nullity(grid: Grid) -> usize {
    Chase::new(grid).quiet_patterns().len()
}

fn records(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect()).collect()
}

fn classic(lamps: Bits) -> Puzzle {
    Puzzle { grid: Grid::new(5, 5).unwrap(), lamps, goal: Goal::Off }
}

#[test]
fn reference_boards_have_their_nullity_and_minimum() {
    for record in records(include_str!("fixtures/lights-boards.tsv")) {
        let puzzle = open(record[2]);
        assert_eq!(nullity(puzzle.grid).to_string(), record[0]);
        assert_eq!(minimum(&puzzle), record[1].parse().ok(), "{}", record[2]);
    }
}

#[test]
fn squares_have_their_nullity_and_all_on_minimum() {
    for record in records(include_str!("fixtures/lights-squares.tsv")) {
        let side = record[0].parse().unwrap();
        let grid = Grid::new(side, side).unwrap();
        let dark = Puzzle { grid, lamps: Bits::zeros(grid.cells()), goal: Goal::On };
        assert_eq!(nullity(grid).to_string(), record[1]);
        assert_eq!(minimum(&dark).unwrap().to_string(), record[2]);
    }
}

#[test]
fn the_classic_board_has_three_quiet_patterns_and_four_ways_to_light_all() {
    let grid = Grid::new(5, 5).unwrap();
    let system = Chase::new(grid);
    let [first, second] = system.quiet_patterns() else { panic!("the nullity is 2") };
    let mut third = first.clone();
    third ^= second;
    let text = |cells: &Bits| write_rows(grid, cells).join("/");
    let mut quiet = [first, second, &third].map(text);
    quiet.sort();
    let expected = [
        "01110/10101/11011/10101/01110",
        "10101/10101/00000/10101/10101",
        "11011/00000/11011/00000/11011",
    ];
    assert_eq!(quiet, expected);

    let any = system.any_solution(&Bits::filled(25, true)).unwrap();
    let solutions = [Bits::zeros(25), first.clone(), second.clone(), third].map(|mut presses| {
        presses ^= &any;
        presses
    });
    assert!(solutions.iter().all(|presses| presses.weight() == 15));
    assert!(solutions.iter().any(|presses| text(presses) == "11000/11011/00111/01110/01101"));
}

#[test]
fn five_lamps_can_be_lit_alone_in_eleven_presses() {
    let alone = |cell| Some((cell + 1, minimum(&classic(Bits::unit(25, cell)))?));
    let found: Vec<_> = (0..25).filter_map(alone).collect();
    assert_eq!(found, [7, 9, 13, 17, 19].map(|lamp| (lamp, 11)));
}

#[test]
fn a_classic_board_is_solvable_when_its_key_parities_agree() {
    let key = b"1232130303220223030312321";
    for seed in 0..2000_u64 {
        let lamps = Bits::from_words(25, || seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32);
        let parity = |digit| lamps.ones().filter(|&lamp| key[lamp] == digit).count() % 2;
        let agree = parity(b'1') == parity(b'2') && parity(b'2') == parity(b'3');
        assert_eq!(minimum(&classic(lamps)).is_some(), agree);
    }
}

#[test]
fn the_classic_boards_need_at_most_fifteen_presses() {
    let system = Chase::new(Grid::new(5, 5).unwrap());
    let word = |cells: &Bits| cells.ones().fold(0_u32, |word, cell| word | 1 << cell);
    let [a, b] = [0, 1].map(|index| word(&system.quiet_patterns()[index]));
    // Each reachable board has exactly one solution that leaves the last two buttons alone.
    let fewest =
        |presses: u32| [0, a, b, a ^ b].map(|q| (presses ^ q).count_ones()).into_iter().min();
    let hardest: Vec<u32> = (0..1 << 23).filter(|&presses| fewest(presses) >= Some(15)).collect();
    assert_eq!(hardest.len(), 7350);
    for presses in hardest {
        let lamps = Grid::new(5, 5).unwrap().effect(&Bits::from_words(25, || presses.into()));
        assert_eq!(minimum(&classic(lamps)), Some(15));
    }
}

#[test]
fn typed_rows_are_read_as_people_write_them() {
    for text in [
        "110/001",
        "\u{feff}110\r\n001\r\n",
        "\n 1 1 0 \n\n 0 0 1 \n\n",
        "1,1,0\r0,0,1",
        "1\t1\t0\n0\t0\t1",
        "110 / 001 /",
        "110 001",
        "1;1;0;\n0;0;1;\n;;;",
        "1 1 0; 0 0 1",
        "\"110\", \"001\"",
    ] {
        let puzzle = open(text);
        assert_eq!(write_rows(puzzle.grid, &puzzle.lamps), ["110", "001"], "{text:?}");
    }
    assert_eq!(open("1 0 1").grid, Grid::new(3, 1).unwrap());
}

#[test]
fn bad_rows_name_their_cause() {
    use LightsError::*;
    let error = |text: &str| read_rows(text).unwrap_err();
    assert_eq!(error(" \n/"), LightsEmpty);
    assert_eq!(error("110\n\n001\n01"), LightsRaggedRow { row: 3, found: 2, expected: 3 });
    assert_eq!(error("1,,0\n0,,1"), LightsEmptyCell { row: 1 });
    assert_eq!(error("1\t\n\t1"), LightsEmptyCell { row: 2 });
    assert_eq!(error("110/021"), LightsUnknownLamp { row: 2, found: '2' });
    assert_eq!(error(&"1".repeat(201)), LightsBadSize { width: 201, height: 1, max: 200 });
}
