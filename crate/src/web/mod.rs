//! The JavaScript API. It translates values and errors, reads the clock, and does nothing else.

mod boundary;
mod life;
mod life_session;
mod lights;
mod lights_session;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
