use crate::plain::*;
use lampglider::{budget::Budget, gf2::Bits, lights::*};
use rand::Rng;

const BOTH: [Colours; 2] = [Colours::Two, Colours::Three];

fn random_puzzle(
    board: Board,
    colours: Colours,
    is_scrambled: bool,
    random: &mut Random,
) -> Puzzle {
    let goal = Goal::Picture(random_digits(&board, colours, random));
    let digits = random_digits(&board, colours, random);
    let puzzle = Puzzle { board, lamps: digits.clone(), goal };
    if is_scrambled { puzzle.solved_by(&digits) } else { puzzle }
}

#[test]
fn small_boards_and_graphs_agree_with_brute_force() {
    let mut random = seeded(1);
    for round in 0..600 {
        let colours = BOTH[round % 2];
        let board = random_board(4 - round % 2, &mut random);
        let puzzle = random_puzzle(board, colours, round % 4 < 2, &mut random);
        assert_eq!(minimum(&puzzle), brute_force(&puzzle), "{puzzle:?}");
    }
}

#[test]
fn larger_ones_agree_with_plain_elimination() {
    let mut random = seeded(2);
    for round in 0..400 {
        let board = match random_board(10, &mut random) {
            _ if round % 10 == 0 => {
                Board::Grid(Grid::new(random.random_range(60..70), 1 + round % 7).unwrap())
            }
            board => board,
        };
        let puzzle = random_puzzle(board, BOTH[round % 3 % 2], round % 4 == 1, &mut random);
        let mut search = puzzle.search();
        let plain_rank = rank(&puzzle, None);
        assert_eq!(search.nullity(), puzzle.board.lamps().count() - plain_rank);
        let is_solvable = rank(&puzzle, Some(&puzzle.changes())) == plain_rank;
        assert_eq!(verified(&puzzle, search.answer_within(2)).is_some(), is_solvable, "{puzzle:?}");
    }
}

#[test]
fn a_board_with_many_holes_has_more_free_presses_than_a_word_has_bits() {
    let mut random = seeded(3);
    for colours in BOTH {
        let mut grid = Grid::new(90, 6).unwrap();
        grid.stencil = Stencil::drawn(&[(0, 0), (1, 0), (-2, 1), (0, -1), (1, 1)]).unwrap();
        grid.holes = (0..grid.cells()).map(|_| random.random_bool(0.15)).collect();
        for is_scrambled in [true, false] {
            let puzzle =
                random_puzzle(Board::Grid(grid.clone()), colours, is_scrambled, &mut random);
            let mut search = puzzle.search();
            assert_eq!(search.nullity(), puzzle.board.lamps().count() - rank(&puzzle, None));
            assert!(verified(&puzzle, search.answer_within(5)).is_some() || !is_scrambled);
        }
    }
}

/// Every bound on the way must hold, whichever method gave it.
fn check_each_turn(puzzle: &Puzzle) {
    let (expected, mut search) = (lightest(puzzle), puzzle.search());
    loop {
        let is_final = search.resume(&mut Budget::units(100_000));
        let (presses, bound) = verified(puzzle, search.answer()).unwrap();
        assert!(bound <= expected && expected <= presses);
        if is_final {
            return assert_eq!(presses, bound);
        }
    }
}

#[test]
fn the_parity_split_agrees_with_trying_every_solution() {
    let mut random = seeded(4);
    for side in [30, 32, 59, 101] {
        for _ in 0..if side < 50 { 6 } else { 1 } {
            check_each_turn(&random_puzzle(square(side), Colours::Two, true, &mut random));
        }
    }
}

#[test]
fn graphs_with_many_solutions_agree_with_trying_every_one() {
    let mut random = seeded(5);
    for round in 0..30 {
        // Lamps that copy another's links make a quiet pattern each, in one connected graph.
        let (colours, copies) =
            if round % 2 == 0 { (Colours::Two, 17) } else { (Colours::Three, 8) };
        let mut graph = Graph { itself: false, ..random_graph(40, Link::OneWay, &mut random) };
        for copy in 0..copies {
            graph.add(0.0, 0.0).unwrap();
            for lamp in (0..40).filter(|_| random.random()) {
                graph.link(40 + copy, lamp, Link::OneWay);
            }
        }
        let puzzle = random_puzzle(Board::Graph(graph), colours, true, &mut random);
        if puzzle.search().nullity() <= copies + 3 {
            check_each_turn(&puzzle);
        }
    }
}

#[test]
fn a_light_solution_is_found_and_proved_among_very_many() {
    let mut random = seeded(6);
    let mut puzzle = Puzzle::dark(square(79), Colours::Two, Goal::Off);
    // The presses overlap, so counting lamps does not prove this one.
    (0..15).for_each(|_| {
        let cell = random.random_range(0..79 * 78);
        [cell, cell + 1].into_iter().for_each(|cell| puzzle.press(cell));
    });
    assert_eq!(minimum(&puzzle), Some(30));
}

#[test]
fn where_proof_is_out_of_reach_the_answer_still_improves() {
    let puzzle = Puzzle::dark(square(79), Colours::Two, Goal::On);
    let mut search = puzzle.search();
    let (first, _) = verified(&puzzle, search.answer()).unwrap();
    let (later, bound) = verified(&puzzle, search.answer_within(200)).unwrap();
    assert!(later < first && bound < 2629 && 2629 <= later);
}

#[test]
fn large_packed_solutions_replay() {
    let mut random = seeded(7);
    for (width, height) in [(1, 1), (191, 191), (64, 129), (700, 3), (5, 900), (1279, 639)] {
        let presses: Vec<Bits> =
            (0..height).map(|_| Bits::from_words(width, || random.random())).collect();
        let effect = |rows: &[Bits]| -> Vec<u8> {
            let at = |x: usize, y: usize| x < width && y < height && rows[y].get(x);
            let lamp = |x: usize, y: usize| {
                at(x, y)
                    ^ at(x + 1, y)
                    ^ at(x.wrapping_sub(1), y)
                    ^ at(x, y + 1)
                    ^ at(x, y.wrapping_sub(1))
            };
            (0..height)
                .flat_map(|y| {
                    (0..width).map(|x| lamp(x, y)).collect::<Bits>().bytes().collect::<Vec<_>>()
                })
                .collect()
        };
        let found = Chase::new(width, height).solve_packed(&effect(&presses)).unwrap();
        let found: Vec<_> =
            found.chunks(width.div_ceil(8)).map(|row| Bits::from_bytes(width, row)).collect();
        assert!(effect(&found) == effect(&presses));
    }
}

#[test]
fn every_mutual_graph_can_be_lit() {
    let mut random = seeded(8);
    for lamps in 1..=100 {
        let board = Board::Graph(random_graph(lamps, Link::TwoWay, &mut random));
        let puzzle = Puzzle::dark(board, Colours::Two, Goal::On);
        assert!(verified(&puzzle, puzzle.search().answer()).is_some());
    }
}
