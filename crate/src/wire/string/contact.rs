//! What keeps the string out of the metal and out of itself. Only pairs of segments that are near each
//! other are watched, and each carries a lower bound on its distance from step to step.

use super::{
    BEADS, Simulation, TOP_SPEED,
    collision::{Segment, distance, least_on_the_way, nearest, stays_apart},
};
use glam::DVec3;

/// Pairs further apart than touching plus this are not looked at, until something has moved half of it.
const MARGIN: f64 = 0.3;

/// A segment of the string, and another that it must not pass through.
#[derive(Clone, Copy)]
pub struct Pair {
    /// Each segment's ends, as indices of points.
    ends: [[usize; 2]; 2],
    /// They push each other away inside this distance, and never come nearer than `limit`.
    touching: f64,
    limit: f64,
    distance: f64,
    next_distance: f64,
}

impl Pair {
    /// With room for the rounding of a stored string.
    pub fn is_clear(&self) -> bool {
        self.distance > self.limit / 2.0
    }

    #[inline]
    fn segments(&self, points: &[DVec3]) -> [Segment; 2] {
        self.ends.map(|ends| ends.map(|end| points[end]))
    }
}

impl Simulation {
    pub(super) fn push_apart(&self, next: &mut [DVec3]) {
        for pair in self.pairs.iter().filter(|pair| pair.distance < pair.touching + 2.0 * TOP_SPEED)
        {
            let [a, b] = pair.segments(next);
            let (s, t, apart) = nearest(a, b);
            let depth = pair.touching - apart.length();
            if depth > 0.0 {
                let shares = [1.0 - s, s, t - 1.0, -t];
                let movable =
                    pair.ends.as_flattened().iter().zip(shares).filter(|&(&end, _)| end < BEADS);
                let push = apart.normalize_or_zero() * depth
                    / movable.clone().map(|(_, share)| share * share).sum::<f64>();
                movable.for_each(|(&end, share)| next[end] += push * share);
            }
        }
        for (next, &now) in next.iter_mut().zip(self.beads()) {
            *next = now + (*next - now).clamp_length_max(TOP_SPEED);
        }
    }

    /// Putting beads back can make another pair fail, so it repeats. A pair that does not move passes.
    pub(super) fn reject_collisions(&mut self, next: &mut [DVec3]) {
        let mut travelled = vec![0.0; next.len()];
        (0..BEADS).for_each(|at| travelled[at] = next[at].distance(self.points[at]));
        let mut is_safe = false;
        while !std::mem::replace(&mut is_safe, true) {
            for pair in &mut self.pairs {
                let travel: f64 = pair
                    .ends
                    .iter()
                    .map(|ends| f64::max(travelled[ends[0]], travelled[ends[1]]))
                    .sum();
                // Far from touching, a lower bound on the distance will do.
                pair.next_distance = pair.distance - travel;
                if travel == 0.0 || pair.next_distance > pair.touching + 2.0 * TOP_SPEED {
                    continue;
                }
                let ([a, b], after) = (pair.segments(&self.points), pair.segments(next));
                pair.next_distance = distance(after[0], after[1]);
                let least = pair.limit / 4.0;
                let is_swept_clear = least_on_the_way(pair.distance, pair.next_distance, travel)
                    > least
                    || stays_apart([a, b], after, least);
                if !is_swept_clear || pair.next_distance < pair.limit.min(pair.distance) {
                    pair.ends
                        .as_flattened()
                        .iter()
                        .for_each(|&end| (next[end], travelled[end]) = (self.points[end], 0.0));
                    is_safe = false;
                }
            }
        }
    }

    pub(super) fn accept(&mut self, next: &[DVec3]) {
        for ((bead, velocity), &next) in self.points.iter_mut().zip(&mut self.velocities).zip(next)
        {
            (*velocity, *bead) = (next - *bead, next);
        }
        self.pairs.iter_mut().for_each(|pair| pair.distance = pair.next_distance);
        let stray = MARGIN / 2.0 - TOP_SPEED;
        if self
            .beads()
            .iter()
            .zip(&self.listed_at)
            .any(|(bead, then)| bead.distance_squared(*then) > stray * stray)
        {
            self.list_pairs();
        }
    }

    pub(super) fn list_pairs(&mut self) {
        let links = (0..BEADS).map(|at| [at, (at + 1) % BEADS]);
        let ball = |ends: [usize; 2]| {
            let [from, to] = ends.map(|end| self.points[end]);
            (ends, from.midpoint(to), from.distance(to) / 2.0)
        };
        let balls: Vec<_> = links.chain(self.metal.iter().copied()).map(ball).collect();
        self.pairs.clear();
        for (at, &(link, centre, radius)) in balls[..BEADS].iter().enumerate() {
            for (other, &(ends, other_centre, other_radius)) in
                balls.iter().enumerate().skip(at + 2)
            {
                let (touching, limit) = match (other - at).min((BEADS + at).abs_diff(other)) {
                    _ if other >= BEADS => (Self::METAL_RADIUS + Self::STRING_RADIUS, 0.15),
                    1 => continue,
                    // Links this near along the string are always within its thickness.
                    2 | 3 => (0.05, 0.03),
                    _ => (2.0 * Self::STRING_RADIUS, 0.1),
                };
                let near = radius + other_radius + touching + MARGIN;
                if centre.distance_squared(other_centre) < near * near {
                    let [a, b] = [link, ends].map(|ends| ends.map(|end| self.points[end]));
                    let distance = distance(a, b);
                    if distance < touching + MARGIN {
                        self.pairs.push(Pair {
                            ends: [link, ends],
                            touching,
                            limit,
                            distance,
                            next_distance: distance,
                        });
                    }
                }
            }
        }
        self.listed_at.copy_from_slice(&self.points[..BEADS]);
    }
}
