//! Narrows the list of all magic squares by their properties.

use super::{
    enumerate::listed,
    square::{has_date, images, is_associative, is_pandiagonal},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MagicFilter {
    /// Of the squares that pass and are turns or mirror images of each other, only the least.
    pub distinct: bool,
    pub associative: bool,
    pub pandiagonal: bool,
    pub dated: bool,
}

impl MagicFilter {
    fn passes(self, square: &[u8]) -> bool {
        (!self.dated || has_date(square))
            && (!self.associative || is_associative(square))
            && (!self.pandiagonal || is_pandiagonal(square))
    }

    pub fn squares(self, order: usize) -> Vec<&'static [u8]> {
        let is_least =
            |square| images(square).all(|image| *image >= *square || !self.passes(&image));
        (listed(order).iter().map(Vec::as_slice))
            .filter(|&square| self.passes(square) && (!self.distinct || is_least(square)))
            .collect()
    }
}
