//! Lights Out: a press toggles a lamp and its neighbours, and every lamp must reach the goal.
//!
//! Order does not matter and two presses cancel, so a solution is a set of cells and the game is
//! a linear system over GF(2). Sets of cells are [`Bits`](crate::gf2::Bits), numbered by rows.
//! Only [`Grid`], [`Chase`] and the text form know the geometry; [`Search`] sees a [`System`].

mod chase;
mod error;
mod game;
mod grid;
mod puzzle;
mod search;
mod session;
mod text;

pub use chase::Chase;
pub use error::LightsError;
pub use grid::Grid;
pub use puzzle::{Goal, Puzzle};
pub use search::{Answer, Search, System};
pub use session::{Help, LightsOutlook, LightsView, Session};
pub use text::{read_rows, write_rows};
