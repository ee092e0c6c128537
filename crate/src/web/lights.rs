//! `LightsOut`, the Lights Out API for scripts.

use super::boundary::{
    Thrown, budget_milliseconds, from_js, given, integer, invalid, string, to_js,
};
use crate::lights::{
    self, Answer, Board, Chase, Colours, Goal, Grid, LightsError, Puzzle, Stencil, read_rows,
    write_rows,
};
use js_sys::BigInt;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct LightsSolution {
    solvable: bool,
    /// Rows of digits: how often to press each cell. Empty when there is no solution.
    presses: Vec<String>,
    press_count: u32,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "bigint")]
    solutions: BigInt,
    /// Whether it is proved that no solution is shorter.
    minimal: bool,
    /// No solution has fewer presses than this.
    lower_bound: u32,
    /// When there is no solution: a weight for each lamp, whose sum must change but cannot.
    #[serde(skip_serializing_if = "Option::is_none")]
    certificate: Option<Vec<String>>,
}

#[wasm_bindgen]
pub struct LightsOut(Puzzle);

#[wasm_bindgen]
impl LightsOut {
    /// Reads rows of digits or marks, on lines or between slashes. `_` is a hole.
    pub fn open(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = r#"{
            neighbourhood?: Neighbourhood | [number, number][];
            itself?: boolean; wrap?: boolean; colours?: 2 | 3; goal?: string }"#)]
        options: JsValue,
    ) -> Result<LightsOut, Thrown> {
        let options = given(&options, &["neighbourhood", "itself", "wrap", "colours", "goal"])?;
        let option =
            |name| options.iter().find(|given| given.0 == name).map(|given| given.1.clone());
        let flag = |name, default| option(name).map_or(Ok(default), |value| from_js(name, value));
        let count = option("colours").map_or(Ok(2), |count| integer("colours", &count, 2..=3))?;
        let colours = Colours::from_count(count as u8).unwrap_or_default();
        let text = string("text", text)?;

        let (mut grid, lamps) = read_rows(&text, colours)?;
        let stencil = match option("neighbourhood") {
            Some(name) if name.is_string() => Stencil::named(from_js("neighbourhood", name)?),
            Some(offsets) => Stencil::drawn(&from_js::<Vec<_>>("neighbourhood", offsets)?)?,
            None => grid.stencil,
        };
        grid.stencil = stencil.with_itself(flag("itself", true)?).checked()?;
        grid.wrap = flag("wrap", false)?;
        let goal =
            option("goal").map_or(Ok(Goal::Off), |goal| goal_argument(&goal, &grid, colours))?;
        Ok(Self(Puzzle { board: Board::Grid(grid), lamps, goal }))
    }

    #[wasm_bindgen(getter)]
    pub fn width(&self) -> usize {
        self.grid().width()
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> usize {
        self.grid().height()
    }

    /// The lamps, top row first, with 0 for dark.
    #[wasm_bindgen(getter, unchecked_return_type = "string[]")]
    pub fn rows(&self) -> JsValue {
        to_js(&write_rows(self.grid(), &self.0.lamps))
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
        let x = integer("x", x, 0..=self.width() as i64 - 1)? as usize;
        let y = integer("y", y, 0..=self.height() as i64 - 1)? as usize;
        let cell = self.grid().cell(x, y).filter(|&cell| self.0.board.has_lamp(cell));
        self.0.press(cell.ok_or(LightsError::LightsNoSuchLamp)?);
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
        let mut search = self.0.search();
        let answer = search.answer_within(milliseconds);
        let colours = BigInt::from(u64::from(self.0.colours().count()));
        let solutions = colours.pow(&BigInt::from(search.nullity() as u64));
        Ok(to_js(&LightsSolution::new(self.grid(), answer, solutions)))
    }

    /// Any presses that turn a classic board off, or undefined. Lamps and presses are packed alike:
    /// each row in whole bytes, lowest bit first.
    #[wasm_bindgen(js_name = solvePacked)]
    pub fn solve_packed(
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] lamps: &JsValue,
    ) -> Result<Option<Vec<u8>>, Thrown> {
        let (width, height) = (side("width", width)?, side("height", height)?);
        let bytes = width.div_ceil(8) * height;
        let lamps =
            lamps.dyn_ref::<js_sys::Uint8Array>().filter(|lamps| lamps.length() as usize == bytes);
        let lamps =
            lamps.ok_or_else(|| invalid("lamps", &format!("use a Uint8Array of {bytes} bytes")))?;
        Ok(Chase::new(width, height).solve_packed(&lamps.to_vec()))
    }

    /// A solvable classic board of this size has two to this power solutions.
    pub fn nullity(
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
    ) -> Result<usize, Thrown> {
        Ok(lights::nullity(side("width", width)?, side("height", height)?))
    }

    fn grid(&self) -> &Grid {
        self.0.board.grid().expect("text opens as a grid")
    }
}

impl LightsSolution {
    fn new(grid: &Grid, answer: Answer, solutions: BigInt) -> Self {
        match answer {
            Answer::Solution { presses, bound } => Self {
                solvable: true,
                presses: write_rows(grid, &presses),
                press_count: presses.weight(),
                solutions,
                minimal: presses.weight() == bound,
                lower_bound: bound,
                certificate: None,
            },
            Answer::Impossible { certificate } => Self {
                solvable: false,
                presses: Vec::new(),
                press_count: 0,
                solutions: BigInt::from(0_u64),
                minimal: false,
                lower_bound: 0,
                certificate: Some(write_rows(grid, &certificate)),
            },
        }
    }
}

fn side(name: &'static str, value: &JsValue) -> Result<usize, Thrown> {
    Ok(integer(name, value, 1..=Chase::MAX_SIDE as i64)? as usize)
}

fn goal_argument(value: &JsValue, grid: &Grid, colours: Colours) -> Result<Goal, Thrown> {
    let refusal = || invalid("goal", "it must be \"off\", \"on\", or rows as large as the board's");
    match value.as_string().ok_or_else(refusal)?.as_str() {
        "off" => Ok(Goal::Off),
        "on" => Ok(Goal::On),
        rows => {
            let (drawn, mut picture) = read_rows(rows, colours).map_err(|_| refusal())?;
            if (drawn.width(), drawn.height()) != (grid.width(), grid.height()) {
                return Err(refusal());
            }
            grid.holes.ones().for_each(|hole| picture.set(hole, 0));
            Ok(Goal::Picture(picture))
        }
    }
}
