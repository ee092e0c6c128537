//! The stored form of the wire puzzle, as a link carries it.

#![no_main]

use lampglider::wire::{
    Session,
    WireCommand::*,
    threading::ThreadingCommand::{Rewrite, Tighten},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut session) = Session::restore(bytes) else { return };
    session.view();
    for command in [
        Grab { bead: 3 },
        Pull { to: (0.0, 8.0, 1.0) },
        Threading { command: Rewrite { index: 0 } },
        Threading { command: Tighten },
    ] {
        let _ = session.apply(command);
        session.frame();
        session.view();
    }
    Session::restore(&session.snapshot()).expect("its own snapshot");
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, max_size: usize, seed: u32| {
    lampglider_fuzz::mutate_snapshot(bytes, size, max_size, seed)
});
