//! Linear algebra over the field of two elements, where adding is exclusive or.

mod bits;
mod elimination;
mod lightest;

pub use bits::Bits;
pub use elimination::Elimination;
pub use lightest::Lightest;
