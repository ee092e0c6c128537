//! What each preset is known for.

use crate::support::cells_of;
use lampglider::life::{Life, PRESETS, Preset};

fn open(id: &str, grid: &str) -> Life {
    Life::open(&format!("x = 0, y = 0, rule = B3/S23{grid}\n{}", Preset::named(id).unwrap().rle))
        .unwrap()
}

/// The cells, the period, and how far it moves in a period.
fn motion(id: &str) -> (u128, u64, (i64, i64)) {
    let mut life = open(id, "");
    let (start, corner) = (cells_of(&life), life.bounds().corner());
    loop {
        life.advance(1).unwrap();
        let moved = life.bounds().corner() - corner;
        if cells_of(&life) == start.iter().map(|&at| at + moved).collect() {
            return (life.population(), life.generation(), (moved.x, moved.y));
        }
        assert!(life.generation() < 30, "{id} does not repeat");
    }
}

fn population(id: &str, grid: &str, generation: u64) -> u128 {
    let mut life = open(id, grid);
    life.advance(generation).unwrap();
    life.population()
}

#[test]
fn still_lifes_oscillators_and_spaceships() {
    assert_eq!(motion("block"), (4, 1, (0, 0)));
    assert_eq!(motion("beehive"), (6, 1, (0, 0)));
    assert_eq!(motion("blinker"), (3, 2, (0, 0)));
    assert_eq!(motion("toad"), (6, 2, (0, 0)));
    assert_eq!(motion("beacon"), (8, 2, (0, 0)));
    assert_eq!(motion("pulsar"), (48, 3, (0, 0)));
    assert_eq!(motion("pentadecathlon"), (12, 15, (0, 0)));
    assert_eq!(motion("glider"), (5, 4, (1, 1)));
    assert_eq!(motion("lightweight-spaceship"), (9, 4, (2, 0)));
}

#[test]
fn the_gun_adds_a_glider_every_thirty_generations() {
    for gliders in 0..5 {
        assert_eq!(population("gosper-gun", "", gliders * 30), 36 + 5 * u128::from(gliders));
    }
    assert_eq!(population("gosper-gun", ":T48,48", 60), 46);
    assert_ne!(population("gosper-gun", ":T48,48", 210), 71);
    assert_eq!(population("gosper-gun", "", 1_000_000_000), 166_666_713);
}

#[test]
fn methuselahs_last_as_long_as_is_known() {
    for (id, settles, cells) in
        [("r-pentomino", 1103, 116), ("acorn", 5206, 633), ("diehard", 130, 0)]
    {
        assert_ne!(population(id, "", settles - 1), cells);
        assert!((0..4).all(|later| population(id, "", settles + later) == cells), "{id}");
    }
}

#[test]
fn each_behaves_on_the_board_it_asks_for() {
    for preset in PRESETS.iter().filter(|preset| !["r-pentomino", "acorn"].contains(&preset.id)) {
        let grid = format!(":T{0},{0}", preset.room);
        let generations = if preset.id == "gosper-gun" { 0..90 } else { 0..140 };
        for generation in generations {
            assert_eq!(
                population(preset.id, &grid, generation),
                population(preset.id, "", generation),
                "{}",
                preset.id
            );
        }
    }
}
