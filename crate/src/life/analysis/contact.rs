//! When objects on the plane could come near enough to interact.
//!
//! Each object stays inside a box that moves steadily, so two can meet only during one stretch of
//! time, which is found by solving for each axis. Boxes and rounding both err towards contact.

use super::bounds;
use super::object::{Motion, Placed};
use super::survey::Survey;
use crate::job::Meter;
use std::ops::RangeInclusive;

/// Cells this far apart have a neighbour in common.
const REACH: f64 = 2.0;

struct Track<'a> {
    placed: &'a Placed,
    /// For each axis: cells a generation, and the box's sides from the object's corner at time 0.
    axes: [(f64, f64, f64); 2],
}

impl<'a> Track<'a> {
    fn new(placed: &'a Placed) -> Self {
        let Motion { phases, shift } = &placed.object.motion;
        let mut axes = [shift.x, shift.y]
            .map(|shift| (shift as f64 / phases.len() as f64, f64::MAX, f64::MIN));
        for (time, cells) in phases.iter().enumerate() {
            let bounds = bounds(cells);
            for ((speed, low, high), (first, end)) in
                axes.iter_mut().zip([(bounds.left, bounds.right), (bounds.top, bounds.bottom)])
            {
                let travelled = *speed * time as f64;
                (*low, *high) =
                    (low.min(first as f64 - travelled), high.max((end - 1) as f64 - travelled));
            }
        }
        Self { placed, axes }
    }

    /// From when to when the boxes are within reach, in generations from the survey.
    fn meeting(&self, other: &Self) -> (f64, f64) {
        let apart = other.placed.corner - self.placed.corner;
        let (mut start, mut end) = (f64::MIN, f64::MAX);
        for ((ours, theirs), apart) in
            self.axes.iter().zip(&other.axes).zip([apart.x as f64, apart.y as f64])
        {
            let (closing, reach) = (ours.0 - theirs.0, REACH + 1e-6 + apart.abs() * 1e-12);
            let (near, far) =
                (apart + theirs.1 - ours.2 - reach, apart + theirs.2 - ours.1 + reach);
            if closing != 0.0 {
                let (one, two) = (near / closing, far / closing);
                (start, end) = (start.max(one.min(two)), end.min(one.max(two)));
            } else if near > 0.0 || far < 0.0 {
                return (f64::MAX, f64::MIN);
            }
        }
        (start, end)
    }

    /// Whether the survey has already seen all that the two ever do beside each other.
    fn is_known_apart_from(&self, other: &Self, window: u64) -> bool {
        let [ours, theirs] = [self, other].map(|track| track.placed.object.motion.period());
        self.axes[0].0 == other.axes[0].0
            && self.axes[1].0 == other.axes[1].0
            && (ours..=window).step_by(ours as usize).any(|time| time % theirs == 0)
    }
}

/// The generations from `from` on in which some two objects may interact, by their starts. Objects
/// that stay put need no check: the survey has seen every place that they ever reach.
pub async fn contacts(survey: &Survey, from: u64, meter: &Meter) -> Vec<RangeInclusive<u64>> {
    let mut contacts = Vec::new();
    if !survey.objects.iter().any(|placed| placed.object.motion.moves()) {
        return contacts;
    }
    let tracks: Vec<Track> = survey.objects.iter().map(Track::new).collect();
    for (index, ship) in
        tracks.iter().enumerate().filter(|(_, track)| track.placed.object.motion.moves())
    {
        let generation = |time: f64| ship.placed.generation.saturating_add_signed(time as i64);
        for (other_index, other) in tracks.iter().enumerate() {
            let (start, end) = ship.meeting(other);
            let is_new_pair = other_index > index || !other.placed.object.motion.moves();
            if start <= end
                && is_new_pair
                && generation(end.ceil()) >= from
                && !ship.is_known_apart_from(other, survey.window)
            {
                contacts.push(generation(start.floor()).max(from)..=generation(end.ceil()));
            }
        }
        meter.spend(tracks.len() as u64 * 5).await;
    }
    contacts.sort_unstable_by_key(|contact| *contact.start());
    contacts
}
