//! The picture must not strobe. These tests measure every pixel, where the guard only samples.

use lampglider::budget::Budget;
use lampglider::life::{Command, Look, Session};

/// Plays a generation in each of 180 frames at 60 a second. Returns how many were shown, and the most
/// changes of a tenth in the picture's luminance in any second.
fn watch(rule: &str, density: f64, steady: bool) -> (usize, usize) {
    let mut session = Session::new(1 << 28).unwrap();
    let text = format!("x = 1, y = 1, rule = {rule}:T48,48\no!");
    session.apply(Command::Open { text, remedies: Vec::new() }).unwrap();
    session.apply(Command::Viewport { width: 480, height: 480, pixel_ratio: 1.0 }).unwrap();
    session.apply(Command::Random { density, seed: 1 }).unwrap();
    session.set_look(Look { steady, ..Look::default() });
    let (mut shown, mut flashes, mut last) = (0, Vec::new(), None);
    for frame in 0..180 {
        session.advance(1).unwrap();
        Budget::until_done(|budget| session.work(budget)).unwrap();
        let Some((bytes, _)) = session.draw_steadily(1000.0 + f64::from(frame) * 1000.0 / 60.0)
        else {
            continue;
        };
        let light = |pixel: &[u8]| {
            pixel
                .iter()
                .zip([0.2126, 0.7152, 0.0722])
                .map(|(&byte, share)| share * (f64::from(byte) / 255.0).powf(2.2))
                .sum::<f64>()
        };
        let luminance = bytes.chunks(4).map(light).sum::<f64>() / (bytes.len() / 4) as f64;
        if last.replace(luminance).is_some_and(|last: f64| (last - luminance).abs() >= 0.1) {
            flashes.push(frame);
        }
        shown += 1;
    }
    let within_second =
        |&first: &i32| flashes.iter().filter(|frame| (first..first + 60).contains(frame)).count();
    (shown, flashes.iter().map(within_second).max().unwrap_or(0))
}

#[test]
fn rules_that_invert_the_board_play_on_without_flashing() {
    for rule in ["B0/S", "B012345678/S", "B0123/S01", "B017/S1"] {
        assert!(watch(rule, 0.02, false).1 > 50, "{rule} strobes when nothing holds it back");
        let (shown, flashes) = watch(rule, 0.02, true);
        assert!(shown >= 60 && flashes <= 3, "{rule}: {shown} frames, {flashes} flashes");
    }
}

#[test]
fn an_ordinary_soup_keeps_nearly_every_frame() {
    let (shown, flashes) = watch("B3/S23", 0.3, true);
    assert!(shown >= 150 && flashes <= 3, "{shown} frames, {flashes} flashes");
}
