//! Shifts and shuffles of a [`Word`] by lanes of any width.

use super::Word;
use bytemuck::cast;
use wide::{u16x8, u32x4};

#[inline(always)]
pub fn shift_left_16(word: Word, bits: u32) -> Word {
    cast(cast::<_, u16x8>(word) << bits)
}

#[inline(always)]
pub fn shift_right_16(word: Word, bits: u32) -> Word {
    cast(cast::<_, u16x8>(word) >> bits)
}

#[inline(always)]
pub fn shift_left_32(word: Word, bits: u32) -> Word {
    cast(cast::<_, u32x4>(word) << bits)
}

#[inline(always)]
pub fn shift_right_32(word: Word, bits: u32) -> Word {
    cast(cast::<_, u32x4>(word) >> bits)
}

/// Picks eight 16-bit lanes: 0 to 7 from the first word, 8 to 15 from the second. `wide` has no
/// shuffle of two vectors, and for wasm the compiler does not reliably find one by itself.
macro_rules! shuffle {
    ($a:expr, $b:expr, [$($lane:literal),*]) => {{
        #[cfg(target_feature = "simd128")]
        let picked = core::arch::wasm32::i16x8_shuffle::<$($lane),*>(bytemuck::cast($a), bytemuck::cast($b));
        #[cfg(not(target_feature = "simd128"))]
        let picked = {
            let lanes: [u16; 16] = bytemuck::cast([$a, $b]);
            [$(lanes[$lane]),*]
        };
        bytemuck::cast::<_, $crate::life::kernel::Word>(picked)
    }};
}
pub(crate) use shuffle;

/// Transposes each 8×8 matrix of bits that one byte of the eight words makes.
#[inline(always)]
pub fn transpose_bits(mut words: [Word; 8]) -> [Word; 8] {
    for (bits, mask) in [(1, 0x55), (2, 0x33), (4, 0x0f)] {
        let mask = Word::splat(u64::from_ne_bytes([mask; 8]));
        for low in (0..8).filter(|low| low & bits == 0) {
            let swapped = ((words[low] >> bits as u32) ^ words[low + bits]) & mask;
            words[low] ^= swapped << bits as u32;
            words[low + bits] ^= swapped;
        }
    }
    words
}
