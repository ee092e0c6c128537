//! Choosing between tiles and HashLife, by what each has cost.
//!
//! Tiles cost a known amount each generation. HashLife may cost far more, on chaos, or next to
//! nothing once it has seen all that a pattern does, and only trying tells which. So it gets a
//! *credit*: it may fall behind tiles by a small share of what they would need for the whole job.
//! Chaos loses at most that share, and a regular pattern gains without limit. Work is counted and
//! not timed, so the choice is repeatable; either way the cells are the same.

/// HashLife may waste one part in this many.
const CREDIT_SHARE: u64 = 8;
/// However far the goal, it gets no more than this beyond a share of the work already done.
const MAX_ADVANCE: u64 = 100_000_000;
/// Shorter jumps cannot repay building the tree's results.
const SHORTEST_JUMP: u64 = 64;
/// A new pattern that is going this far starts on HashLife, unless it looks like a soup.
const LONG_JUMP: u64 = 1 << 12;
const SOUP_CELLS_PER_LEAF: u128 = 48;
/// A new pattern with more leaves than this is too costly to try tiles on just to find out.
const MANY_LEAVES: u128 = 300_000;
/// Tiles run this long before their cost is trusted.
const FIRST_REVIEW: u64 = 16;
/// Jumps grow from 2^8 generations, by 2^3 at a time. Each landing is a generation to show, or to
/// stop at, and a chance to change engines.
const FIRST_STRIDE: u32 = 8;
const STRIDE_GROWTH: u32 = 3;
/// After a jump that took less than this, they grow faster.
const QUICK_JUMP_WORK: u64 = 300_000;

#[derive(Clone, Default)]
pub struct Pace {
    /// The work of one generation in tiles, and the population when that was last known.
    tile_work: u64,
    population: u64,
    /// All the work done in tiles, and all that HashLife lost against them in past trials.
    tile_total: u64,
    lost: u64,
    /// Generations in tiles since they took over.
    tile_age: u64,
    /// Whether the pattern shrank or quietened over the last half of those.
    calming: bool,
    reviewed_work: u64,
    /// How far HashLife is behind tiles in this trial, and its work on the jump under way.
    behind: u64,
    jump_work: u64,
    /// The next jump is at most two to this power.
    stride: u32,
}

fn saturated(count: u128) -> u64 {
    count.min(u64::MAX.into()) as u64
}

impl Pace {
    pub fn is_new(&self) -> bool {
        self.tile_total == 0
    }

    /// Guesses what tiles would cost for a new pattern, and returns whether it should start on them.
    pub fn begin(&mut self, population: u128, leaves: u128, remaining: u64) -> bool {
        (self.population, self.tile_work, self.tile_total) =
            (saturated(population), saturated(leaves * 16 + 20), 1);
        self.stride = FIRST_STRIDE;
        leaves < MANY_LEAVES && (remaining < LONG_JUMP || population > leaves * SOUP_CELLS_PER_LEAF)
    }

    fn credit(&self, remaining: u64) -> u64 {
        let ahead = (self.tile_work.saturating_mul(remaining) / CREDIT_SHARE)
            .min(MAX_ADVANCE.saturating_add(self.tile_total / 4));
        ahead.saturating_add(self.tile_total / CREDIT_SHARE).saturating_sub(self.lost)
    }

    #[inline]
    pub fn stepped_tiles(&mut self, work: u64, population: impl FnOnce() -> u64) {
        self.tile_work = work;
        self.tile_total = self.tile_total.saturating_add(work);
        self.tile_age += 1;
        if self.tile_age.is_power_of_two() && self.tile_age >= FIRST_REVIEW / 2 {
            let (before, now) = (self.population, population());
            self.calming = now < before / 32 * 31 || work < self.reviewed_work / 8 * 7;
            (self.population, self.reviewed_work) = (now, work);
        }
    }

    /// `switching` is the work of changing engines. A soup that is still dying down stays on
    /// tiles: it is chaos now, and will be cheap soon.
    #[inline]
    pub fn wants_hashlife(&self, remaining: u64, switching: u64) -> bool {
        remaining >= SHORTEST_JUMP
            && self.tile_age >= FIRST_REVIEW
            && !self.calming
            && self.credit(remaining) > (4 * switching).max(self.lost)
    }

    /// The generations of the next jump, which stay the same until it has landed. What is left
    /// after it is a multiple of a power of two, so that later jumps reuse earlier results.
    pub fn stride(&self, remaining: u64) -> u64 {
        (remaining - 1) % (1 << self.stride) + 1
    }

    pub fn jumping(&mut self, work: u64) {
        self.jump_work += work;
    }

    pub fn landed(&mut self, generations: u64, population: u128, collections: u32) {
        if collections == 0 {
            let growth =
                if self.jump_work < QUICK_JUMP_WORK { 4 * STRIDE_GROWTH } else { STRIDE_GROWTH };
            self.stride = (self.stride + growth).min(62);
        }
        (self.behind, self.jump_work) = (self.behind_after(generations), 0);
        // Tiles would have grown with the pattern.
        let growth = population as f64 / self.population.max(1) as f64;
        self.tile_work = ((self.tile_work as f64 * growth) as u64).max(20);
        self.population = saturated(population);
    }

    /// A jump was given up for lack of memory.
    pub fn crowded(&mut self, generations: u64) {
        (self.behind, self.jump_work) = (self.behind + self.jump_work, 0);
        self.stride = generations.ilog2().saturating_sub(STRIDE_GROWTH);
    }

    fn behind_after(&self, generations: u64) -> u64 {
        (self.behind + self.jump_work).saturating_sub(self.tile_work.saturating_mul(generations))
    }

    /// Whether HashLife has used up its credit, even if the jump under way were to land now.
    pub fn wants_tiles(&self, remaining: u64) -> bool {
        let under_way = if self.jump_work > 0 { self.stride(remaining) } else { 0 };
        let switching = self.population.saturating_mul(4);
        self.behind_after(under_way) > self.credit(remaining).saturating_add(switching)
    }

    pub fn switched_to_tiles(&mut self) {
        self.lost += self.behind + self.jump_work;
        (self.behind, self.jump_work, self.stride, self.tile_age) = (0, 0, FIRST_STRIDE, 0);
    }

    /// Tiles were wanted but do not fit, so HashLife must fall as far behind again to ask again.
    pub fn tiles_do_not_fit(&mut self) {
        (self.behind, self.jump_work) = (0, 0);
    }
}
