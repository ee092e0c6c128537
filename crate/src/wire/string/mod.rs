//! The string: a weightless, elastic loop of beads, which a hand can drag.
//!
//! Each tiny step moves the beads by springs, and pushes apart whatever then touches. That only makes it
//! look right. What makes it safe comes last: any two segments that fail the swept test are put back
//! where they were. Only arithmetic and square roots are used, so every device gets the same motion.

mod collision;
mod contact;
mod escape;

pub use collision::{Segment, stays_apart};
pub use escape::Escape;

use super::{Metal, Model, diagram::closed};
use contact::Pair;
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
    is_pulled: bool,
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
            is_pulled: false,
            frames_to_rest: 0,
        };
        string.list_pairs();
        let is_clear = string.pairs.iter().all(Pair::is_clear);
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
            self.is_pulled = true;
        }
    }

    /// A string that was never pulled stays as it is, since no step of undo would bring it back.
    pub fn release(&mut self) {
        self.hand = None;
        if std::mem::take(&mut self.is_pulled) {
            self.frames_to_rest = SETTLING_FRAMES;
        }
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
}

fn length(curve: &[DVec3]) -> f64 {
    curve.windows(2).map(|ends| ends[0].distance(ends[1])).sum()
}
