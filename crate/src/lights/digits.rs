//! A vector modulo 2 or 3, as bit planes: lamps, presses or weights, one digit for each cell.

use crate::gf2::Bits;
use serde::{Deserialize, Serialize};

/// Multipliers that move eight bits between one byte and eight.
const GATHER: u64 = 0x0102_0408_1020_4080;
const SPREAD: u64 = 0x8040_2010_0804_0201;
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colours {
    #[default]
    Two = 2,
    Three = 3,
}

impl Colours {
    pub fn from_count(count: u8) -> Option<Self> {
        [Self::Two, Self::Three].into_iter().find(|colours| colours.count() == count)
    }

    pub fn count(self) -> u8 {
        self as u8
    }

    /// What must be added to `digit` to make zero.
    pub fn minus(self, digit: u8) -> u8 {
        if digit == 0 { 0 } else { self.count() - digit }
    }
}

/// 64 digits side by side.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lanes {
    pub ones: u64,
    pub twos: u64,
}

impl Lanes {
    #[inline]
    pub fn plus(self, other: Self, colours: Colours) -> Self {
        if colours == Colours::Two {
            return Self { ones: self.ones ^ other.ones, twos: 0 };
        }
        let differ = (self.ones | other.twos) ^ (self.twos | other.ones);
        Self { ones: (self.twos | other.twos) ^ differ, twos: (self.ones | other.ones) ^ differ }
    }

    /// `factor` is 1 or 2.
    #[inline]
    pub fn times(self, factor: u8) -> Self {
        if factor == 2 { Self { ones: self.twos, twos: self.ones } } else { self }
    }

    pub fn get(self, lane: usize) -> u8 {
        (self.ones >> lane & 1 | (self.twos >> lane & 1) << 1) as u8
    }

    /// The lane must be zero.
    pub fn put(&mut self, lane: usize, digit: u8) {
        self.ones |= u64::from(digit & 1) << lane;
        self.twos |= u64::from(digit >> 1) << lane;
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digits {
    ones: Bits,
    /// Only with three colours. No place is in both planes.
    twos: Option<Bits>,
}

impl Digits {
    pub fn zeros(colours: Colours, len: usize) -> Self {
        Self { ones: Bits::zeros(len), twos: (colours == Colours::Three).then(|| Bits::zeros(len)) }
    }

    pub fn from_bits(ones: Bits) -> Self {
        Self { ones, twos: None }
    }

    /// Each value is a digit.
    pub fn from_values(colours: Colours, values: impl IntoIterator<Item = u8>) -> Self {
        let mut values: Vec<u8> = values.into_iter().collect();
        let len = values.len();
        values.resize(len.next_multiple_of(8), 0);
        let plane = |bit: u32| {
            let gather =
                |&eight| (u64::from_le_bytes(eight) >> bit & LOW_BITS).wrapping_mul(GATHER) >> 56;
            let bytes = values.as_chunks().0.iter().map(|eight| gather(eight) as u8);
            Bits::from_bytes(len, &bytes.collect::<Vec<_>>())
        };
        Self { ones: plane(0), twos: (colours == Colours::Three).then(|| plane(1)) }
    }

    /// Whether a deserialised vector keeps the invariants, and is of this kind.
    pub fn is_well_formed(&self, colours: Colours, len: usize) -> bool {
        let is_apart = |twos: &Bits| twos.is_well_formed(len) && twos.overlap(&self.ones) == 0;
        self.colours() == colours
            && self.ones.is_well_formed(len)
            && self.twos.as_ref().is_none_or(is_apart)
    }

    pub fn colours(&self) -> Colours {
        if self.twos.is_some() { Colours::Three } else { Colours::Two }
    }

    pub fn len(&self) -> usize {
        self.ones.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ones.is_empty()
    }

    /// The places that hold a one.
    pub fn bits(&self) -> &Bits {
        &self.ones
    }

    #[inline]
    pub fn get(&self, place: usize) -> u8 {
        let is_two = self.twos.as_ref().is_some_and(|twos| twos.get(place));
        u8::from(self.ones.get(place)) | u8::from(is_two) << 1
    }

    #[inline]
    pub fn set(&mut self, place: usize, digit: u8) {
        self.add_at(place, digit + self.colours().minus(self.get(place)));
    }

    #[inline]
    pub fn add_at(&mut self, place: usize, amount: u8) {
        let old = self.twos.is_some().then(|| self.get(place));
        let changed = old.map_or(amount, |old| old ^ ((old + amount % 3) % 3));
        if changed & 1 != 0 {
            self.ones.flip(place);
        }
        if let Some(twos) = self.twos.as_mut().filter(|_| changed & 2 != 0) {
            twos.flip(place);
        }
    }

    /// `times` is a digit.
    #[inline]
    pub fn add(&mut self, other: &Self, times: u8) {
        match (&mut self.twos, &other.twos) {
            _ if times == 0 => {}
            (Some(twos), Some(other_twos)) => {
                let sums = self.ones.words_mut().iter_mut().zip(twos.words_mut());
                let terms = other.ones.words().iter().zip(other_twos.words());
                for ((ones, twos), term) in sums.zip(terms) {
                    let term = Lanes { ones: *term.0, twos: *term.1 }.times(times);
                    Lanes { ones: *ones, twos: *twos } =
                        Lanes { ones: *ones, twos: *twos }.plus(term, Colours::Three);
                }
            }
            _ => self.ones ^= &other.ones,
        }
    }

    pub fn subtract(&mut self, other: &Self, times: u8) {
        self.add(other, self.colours().minus(times));
    }

    /// Divides by the digit at `place`, which is not zero, to leave a one there.
    pub fn normalise_at(&mut self, place: usize) {
        if let Some(twos) = self.twos.as_mut().filter(|twos| twos.get(place)) {
            std::mem::swap(twos, &mut self.ones);
        }
    }

    /// The sum of the digits, which for presses is their number.
    pub fn weight(&self) -> u32 {
        self.ones.weight() + 2 * self.twos.as_ref().map_or(0, Bits::weight)
    }

    pub fn is_zero(&self) -> bool {
        self.ones.is_zero() && self.twos.as_ref().is_none_or(Bits::is_zero)
    }

    /// The sum of the products, not reduced.
    pub fn dot(&self, other: &Self) -> u32 {
        let pairs = self.planes().flat_map(|a| other.planes().map(move |b| (a, b)));
        pairs.map(|((a, x), (b, y))| a.overlap(b) * u32::from(x * y)).sum()
    }

    fn planes(&self) -> impl Iterator<Item = (&Bits, u8)> {
        [&self.ones].into_iter().chain(&self.twos).zip(1..)
    }

    /// The digits that are not zero, with their places: first the ones, then the twos.
    pub fn support(&self) -> impl Iterator<Item = (usize, u8)> {
        self.planes().flat_map(|(plane, digit)| plane.ones().map(move |place| (place, digit)))
    }

    pub fn values(&self) -> Vec<u8> {
        let mut values = vec![0; self.len().next_multiple_of(8)];
        for (plane, digit) in self.planes() {
            for (eight, byte) in values.as_chunks_mut().0.iter_mut().zip(plane.bytes()) {
                let spread = (u64::from(byte).wrapping_mul(SPREAD) >> 7 & LOW_BITS).swap_bytes();
                *eight = (u64::from_le_bytes(*eight) | (spread * u64::from(digit))).to_le_bytes();
            }
        }
        values.truncate(self.len());
        values
    }

    /// The work of one pass over the vector, in budget units.
    pub fn cost(&self) -> u64 {
        8 + (self.len() / 64 * self.planes().count()) as u64
    }
}
