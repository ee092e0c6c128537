//! The stored form of magic squares, as a link carries it.

#![no_main]

use lampglider::magic::session::{MagicCommand::*, MagicMode, Session};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut session) = Session::restore(bytes) else { return };
    session.view();
    for command in [
        Hint,
        Choose { cell: 0 },
        Place { cell: 0, number: 1 },
        Mode { mode: MagicMode::Gallery },
        Undo,
    ] {
        let _ = session.apply(command);
        session.view();
    }
    Session::restore(&session.snapshot()).expect("its own snapshot");
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, max_size: usize, seed: u32| {
    lampglider_fuzz::mutate_snapshot(bytes, size, max_size, seed)
});
