//! Polynomials over GF(2), 64 coefficients to a word. The last word is never zero.

use super::ones_of;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Polynomial(Vec<u64>);

impl Polynomial {
    pub const ZERO: Self = Self(Vec::new());

    pub fn one() -> Self {
        Self(vec![1])
    }

    /// `None` for zero.
    pub fn degree(&self) -> Option<usize> {
        self.0.last().map(|last| self.0.len() * 64 - 1 - last.leading_zeros() as usize)
    }

    pub fn coefficient(&self, power: usize) -> bool {
        self.0.get(power / 64).is_some_and(|word| word >> (power % 64) & 1 == 1)
    }

    /// Adds `other` times x to the `power`.
    pub fn add_shifted(&mut self, other: &Self, power: usize) {
        let Some(degree) = other.degree() else { return };
        let needed = (degree + power) / 64 + 1;
        if self.0.len() < needed {
            self.0.resize(needed, 0);
        }
        let (sums, shift) = (&mut self.0[power / 64..], power % 64);
        sums.iter_mut().zip(&other.0).for_each(|(sum, word)| *sum ^= word << shift);
        if shift > 0 {
            sums[1..].iter_mut().zip(&other.0).for_each(|(sum, word)| *sum ^= word >> (64 - shift));
        }
        while self.0.last() == Some(&0) {
            self.0.pop();
        }
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut product = Self::ZERO;
        for (place, &word) in self.0.iter().enumerate() {
            ones_of(word).for_each(|bit| product.add_shifted(other, place * 64 + bit));
        }
        product
    }

    /// Leaves the remainder in `self`, and reports each power in the quotient.
    fn reduce(&mut self, divisor: &Self, mut quotient: impl FnMut(usize)) {
        let least = divisor.degree().expect("no division by zero");
        while let Some(power) = self.degree().and_then(|degree| degree.checked_sub(least)) {
            self.add_shifted(divisor, power);
            quotient(power);
        }
    }

    /// The quotient and the remainder.
    pub fn divided_by(mut self, divisor: &Self) -> (Self, Self) {
        let (mut quotient, one) = (Self::ZERO, Self::one());
        self.reduce(divisor, |power| quotient.add_shifted(&one, power));
        (quotient, self)
    }

    /// The greatest common divisor, and what `self` is multiplied by to give it modulo `modulus`.
    /// That factor is proportional to `scale`, so a scale of zero saves the work of finding it.
    pub fn gcd(self, modulus: Self, scale: Self) -> (Self, Self) {
        let (mut larger, mut smaller) = ((self, scale), (modulus, Self::ZERO));
        while smaller.0 != Self::ZERO {
            larger.0.reduce(&smaller.0, |power| larger.1.add_shifted(&smaller.1, power));
            std::mem::swap(&mut larger, &mut smaller);
        }
        larger
    }
}
