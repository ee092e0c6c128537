use crate::support::*;
use lampglider::budget::Budget;
use lampglider::life::{Life, LifeError, MAX_GENERATION, Point, Rect};
use proptest::collection::vec;
use proptest::prelude::*;

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn bounded_boards_match_the_naive_stepper(rule in any_rule(), grid in finite_grid(), seed: u64) {
        let (mut life, mut naive) = pair(&(rule + &grid), seed);
        for generations in [0, 1, 1, 3] {
            life.advance(generations).unwrap();
            naive.advance(generations);
            assert_same(&life, &naive);
        }
    }

    #[test]
    fn edits_cancels_and_going_back_change_no_result(
        rule in any_rule(),
        grid in prop_oneof![endless_grid(), ":[TP]([1-9]|1[0-9]),1[0-9]"],
        seed: u64,
        moves in vec((0..4u8, 0..14u64, 1..3000u64), 1..7),
    ) {
        let (mut life, naive) = pair(&(rule + &grid), seed);
        let mut past = vec![naive];
        for (kind, amount, units) in moves {
            let now = life.generation();
            match kind {
                0 => {
                    let at = life.rule().grid.rect().nearest(Point::new(amount as i64, (units % 20) as i64));
                    let alive = !life.get(at).unwrap();
                    life.set(at, alive).unwrap();
                    past.truncate(now as usize + 1);
                    past[now as usize].set(at, alive);
                }
                1 => life.go_to(now.saturating_sub(amount)).unwrap(),
                2 => drop(life.pursue(now + amount, &mut Budget::units(units)).unwrap()),
                _ => while !life.pursue(now + amount, &mut Budget::units(units)).unwrap() {},
            }
            while past.len() as u64 <= life.generation() {
                let mut next = past[past.len() - 1].clone();
                next.step();
                past.push(next);
            }
            assert_same(&life, &past[life.generation() as usize]);
        }
    }
}

#[test]
fn a_spaceship_outruns_the_room_that_its_tube_started_with() {
    let mut life = Life::open("x = 5, y = 4, rule = B3/S23:T0,9\no2bo$4bo$o3bo$b4o!").unwrap();
    let start = life.bounds();
    life.advance(4000).unwrap();
    assert_eq!((life.population(), life.bounds()), (9, start.moved(Point::new(2000, 0))));
    life.set(Point::new(-9000, 0), true).unwrap();
    assert_eq!(life.population(), 10);
}

#[test]
fn a_repeating_board_reaches_the_last_generation_and_no_further() {
    let mut life = Life::open("x = 3, y = 3, rule = B3/S23:T50,50\nbo$2bo$3o!").unwrap();
    let start = cells_of(&life);
    life.advance(MAX_GENERATION).unwrap();
    assert_eq!(cells_of(&life), start);
    assert_eq!(life.advance(1), Err(LifeError::GenerationTooLate));
    life.go_to(4).unwrap();
    assert_eq!(cells_of(&life), start.iter().map(|at| at.offset(1, 1)).collect());
}

#[test]
fn cells_off_the_board_are_refused() {
    let mut life = Life::create(8, 5).unwrap();
    assert_eq!(life.set(Point::new(7, 4), true), Ok(()));
    assert_eq!(life.set(Point::new(8, 0), true), Err(LifeError::OutsideBoard { x: 8, y: 0 }));
    assert_eq!(life.get(Point::new(0, -1)), Err(LifeError::OutsideBoard { x: 0, y: -1 }));
    assert!(life.ages(Rect::new(0, 0, 8, 6)).is_err());
    assert!(Life::create(0, 5).is_err() && Life::create(20_000, 20_000).is_err());
}

#[test]
fn a_long_run_of_edits_forgets_its_oldest_part_but_can_still_reset() {
    let mut life = Life::open("x = 2, y = 2, rule = B3/S23:T16,16\n2o$2o!").unwrap();
    for _ in 0..9000 {
        life.advance(1).unwrap();
        life.set(Point::ORIGIN, true).unwrap();
    }
    assert!(matches!(life.go_to(5), Err(LifeError::GenerationTooEarly { .. })));
    life.go_to(life.earliest() + 1).unwrap();
    assert_eq!(life.population(), 5);
    life.reset().unwrap();
    assert_eq!((life.generation(), life.population()), (0, 4));
}
