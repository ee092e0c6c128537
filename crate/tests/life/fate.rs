use crate::support::*;
use lampglider::budget::Budget;
use lampglider::life::{Fate, FateKind, Life, Point};
use proptest::prelude::*;
use std::collections::BTreeMap;

fn watched(life: &mut Life) -> Option<Fate> {
    while !life.watch(&mut Budget::units(500)).unwrap() {}
    life.fate()
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn the_period_and_first_generation_are_exact(
        rule in prop_oneof!["B3/S23", "B36/S23", "B3/S12345", "B013/S1"],
        grid in ":[TPK][4-9],[4-9]",
        seed: u64,
        stride in prop_oneof![Just(1u64), 2..500u64],
    ) {
        let (mut life, mut naive) = pair(&(rule + &grid), seed);
        let mut seen = BTreeMap::new();
        let since = loop {
            prop_assume!(naive.generation < 1500);
            if let Some(since) = seen.insert(naive.cells(), naive.generation) {
                break since;
            }
            naive.step();
        };
        let period = naive.generation - since;
        let fate = loop {
            if let Some(fate) = watched(&mut life) {
                break fate;
            }
            life.advance(stride).unwrap();
        };
        let kind = match period {
            1 if naive.ages.is_empty() => FateKind::Died,
            1 => FateKind::Still,
            _ => FateKind::Cycle,
        };
        prop_assert_eq!(fate, Fate { kind, since, period });
        prop_assert!(stride > 1 || life.generation() <= since + period, "announced late");
    }
}

#[test]
fn an_edit_withdraws_the_verdict() {
    let mut life = Life::open("x = 3, y = 1, rule = B3/S23:T20,20\n3o!").unwrap();
    life.advance(100).unwrap();
    assert_eq!(watched(&mut life), Some(Fate { kind: FateKind::Cycle, since: 0, period: 2 }));
    life.set(Point::ORIGIN, true).unwrap();
    assert_eq!((life.fate(), watched(&mut life)), (None, None));
    life.advance(100).unwrap();
    assert_eq!(watched(&mut life), Some(Fate { kind: FateKind::Cycle, since: 101, period: 2 }));
}
