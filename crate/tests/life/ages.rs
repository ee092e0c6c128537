use crate::naive::Naive;
use crate::support::*;
use lampglider::life::{Life, Point, Rect};
use proptest::collection::vec;
use proptest::prelude::*;

fn assert_ages(life: &mut Life, naive: &Naive, window: Rect) {
    let window = window.intersection(naive.rule.grid.rect());
    let expected: Vec<u8> =
        window.points().map(|at| naive.ages.get(&at).copied().unwrap_or(0)).collect();
    assert_eq!(life.ages(window).unwrap(), expected, "{} at {}", naive.rule, naive.generation);
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn ages_are_exact_however_the_generation_was_reached(
        rule in prop_oneof!["B3/S23", "B36/S23", "B3/S12345", "B2-a/S12"],
        grid in prop_oneof![endless_grid(), ":[TPKC][1-9][0-9],1[0-9]", ":T150,5"],
        seed: u64,
        moves in vec((prop_oneof![0..3u64, 50..140u64], 0..4u8, -20..20i64), 1..6),
    ) {
        let (mut life, mut naive) = pair(&(rule + &grid), seed);
        for (generations, kind, x) in moves {
            life.advance(generations).unwrap();
            naive.advance(generations);
            match kind {
                0 => {
                    let at = naive.rule.grid.rect().nearest(Point::new(x, 11));
                    let alive = !life.get(at).unwrap();
                    life.set(at, alive).unwrap();
                    naive.set(at, alive);
                }
                1 => {
                    naive.rule.transitions = "B38/S238".parse::<lampglider::life::Rule>().unwrap().transitions;
                    life.set_rule(naive.rule, &[]).unwrap();
                }
                2 => continue,
                _ => {}
            }
            assert_ages(&mut life, &naive, Rect::new(x * 3, x, 170, 30));
        }
    }
}

#[test]
fn ages_stop_at_the_cap_after_a_long_jump() {
    let mut life = Life::open("2o3b3o$2o!").unwrap();
    life.advance(1_000_000_000).unwrap();
    assert_eq!(life.ages(Rect::new(0, 0, 8, 1)).unwrap(), [64, 64, 0, 0, 0, 1, 64, 1]);
}
