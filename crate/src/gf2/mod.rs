//! Algebra over the field of two elements, where adding is exclusive or.

mod bits;
mod polynomial;
mod walsh;

pub use bits::{Bits, ones_of};
pub use polynomial::Polynomial;
pub use walsh::Walsh;
