//! The sliding puzzle, on boards from 2×2 to 10×10.
//!
//! [`crate::parity`] says which positions can be solved. `quick` solves any of them at once, and
//! `optimal` finds the fewest moves on boards of up to 16 cells. A [`Search`] joins the two.

mod error;
mod optimal;
mod position;
mod quick;
mod search;
mod session;
mod text;

pub use error::SlidingError;
pub use optimal::Tables;
pub use position::{Direction, Position, Shape};
pub use search::{Search, Solution};
pub use session::*;
pub use text::{read_moves, write_moves};
