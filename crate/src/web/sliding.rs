//! `Sliding`, the sliding puzzle's API for scripts.

use super::boundary::{Thrown, budget_milliseconds, integer, string, to_js};
use crate::{
    parity,
    sliding::{Position, Search, Shape, Solution, Tables, read_moves, write_moves},
};
use serde::Serialize;
use std::cell::RefCell;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

thread_local! {
    static TABLES: RefCell<Tables> = RefCell::default();
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct SlidingSolution {
    solvable: bool,
    /// A letter is the way that a tile moves, and a number repeats it.
    moves: String,
    length: u32,
    /// Whether it is proved that no solution is shorter.
    optimal: bool,
    lower_bound: u32,
}

impl From<Solution> for SlidingSolution {
    fn from(solution: Solution) -> Self {
        let (length, lower_bound) = (solution.moves.len() as u32, solution.bound as u32);
        Self {
            solvable: true,
            moves: write_moves(&solution.moves),
            length,
            optimal: solution.is_optimal(),
            lower_bound,
        }
    }
}

#[wasm_bindgen]
pub struct Sliding(Position);

#[wasm_bindgen]
impl Sliding {
    /// Reads rows of numbers, on lines or between slashes, with 0 for the blank.
    pub fn open(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    ) -> Result<Sliding, Thrown> {
        Ok(Self(string("text", text)?.parse()?))
    }

    /// Uniform among the solvable positions that are not solved.
    pub fn shuffled(
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue,
    ) -> Result<Sliding, Thrown> {
        Ok(Self(Position::shuffled(
            shape(width, height)?,
            integer("seed", seed, 0..=u32::MAX.into())? as u64,
        )))
    }

    #[wasm_bindgen(getter)]
    pub fn width(&self) -> usize {
        self.0.shape().width()
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> usize {
        self.0.shape().height()
    }

    #[wasm_bindgen(getter)]
    pub fn text(&self) -> String {
        self.0.to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn solved(&self) -> bool {
        self.0.is_solved()
    }

    #[wasm_bindgen(getter)]
    pub fn solvable(&self) -> bool {
        self.0.is_solvable()
    }

    /// With the blank as the largest tile.
    #[wasm_bindgen(getter)]
    pub fn inversions(&self) -> usize {
        parity::inversions(&self.0.row()).count()
    }

    /// The steps from the blank to the bottom right corner.
    #[wasm_bindgen(getter)]
    pub fn distance(&self) -> usize {
        parity::blank_distance(self.width(), &self.0.row())
    }

    /// Makes all the moves, or throws and makes none.
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] moves: &JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.play(&read_moves(&string("moves", moves)?)?)?)
    }

    /// Finds the fewest moves, and leaves the board as it is. `budget` is in milliseconds of work,
    /// counted rather than timed; when it runs out, `optimal` is false.
    #[wasm_bindgen(unchecked_return_type = "SlidingSolution")]
    pub fn solve(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "{ budget?: number }")] options: JsValue,
    ) -> Result<JsValue, Thrown> {
        let milliseconds = budget_milliseconds(&options)?;
        let solve = |search: Search| {
            TABLES.with_borrow_mut(|tables| search.solution_within(tables, milliseconds))
        };
        Ok(to_js(
            &Search::new(&self.0, 0).map(solve).map(SlidingSolution::from).unwrap_or_default(),
        ))
    }
}

fn shape(width: &JsValue, height: &JsValue) -> Result<Shape, Thrown> {
    let side = |name, value| integer(name, value, Shape::MIN_SIDE as i64..=Shape::MAX_SIDE as i64);
    Ok(Shape::new(side("width", width)? as usize, side("height", height)? as usize)?)
}
