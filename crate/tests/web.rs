//! What only a browser can check: the SIMD build of the kernels, and painting on a real canvas.
#![cfg(all(target_arch = "wasm32", feature = "life"))]

#[path = "life/naive.rs"]
#[allow(dead_code, reason = "the native tests use the rest")]
mod naive;

use lampglider::life::{self, Point, Rect, Rule};
use lampglider::web::Life;
use naive::Naive;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{OffscreenCanvas, OffscreenCanvasRenderingContext2d};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn the_simd_kernels_match_the_naive_stepper() {
    for rule in ["B3/S23", "B368/S245", "B03/S23", "B2-a/S12", "B245/S3H"] {
        for grid in ["", ":T131,9", ":P20,21", ":K20*,21"] {
            let rule: Rule = format!("{rule}{grid}").parse().unwrap();
            let cells = Rect::new(0, 0, 20, 9)
                .points()
                .filter(|at| (at.x * at.x + at.y * 7 + at.x * at.y) % 5 < 2);
            let mut naive = Naive::new(rule, cells);
            let mut life = life::Life::empty(rule, 1 << 26).unwrap();
            naive.cells().into_iter().for_each(|at| life.set(at, true).unwrap());
            for generations in [1, 2, 21] {
                life.advance(generations).unwrap();
                naive.advance(generations);
                let cells: Vec<Point> =
                    life.bounds().points().filter(|&at| life.get(at).unwrap()).collect();
                assert_eq!(naive.cells(), cells.into_iter().collect(), "{rule}");
            }
        }
    }
}

#[wasm_bindgen_test]
fn paint_colours_a_canvas_by_age() {
    let canvas = OffscreenCanvas::new(8, 1).unwrap();
    let context: OffscreenCanvasRenderingContext2d =
        canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    let mut life =
        Life::open("2o3b3o$2o!".into(), JsValue::UNDEFINED).map_err(JsValue::from).unwrap();
    life.advance(100.into()).map_err(JsValue::from).unwrap();
    life.paint(&context, js_sys::JSON::parse(r#"{ "x": 0, "y": 0, "scale": 1 }"#).unwrap())
        .unwrap();

    let data = context.get_image_data(0.0, 0.0, 8.0, 1.0).unwrap().data();
    let pixels: &[[u8; 4]] = data.as_chunks().0;
    let (old, dead, young) = (pixels[0], pixels[2], pixels[5]);
    assert_eq!(pixels, [old, old, dead, dead, dead, young, old, young]);
    assert!(old != dead && dead != young && young != old);
}
