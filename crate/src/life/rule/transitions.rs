//! Any two-state rule on the 3×3 neighbourhood, as a table of 512 outcomes.
//!
//! A *view* is the nine cells in reading order as a binary number: north-west is bit 8, the cell
//! itself is bit 4, and south-east is bit 0.

/// The bit of a view that holds the cell itself.
pub const CENTRE: u16 = 0b000_010_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Neighbourhood {
    Moore,
    /// Drawn on squares, without the north-east and south-west neighbours.
    Hexagonal,
    VonNeumann,
}

impl Neighbourhood {
    /// The bits of a view that are neighbours.
    pub const fn mask(self) -> u16 {
        match self {
            Self::Moore => 0b111_101_111,
            Self::Hexagonal => 0b110_101_011,
            Self::VonNeumann => 0b010_101_010,
        }
    }

    pub const fn size(self) -> u32 {
        self.mask().count_ones()
    }
}

/// A rule that only counts: bit n is set if n neighbours cause a birth, or let a cell survive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub birth: u16,
    pub survival: u16,
}

impl Counts {
    pub const LIFE: Self = Self { birth: 0b1000, survival: 0b1100 };

    pub fn next(self, alive: bool, neighbours: u32) -> bool {
        (if alive { self.survival } else { self.birth }) >> neighbours & 1 == 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transitions {
    table: [u64; 8],
    neighbourhood: Neighbourhood,
}

impl Transitions {
    /// `next` sees only the cell and its neighbourhood; the other bits of its view are 0.
    pub fn from_fn(neighbourhood: Neighbourhood, next: &dyn Fn(u16) -> bool) -> Self {
        let mut table = [0; 8];
        for view in 0..512u16 {
            let alive = next(view & (neighbourhood.mask() | CENTRE));
            table[usize::from(view / 64)] |= u64::from(alive) << (view % 64);
        }
        Self { table, neighbourhood }
    }

    pub fn from_counts(neighbourhood: Neighbourhood, counts: Counts) -> Self {
        Self::from_fn(neighbourhood, &|view| {
            counts.next(view & CENTRE != 0, (view & !CENTRE).count_ones())
        })
    }

    pub fn life() -> Self {
        Self::from_counts(Neighbourhood::Moore, Counts::LIFE)
    }

    pub fn neighbourhood(&self) -> Neighbourhood {
        self.neighbourhood
    }

    #[inline]
    pub fn next(&self, view: u16) -> bool {
        self.table[usize::from(view / 64 % 8)] >> (view % 64) & 1 == 1
    }

    /// The rule as counts, if the neighbours' arrangement never matters.
    pub fn counts(&self) -> Option<Counts> {
        let mut counts = Counts::default();
        for view in (0..512).filter(|&view| self.next(view)) {
            let set = if view & CENTRE == 0 { &mut counts.birth } else { &mut counts.survival };
            *set |= 1 << (view & self.neighbourhood.mask()).count_ones();
        }
        (Self::from_counts(self.neighbourhood, counts) == *self).then_some(counts)
    }

    /// The rule for cells that differ from a background that is `before` now and `after` next.
    pub(super) fn between_backgrounds(&self, before: bool, after: bool) -> Self {
        let flip = if before { 511 } else { 0 };
        Self::from_fn(self.neighbourhood, &|view| self.next(view ^ flip) != after)
    }
}
