//! A vector over GF(2), packed 64 to a word. The bits past its length are always zero.

use serde::{Deserialize, Serialize};
use std::{iter::successors, ops::BitXorAssign};

/// The places of a word's ones, in order.
pub fn ones_of(word: u64) -> impl Iterator<Item = usize> {
    successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bits {
    len: usize,
    words: Vec<u64>,
}

impl Bits {
    pub fn zeros(len: usize) -> Self {
        Self::from_words(len, || 0)
    }

    pub fn filled(len: usize, bit: bool) -> Self {
        Self::from_words(len, || if bit { u64::MAX } else { 0 })
    }

    pub fn unit(len: usize, index: usize) -> Self {
        let mut unit = Self::zeros(len);
        unit.flip(index);
        unit
    }

    /// Takes 64 bits from each call of `word`, lowest first.
    pub fn from_words(len: usize, word: impl FnMut() -> u64) -> Self {
        let words = std::iter::repeat_with(word).take(len.div_ceil(64)).collect();
        let mut bits = Self { len, words };
        bits.trim();
        bits
    }

    fn trim(&mut self) {
        if let Some(last) = self.words.last_mut() {
            *last &= u64::MAX >> (self.len.wrapping_neg() % 64);
        }
    }

    /// Whether a deserialised vector keeps the invariant and has `len` bits.
    pub fn is_well_formed(&self, len: usize) -> bool {
        self.len == len && self.words.len() == len.div_ceil(64) && self.ones().all(|one| one < len)
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn get(&self, index: usize) -> bool {
        assert!(index < self.len);
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub fn flip(&mut self, index: usize) {
        assert!(index < self.len);
        self.words[index / 64] ^= 1 << (index % 64);
    }

    pub fn is_zero(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The number of ones.
    pub fn weight(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    /// The number of places where both have a one. Its parity is the dot product.
    pub fn overlap(&self, other: &Self) -> u32 {
        self.words.iter().zip(&other.words).map(|(a, b)| (a & b).count_ones()).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = bool> {
        (0..self.len).map(|index| self.get(index))
    }

    /// The places of the ones, in order.
    pub fn ones(&self) -> impl Iterator<Item = usize> {
        let words = self.words.iter().enumerate();
        words.flat_map(|(place, &word)| ones_of(word).map(move |bit| place * 64 + bit))
    }

    fn word(&self, place: usize) -> u64 {
        self.words.get(place).copied().unwrap_or(0)
    }

    /// The `len` bits from `start` on, with zeros past the end.
    pub fn slice(&self, start: usize, len: usize) -> Self {
        let mut place = start / 64;
        Self::from_words(len, || {
            let pair = u128::from(self.word(place + 1)) << 64 | u128::from(self.word(place));
            place += 1;
            (pair >> (start % 64)) as u64
        })
    }

    pub fn append(&mut self, tail: &Self) {
        let (first, shift) = (self.len / 64, self.len % 64);
        self.len += tail.len;
        self.words.resize(self.len.div_ceil(64), 0);
        for (place, &word) in (first..).zip(&tail.words) {
            let pair = u128::from(word) << shift;
            self.words[place] |= pair as u64;
            if let Some(next) = self.words.get_mut(place + 1) {
                *next |= (pair >> 64) as u64;
            }
        }
    }

    /// Adds `other` three times: in place, and shifted one place each way.
    pub fn add_spread(&mut self, other: &Self) {
        let words = &other.words;
        let spread = |word| word ^ word << 1 ^ word >> 1;
        self.words.iter_mut().zip(words).for_each(|(sum, &word)| *sum ^= spread(word));
        self.words.iter_mut().skip(1).zip(words).for_each(|(sum, below)| *sum ^= below >> 63);
        self.words.iter_mut().zip(&words[1..]).for_each(|(sum, above)| *sum ^= above << 63);
        self.trim();
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// The caller keeps the bits past the length zero.
    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    /// Takes the first `len` bits of `bytes`, lowest first.
    pub fn from_bytes(len: usize, bytes: &[u8]) -> Self {
        let mut bits = Self::zeros(len);
        bytemuck::cast_slice_mut(&mut bits.words)[..bytes.len()].copy_from_slice(bytes);
        bits.words.iter_mut().for_each(|word| *word = u64::from_le(*word));
        bits.trim();
        bits
    }

    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        self.words.iter().flat_map(|word| word.to_le_bytes()).take(self.len.div_ceil(8))
    }
}

impl BitXorAssign<&Bits> for Bits {
    fn bitxor_assign(&mut self, other: &Bits) {
        debug_assert_eq!(self.len, other.len);
        self.words.iter_mut().zip(&other.words).for_each(|(sum, word)| *sum ^= word);
    }
}

impl FromIterator<bool> for Bits {
    fn from_iter<Source: IntoIterator<Item = bool>>(source: Source) -> Self {
        let mut bits = Self::default();
        for bit in source {
            bits.words.resize(bits.len / 64 + 1, 0);
            bits.words[bits.len / 64] |= u64::from(bit) << (bits.len % 64);
            bits.len += 1;
        }
        bits
    }
}
