//! Conway's Life, and every other two-state rule on the 3×3 neighbourhood.
//!
//! [`Life`] is a pattern with its rule and its past. [`Session`] adds what the page needs: a
//! camera, gestures and a picture.
//!
//! ```
//! use lampglider::life::Life;
//!
//! let mut life = Life::open("x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!")?;
//! life.advance(1103)?;
//! assert_eq!(life.population(), 116);
//! # Ok::<(), lampglider::life::LifeError>(())
//! ```

mod age_map;
mod analysis;
mod board;
mod cycle;
mod dense;
mod error;
mod formats;
mod game;
mod generation;
mod geometry;
mod kernel;
mod leaf;
mod library;
mod memory;
mod neighbours;
mod picture;
mod plane;
mod presets;
mod rule;
mod run;
mod session;
mod soup;
mod tree;

pub use analysis::{Census, Identity, Nature, Object, Placed, Survey, Tally};
pub use cycle::{Fate, FateKind};
pub use dense::AGE_CAP;
pub use error::{LifeError, Result};
pub use formats::{About, Format, MAX_TEXT_BYTES, Remedy};
pub use game::Life;
pub use generation::{MAX_GENERATION, parse_generation};
pub use geometry::{MAX_COORDINATE, Point, Rect};
pub use library::{LibraryCard, LibraryEntry, library};
pub use memory::DEFAULT_MEMORY_CAP;
pub use neighbours::{Clause, Inspection};
pub use picture::{Camera, Look, Picture};
pub use presets::{Family, PRESETS, Preset, PresetCard};
pub use rule::{Axis, Edges, Grid, NAMED_RULES, NamedRule, Rule, Transitions};
pub use session::{Answer, Command, EdgeKind, Question, Session, Status, Tool, WorkbenchCommand};
pub use tree::Turn;

use leaf::Leaf;

/// Folds a word into a hash. Wasm has no fast wide multiplication, so this uses the plain one.
#[inline(always)]
fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 32
}
