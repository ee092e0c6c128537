//! The JavaScript API. It translates values and errors, reads the clock, and does nothing else.

#[cfg_attr(not(feature = "default"), allow(dead_code, reason = "no one exhibit uses it all"))]
mod boundary;
#[cfg(feature = "life")]
mod life;
#[cfg(feature = "life")]
mod life_session;
#[cfg(feature = "life")]
mod life_workbench;
#[cfg(feature = "lights")]
mod lights;
#[cfg(feature = "lights")]
mod lights_session;
#[cfg(feature = "lights")]
mod lights_study;
#[cfg(feature = "magic")]
mod magic;
#[cfg(feature = "sliding")]
mod sliding;
#[cfg(feature = "sliding")]
mod sliding_session;
#[cfg(feature = "wire")]
mod wire_session;

#[cfg(feature = "life")]
pub use life::Life;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[cfg(feature = "life")]
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = loadRestOfWasm)]
    fn load_rest();
}

/// The page's build of Life is cut in two (`scripts/split-wasm.mjs`), and the first part calls
/// this when it needs the second. The whole package never does.
#[cfg(feature = "life")]
#[unsafe(no_mangle)]
extern "C" fn request_rest() {
    load_rest();
}
