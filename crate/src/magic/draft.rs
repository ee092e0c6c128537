//! A square under construction: placing numbers, counting completions, and hints.

use super::{
    enumerate::{LISTED_ORDERS, listed},
    square::order_of,
};
use serde::Serialize;

/// Each number is in range and used at most once.
pub fn is_well_formed(draft: &[u8]) -> bool {
    draft.iter().enumerate().all(|(cell, &number)| {
        number == 0 || (usize::from(number) <= draft.len() && !draft[..cell].contains(&number))
    })
}

/// A number from elsewhere on the board trades places with what the cell held. 0 empties it.
pub fn place(draft: &mut [u8], cell: usize, number: u8) {
    match draft.iter().position(|&held| held == number && number != 0) {
        Some(source) => draft.swap(source, cell),
        None => draft[cell] = number,
    }
}

fn conflicts(draft: &[u8], square: &[u8]) -> impl Iterator<Item = usize> {
    (0..draft.len()).filter(|&cell| draft[cell] != 0 && draft[cell] != square[cell])
}

/// How many magic squares agree with every number placed. `None` for an unlisted order.
pub fn completions(draft: &[u8]) -> Option<usize> {
    let order = order_of(draft);
    let agreeing = listed(order).iter().filter(|square| conflicts(draft, square).next().is_none());
    LISTED_ORDERS.contains(&order).then(|| agreeing.count())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MagicHint {
    pub cell: usize,
    pub number: u8,
    /// Whether the number has to leave the cell, and not enter it.
    pub removes: bool,
}

/// A step towards the magic square that keeps the most of the draft.
pub fn hint(draft: &[u8]) -> Option<MagicHint> {
    let nearest =
        listed(order_of(draft)).iter().min_by_key(|square| conflicts(draft, square).count())?;
    if let Some(cell) = conflicts(draft, nearest).next() {
        return Some(MagicHint { cell, number: draft[cell], removes: true });
    }
    let cell = draft.iter().position(|&number| number == 0)?;
    Some(MagicHint { cell, number: nearest[cell], removes: false })
}
