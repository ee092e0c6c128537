//! Seeded random rules, grids and patterns.

use crate::naive::Naive;
use lampglider::life::{DEFAULT_MEMORY_CAP, Life, Point, Rect, Rule};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{RngCore, SeedableRng};
use rand_xoshiro::SplitMix64;
use std::collections::BTreeSet;

pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..ProptestConfig::default()
    }
}

pub fn counting_rule() -> impl Strategy<Value = String> {
    let digits = |set: u16| {
        (0..=8)
            .filter(|count| set >> count & 1 == 1)
            .map(|count| count.to_string())
            .collect::<String>()
    };
    prop_oneof![
        Just("B3/S23".to_owned()),
        (0..512u16, 0..512u16).prop_map(move |(birth, survival)| format!(
            "B{}/S{}",
            digits(birth),
            digits(survival)
        )),
    ]
}

pub fn any_rule() -> impl Strategy<Value = String> {
    prop_oneof![
        4 => counting_rule(),
        1 => "B0?(2-?[aceikn]{1,3})?(3-?[aceijknqry]{1,5})(4[aceijknqrtwyz]{1,4})?/S(1[ce])?(2-?[aceikn]{1,2})3?(5[aceijknqry]{1,4})?8?",
        1 => "B0?1?2?3?4?5?6?/S0?1?2?3?4?5?6?H",
        1 => "B0?1?2?3?4?/S0?1?2?3?4?V",
        1 => "MAP[A-Za-z0-9+/]{85}A",
    ]
}

/// Sides around the multiples of 16 and 128, where the layouts change.
pub fn awkward_side() -> impl Strategy<Value = u32> {
    prop_oneof![3 => 1..40u32, 1 => 126..131u32, 1 => 254..259u32, 1 => 131..1200u32]
}

pub fn finite_grid() -> impl Strategy<Value = String> {
    (awkward_side(), 1..24u32, 0..11, -30..30).prop_map(|(w, h, kind, shift): (_, _, _, i32)| {
        match kind {
            0 | 1 => format!(":P{w},{h}"),
            2 | 3 => format!(":T{w},{h}"),
            4 => format!(":T{w}{shift:+},{h}"),
            5 => format!(":T{w},{h}{shift:+}"),
            6 => format!(":K{w}*{:+},{h}", shift % 2),
            7 => format!(":K{w},{h}*{:+}", shift % 2),
            8 => format!(":C{w},{h}"),
            9 => format!(":S{h}"),
            _ => format!(":T{h},{w}"),
        }
    })
}

pub fn endless_grid() -> impl Strategy<Value = String> {
    prop_oneof![4 => Just(String::new()), 1 => ":[TP](0,[1-9]|[1-9],0|0,20|20,0)"]
}

pub fn any_grid() -> impl Strategy<Value = String> {
    prop_oneof![finite_grid(), endless_grid()]
}

pub fn soup(rect: Rect, seed: u64) -> Vec<Point> {
    soup_of_density(rect, 3, seed)
}

pub fn soup_of_density(rect: Rect, eighths: u64, seed: u64) -> Vec<Point> {
    let mut random = SplitMix64::seed_from_u64(seed);
    rect.points().filter(|_| random.next_u64() % 8 < eighths).collect()
}

pub fn life_of(rule: Rule, cells: &[Point], memory_cap: usize) -> Life {
    let mut life = Life::empty(rule, memory_cap).unwrap();
    cells.iter().for_each(|&at| life.set(at, true).unwrap());
    life
}

/// The same soup in both: all of a finite grid, or a patch of an endless one.
pub fn pair(rule: &str, seed: u64) -> (Life, Naive) {
    let rule: Rule = rule.parse().unwrap();
    let cells = soup(rule.grid.rect_or(Rect::new(-7, 9, 12, 12)), seed);
    (life_of(rule, &cells, DEFAULT_MEMORY_CAP), Naive::new(rule, cells))
}

pub fn cells_of(life: &Life) -> BTreeSet<Point> {
    life.bounds().points().filter(|&at| life.get(at).unwrap()).collect()
}

pub fn assert_same(life: &Life, naive: &Naive) {
    assert_eq!(life.generation(), naive.generation);
    assert_eq!(
        life.population(),
        naive.ages.len() as u128,
        "{} at {}",
        naive.rule,
        naive.generation
    );
    for &at in naive.ages.keys() {
        assert_eq!(life.get(at), Ok(true), "{at:?} under {} at {}", naive.rule, naive.generation);
    }
}
