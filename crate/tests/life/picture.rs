use crate::support::*;
use lampglider::life::{Camera, Life, Look, Picture, Point, Rect};
use proptest::prelude::*;

const OUTSIDE: [u8; 4] = [9, 9, 9, 255];
const DEAD: [u8; 4] = [0, 0, 0, 255];

fn look(ages: Vec<u32>) -> Look {
    Look {
        outside: 0x090909,
        background: 0,
        grid_line: 0x000001,
        cursor: 0,
        alive: 0xffffff,
        ages,
        ..Look::default()
    }
}

fn pixels(life: &Life, camera: &Camera, look: &Look) -> Vec<[u8; 4]> {
    let mut picture = Picture::default();
    picture.draw(life, camera, look);
    picture.bytes().as_chunks().0.to_vec()
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn each_pixel_shows_the_cell_under_it(
        grid in any_grid(), seed: u64, generations in 0..6u64, x in -40..10i64, y in -20..10i64, scale in 1.0..5.9f64,
    ) {
        let (mut life, _) = pair(&format!("B3/S23{grid}"), seed);
        life.advance(generations).unwrap();
        let camera = Camera::new(Point::new(x, y), scale, 70, 50);
        for (at, pixel) in Rect::new(0, 0, 70, 50).points().zip(pixels(&life, &camera, &look(vec![]))) {
            let cell = life.get(camera.cell_at(at.x as f64 + 0.5, at.y as f64 + 0.5));
            prop_assert_eq!(pixel, cell.map_or(OUTSIDE, |alive| if alive { [255; 4] } else { DEAD }));
        }
    }

    #[test]
    fn from_afar_no_cell_is_lost_and_none_is_invented(
        grid in prop_oneof![Just(""), Just(":T900,900")],
        cells in proptest::collection::vec((0..880i64, 0..880i64), 1..6),
        generations in 0..3u64,
        zoom in 0.1..12.0f64,
    ) {
        let blocks: Vec<Point> = cells.iter().flat_map(|&(x, y)| Rect::new(x / 4 * 4, y / 4 * 4, 2, 2).points()).collect();
        let mut life = life_of(format!("B3/S23{grid}").parse().unwrap(), &blocks, 1 << 26);
        life.advance(generations).unwrap();
        let scale = 0.5f64.powf(zoom);
        let margin = (8.0 / scale) as i64;
        let side = (900.0 * scale) as u32 + 20;
        let camera = Camera::new(Point::new(-margin, -margin), scale, side, side);
        let lit: Vec<Point> = (Rect::new(0, 0, side.into(), side.into()).points())
            .zip(pixels(&life, &camera, &look(vec![])))
            .filter_map(|(at, pixel)| (pixel != DEAD && pixel != OUTSIDE).then_some(at))
            .collect();
        let near = |cell: &Point, pixel: &Point| {
            (camera.pixel_along(0, cell.x) - pixel.x as f64).abs() < 3.5 && (camera.pixel_along(1, cell.y) - pixel.y as f64).abs() < 3.5
        };
        prop_assert!(blocks.iter().all(|cell| lit.iter().any(|pixel| near(cell, pixel))), "lost");
        prop_assert!(lit.iter().all(|pixel| blocks.iter().any(|cell| near(cell, pixel))), "invented");
    }
}

#[test]
fn ages_take_their_colours_from_the_stops() {
    let mut life = Life::open("2o3b3o$2o!").unwrap();
    life.advance(100).unwrap();
    let camera = Camera::new(Point::ORIGIN, 1.0, 8, 1);
    life.ages(camera.visible()).unwrap();
    let (young, old) = ([255, 0, 0, 255], [0, 0, 255, 255]);
    assert_eq!(
        pixels(&life, &camera, &look(vec![0xff0000, 0x0000ff])),
        [old, old, DEAD, DEAD, DEAD, young, old, young]
    );
}

#[test]
fn denser_blocks_are_brighter() {
    let rule = "B3/S23:T64,16".parse().unwrap();
    let cells: Vec<Point> = [Point::ORIGIN]
        .into_iter()
        .chain(Rect::new(16, 0, 4, 4).points())
        .chain(Rect::new(32, 0, 8, 8).points())
        .collect();
    let row = pixels(
        &life_of(rule, &cells, 1 << 26),
        &Camera::new(Point::ORIGIN, 0.125, 8, 1),
        &look(vec![]),
    );
    assert!(
        row[1] == DEAD && 0 < row[0][0] && row[0][0] < row[2][0] && row[2][0] < row[4][0],
        "{row:?}"
    );
}
