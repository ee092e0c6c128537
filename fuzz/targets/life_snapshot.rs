//! Life's stored form, as a link carries it.

#![no_main]

use lampglider::budget::Budget;
use lampglider::life::{Command, Session};

const MEMORY_CAP: usize = 32 << 20;

fn show(session: &mut Session) {
    let _ = session.work(&mut Budget::units(50_000));
    session.status();
    session.draw();
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut session = Session::new(MEMORY_CAP).unwrap();
    session.apply(Command::Viewport { width: 48, height: 32, pixel_ratio: 1.0 }).unwrap();
    if session.restore(bytes).is_err() {
        return;
    }
    show(&mut session);
    for goal in ["+3", "-5"] {
        let _ = session.go_to(goal);
        show(&mut session);
    }
    use Command::*;
    for command in [CursorMove { dx: 1, dy: 0 }, CursorToggle, Fit, Reset, Undo] {
        let _ = session.apply(command);
        show(&mut session);
    }
    if let Ok(stored) = session.snapshot() {
        Session::new(8 * MEMORY_CAP).unwrap().restore(&stored).expect("its own snapshot");
    }
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, max_size: usize, seed: u32| {
    lampglider_fuzz::mutate_snapshot(bytes, size, max_size, seed)
});
