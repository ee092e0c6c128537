//! Each fast path of Lights Out against a plain one, on seeded random boards.
#![cfg(not(target_arch = "wasm32"))]

use lampglider::{budget::Budget, gf2::*, lights::*};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::SplitMix64;

fn random_bits(random: &mut SplitMix64, len: usize) -> Bits {
    Bits::from_words(len, || random.next_u64())
}

/// Elimination of the whole system, one unknown for each cell.
fn plain_elimination(grid: Grid) -> Elimination {
    let effect = |cell| grid.effect(&Bits::unit(grid.cells(), cell));
    Elimination::new((0..grid.cells()).map(effect).collect())
}

/// The start plus each sum of the generators.
fn coset(mut vector: Bits, generators: &[Bits]) -> impl Iterator<Item = Bits> {
    (0_u32..1 << generators.len()).map(move |step| {
        if step > 0 {
            vector ^= &generators[step.trailing_zeros() as usize];
        }
        vector.clone()
    })
}

#[test]
fn the_transform_finds_the_lightest_vector_however_often_it_is_suspended() {
    let mut random = SplitMix64::seed_from_u64(1);
    for rank in (0..=16).cycle().take(68) {
        let len = 1 + random.next_u32() as usize % 200;
        let start = random_bits(&mut random, len);
        let generators: Vec<_> = (0..rank).map(|_| random_bits(&mut random, len)).collect();
        let mut search = Lightest::new(start.clone(), generators.clone());
        while !search.resume(&mut Budget::units(1)) {}
        let all: Vec<_> = coset(start, &generators).collect();
        assert!(all.contains(search.best()));
        assert_eq!(Some(search.best().weight()), all.iter().map(Bits::weight).min());
    }
}

#[test]
fn chasing_agrees_with_plain_elimination() {
    let mut random = SplitMix64::seed_from_u64(2);
    let small = (1..=12).flat_map(|width| (1..=12).map(move |height| (width, height)));
    for (width, height) in small.chain([(63, 3), (64, 4), (65, 5), (131, 2), (5, 71), (23, 15)]) {
        let grid = Grid::new(width, height).unwrap();
        let (fast, plain) = (Chase::new(grid), plain_elimination(grid));
        assert_eq!(fast.quiet_patterns().len(), plain.kernel().len());
        let scrambled = grid.effect(&random_bits(&mut random, grid.cells()));
        for changes in [scrambled, random_bits(&mut random, grid.cells())] {
            let answer = Search::new(&fast, &changes).finish();
            match (answer, plain.preimage(changes.clone())) {
                (Answer::Solution { presses, .. }, Some(any)) => {
                    assert_eq!(grid.effect(&presses), changes);
                    let fewest = coset(any, plain.kernel()).map(|each| each.weight()).min();
                    assert_eq!(Some(presses.weight()), fewest);
                }
                (Answer::Impossible { certificate }, None) => {
                    let proofs: Vec<_> = coset(Bits::zeros(grid.cells()), plain.kernel())
                        .filter(|quiet| quiet.overlap(&changes) % 2 == 1)
                        .collect();
                    assert!(proofs.contains(&certificate));
                    assert_eq!(Some(certificate.weight()), proofs.iter().map(Bits::weight).min());
                }
                _ => panic!("the solvers disagree on {width}×{height}"),
            }
        }
    }
}

#[test]
fn every_small_board_agrees_with_brute_force() {
    for (width, height) in [(1, 1), (2, 1), (1, 5), (3, 2), (3, 3), (2, 5), (5, 3), (4, 4)] {
        let grid = Grid::new(width, height).unwrap();
        let boards = 1_usize << grid.cells();
        let set = |word: usize| Bits::from_words(grid.cells(), || word as u64);
        let mut ways = vec![Vec::new(); boards];
        for presses in (0..boards).map(set) {
            let board: usize = grid.effect(&presses).ones().map(|lamp| 1 << lamp).sum();
            ways[board].push(presses.weight());
        }
        let system = Chase::new(grid);
        for (board, ways) in ways.iter().enumerate() {
            let found = match Search::new(&system, &set(board)).finish() {
                Answer::Solution { presses, nullity, .. } => (Some(presses.weight()), 1 << nullity),
                Answer::Impossible { .. } => (None, 0),
            };
            assert_eq!(found, (ways.iter().copied().min(), ways.len()));
        }
    }
}

#[test]
fn every_size_on_the_page_is_proved_within_a_frame_of_budget() {
    for width in 1..=Session::MAX_SIDE {
        for height in 1..=Session::MAX_SIDE {
            let puzzle = Puzzle::random(Grid::new(width, height).unwrap(), Goal::Off, 3);
            assert!(puzzle.search().resume(&mut Budget::milliseconds(8)), "{width}×{height}");
        }
    }
}

#[test]
fn a_search_cut_short_gives_a_solution_but_does_not_call_it_minimal() {
    let puzzle = Puzzle::random(Grid::new(30, 30).unwrap(), Goal::On, 4);
    let mut search = puzzle.search();
    assert!(!search.resume(&mut Budget::units(1)));
    let Answer::Solution { presses, minimal: false, .. } = search.answer() else { panic!() };
    assert_eq!(puzzle.grid.effect(&presses), puzzle.changes());
}

#[test]
fn random_puzzles_are_uniform_among_the_unsolved_solvable_boards() {
    let grid = Grid::new(3, 2).unwrap();
    let mut counts = std::collections::BTreeMap::new();
    for seed in 0..15_000 {
        let puzzle = Puzzle::random(grid, Goal::On, seed);
        assert!(!puzzle.is_solved());
        assert!(matches!(puzzle.search().answer(), Answer::Solution { .. }));
        *counts.entry(write_rows(grid, &puzzle.lamps)).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 15);
    assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
}
