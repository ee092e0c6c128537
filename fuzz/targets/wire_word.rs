//! A word on rings, which must make a sound threading.

#![no_main]

use lampglider::wire::threading::{Threading, ThreadingCommand};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut threading = Threading::default();
    match threading.apply(ThreadingCommand::Write { text: text.into() }) {
        Ok(()) => assert!(threading.is_well_formed()),
        Err(_) => assert_eq!(threading, Threading::default()),
    }
});
