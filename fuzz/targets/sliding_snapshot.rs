//! The stored form of the sliding puzzle, as a link carries it.

#![no_main]

use lampglider::budget::Budget;
use lampglider::sliding::{Direction, Session, SlidingCommand::*};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut session) = Session::restore(bytes) else { return };
    session.view();
    for command in
        [Step, Move { direction: Direction::ALL[0] }, Slide { cell: 0 }, Undo, Mend, Restart]
    {
        let _ = session.apply(command);
        session.work(&mut Budget::units(10_000));
        session.view();
    }
    Session::restore(&session.snapshot()).expect("its own snapshot");
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, max_size: usize, seed: u32| {
    lampglider_fuzz::mutate_snapshot(bytes, size, max_size, seed)
});
