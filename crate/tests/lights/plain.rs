//! References that share nothing with the solvers: a matrix of bytes, and brute force.

use lampglider::lights::*;
use rand::{Rng, SeedableRng};
pub use rand_xoshiro::SplitMix64 as Random;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub fn open(text: &str) -> Puzzle {
    let (grid, lamps) = read_rows(text, Colours::Two).unwrap();
    Puzzle { board: Board::Grid(grid), lamps, goal: Goal::Off }
}

pub fn square(side: usize) -> Board {
    Board::Grid(Grid::new(side, side).unwrap())
}

pub fn random_digits(board: &Board, colours: Colours, random: &mut Random) -> Digits {
    let digit =
        |cell| if board.has_lamp(cell) { random.random_range(0..colours.count()) } else { 0 };
    Digits::from_values(colours, (0..board.cells()).map(digit))
}

pub fn random_graph(lamps: usize, kind: Link, random: &mut Random) -> Graph {
    let pairs = (0..lamps).flat_map(|from| (0..lamps).map(move |to| (from, to)));
    let density = random.random_range(0.05..0.5);
    let pairs: Vec<_> = pairs.filter(|_| random.random_bool(density)).collect();
    Graph::new(&vec![(0.5, 0.5); lamps], &pairs, kind)
}

pub fn random_board(side: usize, random: &mut Random) -> Board {
    if random.random_bool(0.3) {
        let kind = if random.random() { Link::OneWay } else { Link::TwoWay };
        let graph = random_graph(random.random_range(0..=side * side), kind, random);
        return Board::Graph(Graph { itself: random.random(), ..graph });
    }
    let mut grid = Grid::new(random.random_range(1..=side), random.random_range(1..=side)).unwrap();
    let drawn: Vec<_> =
        (0..4).map(|_| (random.random_range(-2..=2), random.random_range(-2..=2))).collect();
    let names =
        [Neighbourhood::Plus, Neighbourhood::Knight, Neighbourhood::Diagonal, Neighbourhood::King];
    grid.stencil = match names.get(random.random_range(0..6)) {
        Some(&name) => Stencil::named(name).with_itself(random.random_bool(0.7)),
        None => Stencil::drawn(&drawn).unwrap(),
    };
    grid.wrap = random.random_bool(0.3);
    if random.random_bool(0.4) {
        grid.holes = (0..grid.cells()).map(|_| random.random_bool(0.2)).collect();
    }
    Board::Grid(grid)
}

/// What each press does, with `extra` as one more row if given.
pub fn rank(puzzle: &Puzzle, extra: Option<&Digits>) -> usize {
    let (board, modulus) = (&puzzle.board, puzzle.colours().count());
    let row = |press| {
        let mut row = vec![0; board.cells()];
        board.reach(press).into_iter().for_each(|lamp| row[lamp] = (row[lamp] + 1) % modulus);
        row
    };
    let mut rows: Vec<Vec<u8>> = board.lamps().map(row).chain(extra.map(Digits::values)).collect();
    let mut rank = 0;
    for column in 0..board.cells() {
        let Some(found) = rows.iter().position(|row| row[column] != 0) else { continue };
        let pivot = rows.swap_remove(found);
        for row in &mut rows {
            while row[column] != 0 {
                row.iter_mut().zip(&pivot).for_each(|(a, b)| *a = (*a + b) % modulus);
            }
        }
        rank += 1;
    }
    rank
}

/// Tries every count of presses on every cell.
pub fn brute_force(puzzle: &Puzzle) -> Option<u32> {
    fn from(puzzle: &mut Puzzle, target: &Digits, cells: &[usize]) -> Option<u32> {
        let Some((&cell, rest)) = cells.split_first() else {
            return (puzzle.lamps == *target).then_some(0);
        };
        let tries = (0..u32::from(puzzle.colours().count())).filter_map(|times| {
            let found = from(puzzle, target, rest);
            puzzle.press(cell);
            found.map(|presses| presses + times)
        });
        tries.min()
    }
    from(&mut puzzle.clone(), &puzzle.target(), &puzzle.board.lamps().collect::<Vec<_>>())
}

/// The lightest of all solutions, given one.
pub fn lightest(puzzle: &Puzzle) -> u32 {
    let solver = Solver::new(&puzzle.board, puzzle.colours());
    let base = u64::from(puzzle.colours().count());
    let basis: Vec<_> =
        (0..solver.nullity() as u32).map(|at| solver.quiet_pattern(base.pow(at))).collect();
    fn from(presses: &mut Digits, basis: &[Digits]) -> u32 {
        let Some((quiet, rest)) = basis.split_first() else { return presses.weight() };
        let tries = (0..presses.colours().count()).map(|_| {
            presses.add(quiet, 1);
            from(presses, rest)
        });
        tries.min().unwrap()
    }
    from(&mut solver.solve(&puzzle.changes()).unwrap(), &basis)
}

/// Replays a solution, or checks a certificate. Gives the presses and the bound.
pub fn verified(puzzle: &Puzzle, answer: Answer) -> Option<(u32, u32)> {
    match answer {
        Answer::Solution { presses, bound } => {
            let mut played = puzzle.clone();
            presses.support().for_each(|(cell, times)| (0..times).for_each(|_| played.press(cell)));
            assert!(played.is_solved() && bound <= presses.weight());
            Some((presses.weight(), bound))
        }
        Answer::Impossible { certificate } => {
            let modulus = u32::from(puzzle.colours().count());
            for press in puzzle.board.lamps() {
                let weights = puzzle
                    .board
                    .reach(press)
                    .into_iter()
                    .map(|lamp| u32::from(certificate.get(lamp)));
                assert_eq!(weights.sum::<u32>() % modulus, 0);
            }
            assert_ne!(certificate.dot(&puzzle.changes()) % modulus, 0);
            None
        }
    }
}

/// The proved minimum.
pub fn minimum(puzzle: &Puzzle) -> Option<u32> {
    let (presses, bound) = verified(puzzle, puzzle.search().finish())?;
    assert_eq!(presses, bound);
    Some(presses)
}
