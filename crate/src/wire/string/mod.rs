//! The string: a weightless, elastic loop of beads, which a hand can drag.
//!
//! Each tiny step moves the beads by springs, and pushes apart whatever then touches. That only makes it
//! look right. What makes it safe comes last: any two segments that fail the swept test are put back
//! where they were. Only arithmetic and square roots are used, so every device gets the same motion.

mod collision;
mod escape;

pub use collision::{Segment, stays_apart};
pub use escape::Escape;

use super::{Metal, Model, diagram::closed};
use collision::{distance, least_on_the_way, nearest};
use glam::DVec3;

const BEADS: usize = 80;
const STEPS_A_FRAME: usize = 40;
/// The model's loop is made this much larger, to leave room for fingers.
const SLACK: f64 = 1.25;
/// The hand stays within this distance of the middle.
const REACH: f64 = 12.0;

// Forces, for beads of unit mass and steps of unit time.
const STRETCH: f64 = 0.15;
const BEND: f64 = 0.1;
const DRAG: f64 = 0.015;
const GRIP: f64 = 0.05;
const STRONGEST_PULL: f64 = 0.04;
const TOP_SPEED: f64 = 0.03;
/// After the hand lets go, the string has this long to come to rest.
const SETTLING_FRAMES: u32 = 100;

/// Pairs further apart than touching plus this are not looked at, until something has moved half of it.
const MARGIN: f64 = 0.3;

/// A segment of the string, and another that it must not pass through.
#[derive(Clone, Copy)]
struct Pair {
    /// Each segment's ends, as indices of points.
    ends: [[usize; 2]; 2],
    /// They push each other away inside this distance, and never come nearer than `limit`.
    touching: f64,
    limit: f64,
    distance: f64,
    next_distance: f64,
}

impl Pair {
    #[inline]
    fn segments(&self, points: &[DVec3]) -> [Segment; 2] {
        self.ends.map(|ends| ends.map(|end| points[end]))
    }
}

#[derive(Clone)]
pub struct Simulation {
    /// The beads, and then the metal's corners.
    points: Vec<DVec3>,
    metal: Vec<[usize; 2]>,
    velocities: [DVec3; BEADS],
    rest_length: f64,
    pairs: Vec<Pair>,
    /// Where the beads were when `pairs` was listed.
    listed_at: [DVec3; BEADS],
    hand: Option<(usize, DVec3)>,
    frames_to_rest: u32,
}

impl Simulation {
    pub const METAL_RADIUS: f64 = 0.13;
    pub const STRING_RADIUS: f64 = 0.09;

    /// Evenly spaced beads on the model's loop.
    pub fn start(model: Model) -> Vec<DVec3> {
        let (curve, wire) = (closed(&model.string()), &model.metal().0[0]);
        let peg =
            wire.iter().copied().reduce(|a, b| if a.y < b.y { b } else { a }).unwrap_or_default();
        let (mut beads, mut walked) = (Vec::new(), 0.0);
        let spacing = length(&curve) / BEADS as f64;
        for ends in curve.windows(2) {
            let reached = walked + ends[0].distance(ends[1]);
            while beads.len() < BEADS && beads.len() as f64 * spacing < reached {
                beads.push(ends[0].move_towards(ends[1], beads.len() as f64 * spacing - walked));
            }
            walked = reached;
        }
        beads.into_iter().map(|bead| peg + (bead - peg) * SLACK).collect()
    }

