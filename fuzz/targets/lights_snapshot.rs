//! The stored form of Lights Out, as a link carries it.

#![no_main]

use lampglider::budget::Budget;
use lampglider::lights::{LightsCommand::*, Session};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut session) = Session::restore(bytes) else { return };
    session.view();
    for command in [
        Resume,
        PressMarked,
        Press { cell: 0 },
        Page { index: 1 },
        Undo,
        Restart,
        Colours { count: 3 },
        Wrap { on: true },
        RemoveLamp { cell: 0 },
    ] {
        let _ = session.apply(command);
        session.work(&mut Budget::units(100_000));
        session.view();
    }
    Session::restore(&session.snapshot()).expect("its own snapshot");
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, max_size: usize, seed: u32| {
    lampglider_fuzz::mutate_snapshot(bytes, size, max_size, seed)
});
