//! Magic squares against their known counts, and against a plain search row by row.
#![cfg(all(feature = "magic", not(target_arch = "wasm32")))]

use lampglider::magic::{
    draft::{completions, place},
    enumerate::enumerate,
    gallery::MagicFilter,
    session::{MagicCommand::*, MagicMode, Session},
    view::{MagicFacts, facts},
};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// Tries every unused number in reading order, and checks a line once it is full.
fn plain(n: usize, draft: &[u8], square: &mut Vec<u8>, found: &mut Vec<Vec<u8>>) {
    let (target, at) = (n * (n * n + 1) / 2, square.len());
    let wrong = |first: usize, step: usize| {
        first + (n - 1) * step + 1 == at
            && (0..n).map(|k| square[first + k * step] as usize).sum::<usize>() != target
    };
    if (0..n).any(|k| wrong(k * n, 1) || wrong(k, n)) || wrong(0, n + 1) || wrong(n - 1, n - 1) {
        return;
    }
    if at == n * n {
        return found.push(square.clone());
    }
    for number in 1..=(n * n) as u8 {
        let fits = draft[at] == number || (draft[at] == 0 && !draft.contains(&number));
        if fits && !square.contains(&number) {
            square.push(number);
            plain(n, draft, square, found);
            square.pop();
        }
    }
}

fn plain_completions(draft: &[u8]) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    plain(draft.len().isqrt(), draft, &mut Vec::new(), &mut found);
    found
}

#[test]
fn the_known_counts() {
    let known = MagicFacts {
        fours: 1820,
        sets: 86,
        universal: 14,
        blocks: 5,
        small: 8,
        total: 7040,
        distinct: 880,
        reachable: 3520,
    };
    assert_eq!(facts(), known);
    let count = |order, associative, pandiagonal, dated| {
        [false, true].map(|distinct| {
            MagicFilter { distinct, associative, pandiagonal, dated }.squares(order).len()
        })
    };
    assert_eq!(count(3, false, false, false), [8, 1]);
    assert_eq!(count(4, true, false, false), [384, 48]);
    assert_eq!(count(4, false, true, false), [384, 48]);
    assert_eq!(count(4, true, true, false), [0, 0]);
    assert_eq!(count(4, false, false, true), [32, 32]);
    assert_eq!(count(4, true, false, true), [4, 4]);
    let durer = Session::default().view().traits.unwrap();
    assert!(durer.associative && !durer.pandiagonal && durer.dated && durer.reachable);
}

/// With the known total, distinct squares that are each magic must be all of them.
#[test]
fn the_enumeration_matches_the_plain_search() {
    assert_eq!(enumerate(3).unwrap(), plain_completions(&[0; 9]));
    let all = enumerate(4).unwrap();
    assert!(all.len() == 7040 && all.is_sorted_by(|a, b| a < b));
    assert!(all.iter().all(|square| plain_completions(square).len() == 1));
    let mut draft = [0; 16];
    draft[..2].copy_from_slice(&[16, 3]);
    let like_durer: Vec<_> = all.into_iter().filter(|square| square[..2] == [16, 3]).collect();
    assert_eq!(like_durer, plain_completions(&draft));
}

#[test]
fn completions_match_the_plain_search() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1514);
    for order in [3, 4] {
        let (all, size) = (enumerate(order).unwrap(), order * order);
        for round in 0..40 {
            let mut draft = all[random.random_range(0..all.len())].clone();
            (0..size).for_each(|_| draft[random.random_range(0..size)] = 0);
            if round % 2 == 0 {
                place(
                    &mut draft,
                    random.random_range(0..size),
                    random.random_range(1..=size as u8),
                );
            }
            assert_eq!(completions(&draft), Some(plain_completions(&draft).len()), "{draft:?}");
        }
    }
    assert_eq!(completions(&[0; 25]), None);
}

#[test]
fn hints_mend_a_dead_end_and_undo_retraces_them() {
    let mut session = Session::default();
    session.apply(Mode { mode: MagicMode::Build }).unwrap();
    (0..4).for_each(|cell| session.apply(Place { cell, number: cell + 1 }).unwrap());
    let stuck = session.snapshot();
    assert_eq!(session.view().completions, Some(0));
    assert!(session.apply(Place { cell: 0, number: 17 }).is_err());
    (0..20).for_each(|_| session.apply(Hint).unwrap());
    assert!(session.view().traits.is_some());
    while session.snapshot() != stuck {
        assert!(session.view().can_undo);
        session.apply(Undo).unwrap();
    }
}

#[test]
fn a_snapshot_is_restored_whole_or_refused() {
    let mut session = Session::default();
    for command in
        [Place { cell: 0, number: 7 }, Mode { mode: MagicMode::Gallery }, Show { index: 900 }]
    {
        session.apply(command).unwrap();
    }
    let bytes = session.snapshot();
    assert_eq!(Session::restore(&bytes).unwrap().view().cells, session.view().cells);
    for at in 0..bytes.len() {
        assert!(Session::restore(&bytes[..at]).is_err());
        for value in [1, 127] {
            let mut changed = bytes.clone();
            changed[at] = value;
            if let Ok(restored) = Session::restore(&changed) {
                assert_eq!(restored.snapshot(), changed);
                assert!(restored.view().cells.iter().all(|&number| number <= 16));
            }
        }
    }
    let mut doubled = bytes.clone();
    doubled[bytes.iter().position(|&byte| byte == 7).unwrap() + 1] = 7;
    assert!(Session::restore(&doubled).is_err());
}
