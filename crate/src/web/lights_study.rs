//! `LightsStudy`, the computations behind the Lights Out lessons.

use super::{
    boundary::{Thrown, integer, to_js, work_for},
    lights_session::LightsSession,
};
use crate::lights::study::{self, AllOn, Histogram, Key, Mirror, Mirrors, Nullities, Unfit};
use js_sys::{Object, Reflect, Uint8Array};
use serde::Serialize;
use std::convert::Infallible;
use wasm_bindgen::prelude::*;

const WORST_CASE_SIDES: usize = 25;

#[wasm_bindgen]
pub struct LightsStudy {
    key: Key,
    histogram: Histogram,
    nullities: Nullities,
}

#[wasm_bindgen]
impl LightsStudy {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        let histogram = Histogram::new(Histogram::MAX_SIDE);
        Self { key: Key::derive(), histogram, nullities: Nullities::default() }
    }

    #[wasm_bindgen(js_name = firstRows, unchecked_return_type = "FirstRow[]")]
    pub fn first_rows(&self) -> JsValue {
        to_js(&study::first_rows())
    }

    #[wasm_bindgen(js_name = chaseStep, unchecked_return_type = "number[] | Unfit")]
    pub fn chase_step(&self, session: &LightsSession) -> JsValue {
        either(study::chase_step(&session.0.position()))
    }

    #[wasm_bindgen(unchecked_return_type = "Key")]
    pub fn key(&self) -> JsValue {
        to_js(&self.key)
    }

    #[wasm_bindgen(js_name = keyCount, unchecked_return_type = "KeyCount | Unfit")]
    pub fn key_count(&self, session: &LightsSession) -> JsValue {
        either(self.key.count_on(&session.0.position()))
    }

    #[wasm_bindgen(unchecked_return_type = "EchelonStep[] | Unfit")]
    pub fn elimination(&self, session: &LightsSession) -> JsValue {
        either(study::echelon_steps(&session.0.position()))
    }

    #[wasm_bindgen(unchecked_return_type = "InductionStep[] | Unfit")]
    pub fn induction(&self, session: &LightsSession, left_out: &[u32]) -> JsValue {
        either(study::induction(&session.0.position(), left_out))
    }

    /// Counts on for about this long, and returns what it has so far.
    #[wasm_bindgen(unchecked_return_type = "HistogramView")]
    pub fn histogram(&mut self, milliseconds: f64) -> JsValue {
        let Ok(_) = work_for::<Infallible>(milliseconds, |time| Ok(self.histogram.resume(time)));
        to_js(&self.histogram.view())
    }

    /// Charts on for about this long, and returns what it has so far.
    #[wasm_bindgen(unchecked_return_type = "NullityChart")]
    pub fn nullities(&mut self, milliseconds: f64) -> JsValue {
        let Ok(_) = work_for::<Infallible>(milliseconds, |time| Ok(self.nullities.resume(time)));
        to_js(&self.nullities.view())
    }

    #[wasm_bindgen(unchecked_return_type = "MirrorPage")]
    pub fn mirror(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] side: &JsValue,
        complement: bool,
        index: u32,
    ) -> Result<JsValue, Thrown> {
        let mirror = if complement { Mirror::Complement } else { Mirror::Itself };
        Ok(to_js(&Mirrors::new(side_argument(side, Mirrors::MAX_SIDE)?, mirror).page(index)))
    }

    #[wasm_bindgen(js_name = worstCases, unchecked_return_type = "WorstCase[]")]
    pub fn worst_cases(&self) -> JsValue {
        to_js(&(1..=WORST_CASE_SIDES).map(study::worst_case).collect::<Vec<_>>())
    }

    #[wasm_bindgen(
        js_name = allOn,
        unchecked_return_type = "{ png: Uint8Array<ArrayBuffer>; presses: number; nullity: number }"
    )]
    pub fn all_on(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] side: &JsValue,
    ) -> Result<Object, Thrown> {
        #[derive(Serialize)]
        struct Figures {
            presses: u32,
            nullity: u32,
        }
        let side = side_argument(side, study::MAX_SIDE)?;
        let (all_on, nullity) = (AllOn::new(side), crate::lights::nullity(side, side) as u32);
        let picture: Object = to_js(&Figures { presses: all_on.presses(), nullity });
        Reflect::set(&picture, &"png".into(), &Uint8Array::from(&all_on.png()[..])).unwrap_throw();
        Ok(picture)
    }
}

/// A board that a study does not fit is an answer to show, not an error.
fn either(result: Result<impl Serialize, Unfit>) -> JsValue {
    result.map_or_else(|unfit| to_js(&unfit), |answer| to_js(&answer))
}

fn side_argument(side: &JsValue, max: usize) -> Result<usize, Thrown> {
    Ok(integer("side", side, 1..=max as i64)? as usize)
}
