//! `LightsSession`, the game behind the Lights Out page.

use super::boundary::{Thrown, from_js, to_js, work_for};
use crate::lights::{LightsError, Session, write_rows};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct LightsSession(pub(super) Session);

#[wasm_bindgen]
impl LightsSession {
    /// An easy puzzle on the classic 5×5 board.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> LightsSession {
        Self(Session::welcome(seed.into()))
    }

    pub fn restore(bytes: &[u8]) -> Result<LightsSession, Thrown> {
        Ok(Self(Session::restore(bytes)?))
    }

    pub fn snapshot(&self) -> Vec<u8> {
        self.0.snapshot()
    }

    #[wasm_bindgen(unchecked_return_type = "LightsView")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.view())
    }

    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "LightsCommand")] command: JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.apply(from_js("command", command)?)?)
    }

    /// Deals or solves for about this long, and returns whether there is nothing more to do.
    pub fn work(&mut self, milliseconds: f64) -> Result<bool, Thrown> {
        work_for(milliseconds, |budget| Ok(self.0.work(budget)))
    }

    /// The rows of a grid, one to a line.
    pub fn text(&self) -> Result<String, Thrown> {
        let grid = self.0.board().grid().ok_or(LightsError::LightsWrongShape)?;
        Ok(write_rows(grid, &self.0.position().lamps).join("\n"))
    }

    /// The lamps that a press advances, each as often as it does.
    pub fn reach(&self, cell: usize) -> Vec<usize> {
        if self.0.board().has_lamp(cell) { self.0.board().reach(cell) } else { Vec::new() }
    }
}
