//! `LightsSession`, the game behind the Lights Out page. Cells are numbered by rows, from 0.

use super::{
    boundary::{Thrown, integer, invalid, to_js},
    lights::{goal_argument, index_argument},
};
use crate::lights::{Goal, Grid, Help, Puzzle, Session, read_rows};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct LightsSession(Session);

#[wasm_bindgen]
impl LightsSession {
    /// A random puzzle on the classic 5×5 board.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue,
    ) -> Result<LightsSession, Thrown> {
        Ok(Self(Session::new(Puzzle::random(Grid::new(5, 5)?, Goal::Off, seed_argument(seed)?))?))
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

    /// Starts a random solvable puzzle.
    pub fn deal(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue,
    ) -> Result<(), Thrown> {
        let (grid, goal) = (grid_argument(width, height)?, self.0.position().goal);
        Ok(self.0.start(Puzzle::random(grid, goal, seed_argument(seed)?))?)
    }

    /// Changes the size and keeps the lamps.
    pub fn resize(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.start(self.0.position().resized(grid_argument(width, height)?))?)
    }

    /// Starts the board that `text` gives in rows of 0 and 1.
    pub fn load(&mut self, text: &str) -> Result<(), Thrown> {
        let (grid, lamps) = read_rows(text)?;
        Ok(self.0.start(Puzzle { grid, lamps, goal: self.0.position().goal })?)
    }

    pub fn press(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: &JsValue,
    ) -> Result<(), Thrown> {
        self.0.press(index_argument("cell", cell, self.0.grid().cells())?);
        Ok(())
    }

    /// Toggles one lamp alone, which starts a new puzzle.
    pub fn toggle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: &JsValue,
    ) -> Result<(), Thrown> {
        self.0.toggle(index_argument("cell", cell, self.0.grid().cells())?);
        Ok(())
    }

    pub fn fill(&mut self, lit: bool) {
        self.0.fill(lit);
    }

    #[wasm_bindgen(js_name = setGoal)]
    pub fn set_goal(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Goal")] goal: &JsValue,
    ) -> Result<(), Thrown> {
        self.0.set_goal(goal_argument(goal)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = setHelp)]
    pub fn set_help(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Help")] help: &JsValue,
    ) -> Result<(), Thrown> {
        self.0.set_help(match help.as_string().as_deref() {
            Some("none") => Help::None,
            Some("hint") => Help::Hint,
            Some("solution") => Help::Solution,
            _ => return Err(invalid("help", "it must be \"none\", \"hint\" or \"solution\"")),
        });
        Ok(())
    }

    pub fn restart(&mut self) {
        self.0.restart();
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn redo(&mut self) {
        self.0.redo();
    }
}

fn grid_argument(width: &JsValue, height: &JsValue) -> Result<Grid, Thrown> {
    let side = |name, value| integer(name, value, 1..=Session::MAX_SIDE as i64);
    Ok(Grid::new(side("width", width)? as usize, side("height", height)? as usize)?)
}

fn seed_argument(seed: &JsValue) -> Result<u64, Thrown> {
    Ok(integer("seed", seed, 0..=u32::MAX.into())? as u64)
}
