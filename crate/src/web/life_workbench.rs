//! The rest of `LifeSession`: editing, analysis, the chart and exports.

use super::boundary::{Thrown, from_js, to_js, work_for};
use super::life::put_picture;
use super::life_session::LifeSession;
use crate::life::{LibraryCard, library};
use wasm_bindgen::prelude::*;
use web_sys::OffscreenCanvasRenderingContext2d;

#[wasm_bindgen]
impl LifeSession {
    pub fn workbench(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "WorkbenchCommand")] command: JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.apply_workbench(from_js("command", command)?)?)
    }

    /// The selection as RLE.
    pub fn copy(&mut self) -> Result<String, Thrown> {
        Ok(self.0.copy()?)
    }

    /// Looks for settling and keeps the chart. Returns whether nothing is left for now.
    pub fn ponder(&mut self, milliseconds: f64) -> Result<bool, Thrown> {
        Ok(work_for(milliseconds, |budget| self.0.ponder(budget))?)
    }

    /// Starts a job on a copy of the board, in place of any other.
    pub fn ask(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Question")] question: JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.ask(from_js("question", question)?)?)
    }

    /// Runs the job, and gives its answer once. To cancel is to not call again.
    #[wasm_bindgen(unchecked_return_type = "Answer | undefined")]
    pub fn inquire(&mut self, milliseconds: f64) -> Result<JsValue, Thrown> {
        let mut answer = None;
        work_for(milliseconds, |budget| {
            self.0.inquire(budget).map(|found| found.map(|found| answer = Some(found)).is_some())
        })?;
        Ok(to_js(&answer))
    }

    #[wasm_bindgen(js_name = setCharting)]
    pub fn set_charting(&mut self, on: bool) -> Result<(), Thrown> {
        Ok(self.0.set_charting(on)?)
    }

    #[wasm_bindgen(js_name = chartPoints, unchecked_return_type = "ChartPoints")]
    pub fn chart_points(&self) -> JsValue {
        to_js(&self.0.chart_points())
    }

    #[wasm_bindgen(js_name = chartCsv)]
    pub fn chart_csv(&self) -> String {
        self.0.chart_csv()
    }

    /// Resizes the canvas, and paints the selection or the whole pattern on it, without marks.
    #[wasm_bindgen(js_name = paintExport)]
    pub fn paint_export(
        &mut self,
        context: &OffscreenCanvasRenderingContext2d,
    ) -> Result<(), JsValue> {
        let (bytes, width) = self.0.draw_export().map_err(Thrown::from)?;
        context.canvas().set_width(width as u32);
        context.canvas().set_height((bytes.len() / 4 / width) as u32);
        put_picture(context, bytes, width)
    }
}

#[wasm_bindgen(js_name = lifeLibrary, unchecked_return_type = "LibraryCard[]")]
pub fn life_library() -> Result<JsValue, Thrown> {
    Ok(to_js(&library().map(LibraryCard::new).collect::<Result<Vec<_>, _>>()?))
}
