//! `magicSquares`, and `MagicSession`, the game behind the Magic squares page.

use super::boundary::{Thrown, from_js, integer};
use crate::magic::{
    enumerate::{LISTED_ORDERS, enumerate},
    session::Session,
    view::facts,
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Every count here is small, so none crosses as a `bigint`.
fn with_numbers(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_throw()
}

/// Every magic square of order 3 or 4, by rows, one after another. Each call searches afresh.
#[wasm_bindgen(js_name = magicSquares)]
pub fn magic_squares(
    #[wasm_bindgen(unchecked_param_type = "number")] order: JsValue,
) -> Result<Vec<u8>, Thrown> {
    let orders = *LISTED_ORDERS.start() as i64..=*LISTED_ORDERS.end() as i64;
    Ok(enumerate(integer("order", &order, orders)? as usize).unwrap_or_default().concat())
}

#[wasm_bindgen]
#[derive(Default)]
pub struct MagicSession(Session);

#[wasm_bindgen]
impl MagicSession {
    #[wasm_bindgen(constructor)]
    pub fn new() -> MagicSession {
        Self::default()
    }

    pub fn restore(bytes: &[u8]) -> Result<MagicSession, Thrown> {
        Ok(Self(Session::restore(bytes)?))
    }

    #[wasm_bindgen(unchecked_return_type = "MagicFacts")]
    pub fn facts() -> JsValue {
        with_numbers(&facts())
    }

    pub fn snapshot(&self) -> Vec<u8> {
        self.0.snapshot()
    }

    #[wasm_bindgen(unchecked_return_type = "MagicView")]
    pub fn view(&self) -> JsValue {
        with_numbers(&self.0.view())
    }

    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "MagicCommand")] command: JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.apply(from_js("command", command)?)?)
    }
}
