//! A Lights Out board, whose rows must read the same.

#![no_main]

use lampglider::lights::{Colours, read_rows, write_rows};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for colours in [Colours::Two, Colours::Three] {
        if let Ok((grid, lamps)) = read_rows(text, colours) {
            let written = write_rows(&grid, &lamps).join("\n");
            assert_eq!(read_rows(&written, colours), Ok((grid, lamps)));
        }
    }
});
