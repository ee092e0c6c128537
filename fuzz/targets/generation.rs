//! A typed generation, from the start, the middle and the end of time.

#![no_main]

use lampglider::life::{MAX_GENERATION, parse_generation};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for now in [0, 1000, MAX_GENERATION] {
        if let Ok(generation) = parse_generation(text, now) {
            assert!(generation <= MAX_GENERATION);
            assert_eq!(parse_generation(&generation.to_string(), now), Ok(generation));
        }
    }
});
