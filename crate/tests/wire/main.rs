//! The wire puzzle's proof against known values, and its string against an independent collision test.
#![cfg(all(feature = "wire", not(target_arch = "wasm32")))]

mod proof;
mod session;
mod string;
