//! Lights Out against known values, and against plain references.
#![cfg(all(feature = "lights", not(target_arch = "wasm32")))]

mod facts;
mod plain;
mod session;
mod solvers;
mod text;
