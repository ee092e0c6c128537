//! `WireSession`, the exhibit behind the wire puzzle's page.

use super::boundary::{Thrown, from_js, to_js};
use crate::wire::Session;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct WireSession(Session);

#[wasm_bindgen]
impl WireSession {
    #[wasm_bindgen(constructor)]
    pub fn new() -> WireSession {
        Self::default()
    }

    pub fn restore(bytes: &[u8]) -> Result<WireSession, Thrown> {
        Ok(Self(Session::restore(bytes)?))
    }

    pub fn snapshot(&self) -> Vec<u8> {
        self.0.snapshot()
    }

    #[wasm_bindgen(unchecked_return_type = "WireView")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.view())
    }

    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "WireCommand")] command: JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.apply(from_js("command", command)?)?)
    }

    /// Simulates a sixtieth of a second, and returns whether anything is still moving.
    pub fn frame(&mut self) -> bool {
        self.0.frame()
    }
}
