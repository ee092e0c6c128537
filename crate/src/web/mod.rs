//! The JavaScript API. It translates values and errors, reads the clock, and does nothing else.

mod boundary;
mod life;
mod life_session;
mod life_workbench;
mod lights;
mod lights_session;

pub use life::Life;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = loadRestOfWasm)]
    fn load_rest();
}

/// The page's build cuts this module in two (`scripts/split-wasm.mjs`), and the first part calls
/// this when it needs the second. The whole package never does.
#[unsafe(no_mangle)]
extern "C" fn request_rest() {
    load_rest();
}
