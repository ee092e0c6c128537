//! Gaussian elimination of a linear map, done once and then asked for any number of preimages.
//!
//! Each image is reduced by the pivots before it, and remembers which inputs add up to it. One
//! that reduces to nothing gives a vector of the kernel.

use super::Bits;

#[derive(Clone, Debug)]
struct Pivot {
    /// A place where `image` has a one, and no later pivot has.
    place: usize,
    image: Bits,
    input: Bits,
}

#[derive(Clone, Debug)]
pub struct Elimination {
    pivots: Vec<Pivot>,
    kernel: Vec<Bits>,
}

impl Elimination {
    /// Eliminates the map that sends unit vector `i` to `images[i]`.
    pub fn new(images: Vec<Bits>) -> Self {
        let inputs = images.len();
        let mut done = Self { pivots: Vec::new(), kernel: Vec::new() };
        for (index, mut image) in images.into_iter().enumerate() {
            let mut input = Bits::unit(inputs, index);
            done.reduce(&mut image, &mut input);
            let first_one = image.ones().next();
            match first_one {
                Some(place) => done.pivots.push(Pivot { place, image, input }),
                None => done.kernel.push(input),
            }
        }
        done
    }

    fn reduce(&self, image: &mut Bits, input: &mut Bits) {
        for pivot in &self.pivots {
            if image.get(pivot.place) {
                *image ^= &pivot.image;
                *input ^= &pivot.input;
            }
        }
    }

    /// A basis of the inputs that are sent to zero.
    pub fn kernel(&self) -> &[Bits] {
        &self.kernel
    }

    /// One input that is sent to `image`, if there is any.
    pub fn preimage(&self, mut image: Bits) -> Option<Bits> {
        let mut input = Bits::zeros(self.pivots.len() + self.kernel.len());
        self.reduce(&mut image, &mut input);
        image.is_zero().then_some(input)
    }
}
