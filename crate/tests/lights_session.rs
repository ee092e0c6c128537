//! The Lights Out game as the page plays it.
#![cfg(not(target_arch = "wasm32"))]

use lampglider::{gf2::Bits, lights::*};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::SplitMix64;

fn dealt(side: usize) -> Session {
    Session::new(Puzzle::random(Grid::new(side, side).unwrap(), Goal::Off, 1)).unwrap()
}

#[test]
fn marks_stay_a_minimal_solution_through_any_play() {
    let mut random = SplitMix64::seed_from_u64(1);
    for side in [4, 5, 9, 19] {
        let mut session = dealt(side);
        session.set_help(Help::Solution);
        for _ in 0..100 {
            let (roll, before) = (random.next_u32() as usize, session.view().marks);
            match (roll % 4, before.split_first()) {
                (0, _) => session.undo(),
                (1, Some((&first, rest))) => {
                    session.press(first as usize);
                    assert_eq!(session.view().marks, rest);
                }
                _ => session.press(roll / 4 % (side * side)),
            }
            let (mut position, marks) = (session.position(), session.view().marks);
            let Answer::Solution { presses, .. } = position.search().finish() else { panic!() };
            assert_eq!(marks.len() as u32, presses.weight());
            marks.iter().for_each(|&cell| position.press(cell as usize));
            assert!(position.is_solved());
        }
    }
}

#[test]
fn following_hints_solves_in_the_minimum() {
    let mut session = dealt(5);
    while !session.position().is_solved() {
        assert_eq!(session.view().marks, []);
        session.set_help(Help::Hint);
        let [cell] = session.view().marks[..] else { panic!("a hint is one press") };
        session.press(cell as usize);
    }
    let LightsView { presses, outlook, .. } = session.view();
    assert_eq!(outlook, LightsOutlook::Solvable { minimum: presses, remaining: 0, solutions: 4 });
}

#[test]
fn undo_and_redo_cover_every_change() {
    let changes: [fn(&mut Session); 7] = [
        |session| session.press(3),
        Session::restart,
        |session| session.toggle(0),
        |session| session.set_goal(Goal::On),
        |session| session.start(session.position().resized(Grid::new(7, 2).unwrap())).unwrap(),
        |session| session.press(13),
        |session| session.fill(false),
    ];
    let mut session = dealt(5);
    let state = |session: &Session| (session.position(), session.view().presses);
    let mut states = vec![state(&session)];
    for change in changes {
        change(&mut session);
        states.push(state(&session));
    }
    assert_eq!(states[2], states[0]);
    for expected in states.iter().rev().skip(1) {
        session.undo();
        assert_eq!(&state(&session), expected);
    }
    assert!(!session.view().can_undo);
    for expected in &states[1..] {
        session.redo();
        assert_eq!(&state(&session), expected);
    }
}

#[test]
fn a_lone_corner_stays_impossible_whatever_is_pressed() {
    let mut session = dealt(5);
    session.fill(false);
    session.toggle(0);
    for cell in 0..25 {
        let LightsView { lamps, outlook, .. } = session.view();
        let LightsOutlook::Impossible { pattern, covered } = outlook else { panic!() };
        assert_eq!((pattern.len(), covered % 2), (12, 1));
        assert_eq!(pattern.iter().filter(|&&lamp| lamps[lamp as usize]).count() as u32, covered);
        session.press(cell);
    }
}

#[test]
fn a_board_that_is_too_large_changes_nothing() {
    let mut session = dealt(5);
    let before = session.view();
    let grid = Grid::new(31, 2).unwrap();
    assert!(session.start(Puzzle { grid, lamps: Bits::zeros(62), goal: Goal::Off }).is_err());
    assert_eq!(session.view(), before);
}

#[test]
fn a_snapshot_restores_the_game_and_its_start() {
    let mut session = dealt(9);
    [4, 80, 4, 17].into_iter().for_each(|cell| session.press(cell));
    let mut restored = Session::restore(&session.snapshot()).unwrap();
    assert_eq!(restored.view(), LightsView { can_undo: false, ..session.view() });
    restored.restart();
    assert_eq!(restored.position(), dealt(9).position());
}

#[test]
fn a_damaged_snapshot_is_refused_or_playable() {
    let bytes = dealt(5).snapshot();
    for place in 0..bytes.len() {
        assert!(Session::restore(&bytes[..place]).is_err());
        for byte in 0..=u8::MAX {
            let mut damaged = bytes.clone();
            damaged[place] = byte;
            if let Ok(mut session) = Session::restore(&damaged) {
                session.press(24);
                assert_eq!(session.view().lamps.len(), 25);
            }
        }
    }
}
