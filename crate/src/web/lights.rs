//! `LightsOut`, the Lights Out API for scripts.

use super::boundary::{Thrown, budget_milliseconds, given, integer, invalid, to_js};
use crate::lights::{Answer, Goal, Grid, Puzzle, read_rows, write_rows};
use js_sys::BigInt;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct LightsSolution {
    solvable: bool,
    /// Rows of digits, 1 for a press. Empty when there is no solution.
    presses: Vec<String>,
    press_count: u32,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "bigint")]
    solutions: BigInt,
    /// Whether it is proved that no solution is shorter.
    minimal: bool,
    /// When there is no solution, a quiet pattern that covers an odd number of the lamps to change.
    #[serde(skip_serializing_if = "Option::is_none")]
    certificate: Option<Vec<String>>,
}

#[wasm_bindgen]
pub struct LightsOut(Puzzle);

#[wasm_bindgen]
impl LightsOut {
    /// Reads rows of 0 and 1, on lines or between slashes.
    pub fn open(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = r#"{
            neighbourhood?: "plus"; wrap?: false; colours?: 2; goal?: Goal }"#)]
        options: JsValue,
    ) -> Result<LightsOut, Thrown> {
        let mut goal = Goal::default();
        for (name, value) in given(&options, &["neighbourhood", "wrap", "colours", "goal"])? {
            match name.as_str() {
                "goal" => goal = goal_argument(&value)?,
                "neighbourhood" => only("neighbourhood", value == "plus", "\"plus\"")?,
                "wrap" => only("wrap", value == false, "false")?,
                _ => only("colours", value == 2, "2")?,
            }
        }
        let text = text.as_string().ok_or_else(|| invalid("text", "it must be a string"))?;
        let (grid, lamps) = read_rows(&text)?;
        Ok(Self(Puzzle { grid, lamps, goal }))
    }

    #[wasm_bindgen(getter)]
    pub fn width(&self) -> usize {
        self.0.grid.width()
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> usize {
        self.0.grid.height()
    }

    /// The lamps, top row first, with 1 for lit.
    #[wasm_bindgen(getter, unchecked_return_type = "string[]")]
    pub fn rows(&self) -> JsValue {
        to_js(&write_rows(self.0.grid, &self.0.lamps))
    }

    #[wasm_bindgen(getter)]
    pub fn solved(&self) -> bool {
        self.0.is_solved()
    }

    /// Presses the lamp in column `x` and row `y`, counted from 0 at the top left.
    pub fn press(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
    ) -> Result<(), Thrown> {
        let x = index_argument("x", x, self.width())?;
        let y = index_argument("y", y, self.height())?;
        self.0.press(y * self.width() + x);
        Ok(())
    }

    /// Finds the fewest presses, and leaves the board as it is. `budget` is in milliseconds of
    /// work, counted rather than timed; when it runs out, `minimal` is false.
    #[wasm_bindgen(unchecked_return_type = "LightsSolution")]
    pub fn solve(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "{ budget?: number }")] options: JsValue,
    ) -> Result<JsValue, Thrown> {
        let milliseconds = budget_milliseconds(&options)?;
        Ok(to_js(&LightsSolution::new(self.0.grid, self.0.search().answer_within(milliseconds))))
    }
}

impl LightsSolution {
    fn new(grid: Grid, answer: Answer) -> Self {
        match answer {
            Answer::Solution { presses, nullity, minimal } => Self {
                solvable: true,
                presses: write_rows(grid, &presses),
                press_count: presses.weight(),
                solutions: BigInt::from(1_u64) << BigInt::from(u64::from(nullity)),
                minimal,
                certificate: None,
            },
            Answer::Impossible { certificate } => Self {
                solvable: false,
                presses: Vec::new(),
                press_count: 0,
                solutions: BigInt::from(0_u64),
                minimal: false,
                certificate: Some(write_rows(grid, &certificate)),
            },
        }
    }
}

pub fn goal_argument(value: &JsValue) -> Result<Goal, Thrown> {
    match value.as_string().as_deref() {
        Some("off") => Ok(Goal::Off),
        Some("on") => Ok(Goal::On),
        _ => Err(invalid("goal", "it must be \"off\" or \"on\"")),
    }
}

pub fn index_argument(name: &'static str, value: &JsValue, len: usize) -> Result<usize, Thrown> {
    Ok(integer(name, value, 0..=len as i64 - 1)? as usize)
}

pub fn only(name: &'static str, is_supported: bool, supported: &str) -> Result<(), Thrown> {
    if is_supported {
        Ok(())
    } else {
        Err(invalid(name, &format!("only {supported} is supported")))
    }
}
