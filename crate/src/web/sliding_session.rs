//! `SlidingSession`, the game behind the sliding puzzle's page.

use super::boundary::{Thrown, from_js, to_js, work_for};
use crate::{parity, sliding::Session};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct SlidingSession(Session);

#[wasm_bindgen]
impl SlidingSession {
    /// A shuffled 15-puzzle.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> SlidingSession {
        Self(Session::shuffled(seed.into()))
    }

    pub fn restore(bytes: &[u8]) -> Result<SlidingSession, Thrown> {
        Ok(Self(Session::restore(bytes)?))
    }

    pub fn snapshot(&self) -> Vec<u8> {
        self.0.snapshot()
    }

    #[wasm_bindgen(unchecked_return_type = "SlidingView")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.view())
    }

    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "SlidingCommand")] command: JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.apply(from_js("command", command)?)?)
    }

    /// Builds tables or proves for about this long, and returns whether there is nothing more to do.
    pub fn work(&mut self, milliseconds: f64) -> Result<bool, Thrown> {
        work_for(milliseconds, |budget| Ok(self.0.work(budget)))
    }

    /// The larger and then the smaller number of each inversion of any row.
    pub fn inversions(row: &[u8]) -> Vec<u8> {
        parity::inversions(row).flat_map(<[u8; 2]>::from).collect()
    }
}
