//! The mathematics of Lampglider, a playground of mathematical games.
//!
//! Each game is one module of plain Rust, with no browser types, clock or ambient randomness:
//! seeds and [`budget`]s are arguments. The games share the small modules beside them and never
//! import each other. `web` translates them for JavaScript.

pub mod budget;
pub mod gf2;
pub mod history;
pub mod job;
pub mod life;
pub mod lights;
pub mod snapshot;

#[cfg(target_arch = "wasm32")]
pub mod web;