    /// `None` unless `beads` are a string that is within reach and passes through nothing.
    pub fn new(model: Model, metal: &Metal, beads: &[DVec3]) -> Option<Self> {
        let listed_at = <[DVec3; BEADS]>::try_from(beads).ok()?;
        let (mut points, mut segments) = (beads.to_vec(), Vec::new());
        for curve in &metal.0 {
            segments.extend((points.len()..).take(curve.len() - 1).map(|end| [end, end + 1]));
            points.extend(curve);
        }
        let rest_length = length(&closed(&Self::start(model))) / BEADS as f64;
        let velocities = [DVec3::ZERO; BEADS];
        let mut string = Self {
            points,
            metal: segments,
            velocities,
            rest_length,
            pairs: Vec::new(),
            listed_at,
            hand: None,
            frames_to_rest: 0,
        };
        string.list_pairs();
        let is_clear = string.pairs.iter().all(|pair| pair.distance > pair.limit / 2.0);
        (is_clear && beads.iter().all(|bead| bead.length() < 3.0 * REACH)).then_some(string)
    }

    pub fn beads(&self) -> &[DVec3] {
        &self.points[..BEADS]
    }

    /// The bead that is held, and where it is being pulled to.
    pub fn hand(&self) -> Option<(usize, DVec3)> {
        self.hand
    }

    pub fn is_moving(&self) -> bool {
        self.frames_to_rest > 0
    }

    pub fn grab(&mut self, bead: usize) {
        self.hand = Some((bead, self.beads()[bead]));
    }

    pub fn pull(&mut self, to: DVec3) {
        if let Some((_, target)) = self.hand.as_mut().filter(|_| to.is_finite()) {
            (*target, self.frames_to_rest) = (to.clamp_length_max(REACH), SETTLING_FRAMES);
        }
    }

    pub fn release(&mut self) {
        self.hand = None;
        self.frames_to_rest = SETTLING_FRAMES;
    }

    /// A sixtieth of a second.
    pub fn frame(&mut self) {
        self.frame_watched(|_, _| {});
    }

    /// Shows `watch` the beads before and after each step.
    pub fn frame_watched(&mut self, mut watch: impl FnMut(&[DVec3], &[DVec3])) {
        let Some(left) = self.frames_to_rest.checked_sub(1) else { return };
        self.frames_to_rest = left;
        // The forces fade at the end, so that it comes to rest without a jolt.
        let vigour = (f64::from(left) / 30.0).min(1.0);
        let mut next = self.points.clone();
        for _ in 0..STEPS_A_FRAME {
            self.propose(&mut next, vigour);
            self.push_apart(&mut next);
            self.reject_collisions(&mut next);
            watch(self.beads(), &next[..BEADS]);
            self.accept(&next);
        }
    }

    fn propose(&self, next: &mut [DVec3], vigour: f64) {
        let beads = self.beads();
        let around =
            |values: &[DVec3], at: usize| [BEADS - 1, 1].map(|by| values[(at + by) % BEADS]);
        let tensions: [DVec3; BEADS] = std::array::from_fn(|at| {
            let link = beads[(at + 1) % BEADS] - beads[at];
            link * (STRETCH * (1.0 - self.rest_length / link.length().max(1e-9)))
        });
        let bends: [DVec3; BEADS] =
            std::array::from_fn(|at| around(beads, at).iter().sum::<DVec3>() - 2.0 * beads[at]);
        for at in 0..BEADS {
            let stiffness = BEND * (2.0 * bends[at] - around(&bends, at).iter().sum::<DVec3>());
            let mut force = tensions[at] - around(&tensions, at)[0] + stiffness;
            if let Some((_, target)) = self.hand.filter(|hand| hand.0 == at) {
                force += ((target - beads[at]) * GRIP).clamp_length_max(STRONGEST_PULL)
                    - self.velocities[at] * 0.2;
            }
            next[at] = beads[at] + self.velocities[at] * (1.0 - DRAG) + force * vigour;
        }
    }

    fn push_apart(&self, next: &mut [DVec3]) {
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
    fn reject_collisions(&mut self, next: &mut [DVec3]) {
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

    fn accept(&mut self, next: &[DVec3]) {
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

    fn list_pairs(&mut self) {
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

fn length(curve: &[DVec3]) -> f64 {
    curve.windows(2).map(|ends| ends[0].distance(ends[1])).sum()
}
