//! Lights Out: a press advances some lamps to their next colour, and every lamp must reach the goal.
//!
//! Order does not matter, and two presses of a cell cancel (three, with three colours). So a
//! solution is a count for each cell, and the game is a linear system modulo 2 or 3. A [`Board`]
//! says what each press does, a [`Solver`] finds any solution and the quiet patterns, and a
//! [`Search`] finds the shortest.

mod board;
mod deal;
mod digits;
mod error;
mod lightest;
mod puzzle;
mod search;
mod session;
mod solver;
pub mod study;
mod text;
mod toy;

pub use board::{Board, Graph, Grid, Link, Neighbourhood, Stencil};
pub use deal::Difficulty;
pub use digits::{Colours, Digits};
pub use error::LightsError;
pub use puzzle::{Goal, Puzzle};
pub use search::{Answer, Search};
pub use session::*;
pub use solver::{Chase, Solver, nullity};
pub use text::{read_rows, write_rows};
pub use toy::Toy;
