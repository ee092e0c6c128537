//! A sliding position or a move list, whose text must read the same.

#![no_main]

use lampglider::sliding::{Position, read_moves, write_moves};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(position) = text.parse::<Position>() {
        assert_eq!(position.to_string().parse(), Ok(position));
    }
    if let Ok(moves) = read_moves(text) {
        assert_eq!(read_moves(&write_moves(&moves)), Ok(moves));
    }
});
