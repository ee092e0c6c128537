//! Permutations of a few points. With three, they are the turns and flips of a triangle.

const MOST: usize = Permutation::MAX_DEGREE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Permutation {
    /// The points past the degree stay where they are.
    images: [u8; MOST],
    degree: u8,
}

impl Permutation {
    pub const MAX_DEGREE: usize = 5;

    pub fn identity(degree: usize) -> Self {
        Self { images: std::array::from_fn(|point| point as u8), degree: degree as u8 }
    }

    /// The identity comes first.
    pub fn all(degree: usize) -> Vec<Self> {
        (1..degree).fold(vec![Self::identity(degree)], |fewer, point| {
            let swapped = |(other, mut permutation): (usize, Self)| {
                permutation.images.swap(other, point);
                permutation
            };
            (0..=point)
                .rev()
                .flat_map(|other| fewer.iter().map(move |&one| swapped((other, one))))
                .collect()
        })
    }

    pub fn images(&self) -> &[u8] {
        &self.images[..self.degree.into()]
    }

    /// This one first, and then `next`.
    #[inline]
    pub fn then(self, next: Self) -> Self {
        Self { images: self.images.map(|point| next.images[usize::from(point)]), ..self }
    }

    pub fn inverse(self) -> Self {
        let mut images = self.images;
        (0..).zip(self.images).for_each(|(point, image)| images[usize::from(image)] = point);
        Self { images, ..self }
    }

    pub fn is_identity(self) -> bool {
        self == Self::identity(self.degree.into())
    }
}
