/** The smallest module that uses SIMD: one function that returns `i8x16.splat(0)`. */
const SIMD_PROBE =
  "\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\x0a\x08\x01\x06\0\x41\0\xfd\x0f\x0b";

const GLOBALS = ["WebAssembly", "Worker", "OffscreenCanvas", "CompressionStream"];

/** The name of something that the page needs and this browser lacks, if there is one. */
export function missingFeature(): string | undefined {
  const missing = GLOBALS.find((name) => !(name in window));
  if (missing) return missing;
  // The newest things in use: a browser that has them has the rest.
  if (!("popover" in HTMLElement.prototype)) return "Popover API";
  if (!CSS.supports("selector(:has(a))")) return "CSS :has()";
  const probe = Uint8Array.from(SIMD_PROBE, (byte) => byte.charCodeAt(0));
  return WebAssembly.validate(probe) ? undefined : "WebAssembly SIMD";
}
