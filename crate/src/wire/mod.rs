//! Coffin's wire puzzle: can a loop of string come off a stiff wire?
//!
//! Seen flat, the metal is a [`Diagram`] of arcs, and the string is the [`Word`] of the arcs that it
//! passes under. Label the arcs with permutations that obey a relation at each crossing and junction:
//! then no move of the string changes whether its word is the identity. A free string's word is empty,
//! so a [`Labelling`] in which it is not the identity proves that the string is stuck.

mod acted;
mod diagram;
mod drawing;
mod error;
mod labelling;
mod model;
mod permutation;
mod presentation;
mod session;
mod string;
pub mod threading;
mod word;

pub use acted::Acted;
pub use diagram::{Diagram, Relation};
pub use error::WireError;
pub use labelling::Labelling;
pub use model::{Metal, Model};
pub use permutation::Permutation;
pub use presentation::{Presentation, Verdict};
pub use session::*;
pub use string::{Escape, Segment, Simulation, stays_apart};
pub use word::{Letter, Word};
