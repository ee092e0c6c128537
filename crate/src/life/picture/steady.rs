//! Keeps the picture from strobing, by holding back frames.
//!
//! A *flash* is a change of a tenth in the mean luminance of a zone. The zones are about the area
//! from which WCAG 2.3.1 counts flashes, and it allows three flashes, there and back, in a second.
//! One flash is shown at once, and the next must wait. Frames that look like the one on show still go
//! through, so a board that inverts itself in every generation plays steadily, in one of its phases.

const ZONES_ACROSS: usize = 6;
const ZONES: usize = ZONES_ACROSS * ZONES_ACROSS;
const SAMPLES_ACROSS: usize = 24;
const FLASH: f32 = 0.1;
/// The least time between two flashes, which allows half of WCAG's rate.
const PAUSE_MILLISECONDS: f64 = 340.0;

/// Why a frame differs from the one on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Only the visitor's own gestures, which are never held back.
    Gesture,
    /// A gesture during play. It is held back only if most of the picture flashes.
    Both,
    Play,
}

#[derive(Clone, Debug, Default)]
pub struct Steadier {
    /// The luminance of each zone on show.
    shown: Option<[f32; ZONES]>,
    shown_at: f64,
    /// When a flash was last shown, and when one was last offered.
    flashed_at: f64,
    offered_at: f64,
}

impl Steadier {
    /// Whether to show these pixels, of four bytes each. `now` is in milliseconds.
    pub fn admits(&mut self, bytes: &[u8], width: usize, cause: Cause, now: f64) -> bool {
        let zones = luminances(bytes, width);
        let flashing = |shown: &[f32; ZONES]| {
            shown.iter().zip(&zones).filter(|(old, new)| (*old - *new).abs() >= FLASH).count()
        };
        let flashing = self.shown.as_ref().filter(|_| cause != Cause::Gesture).map_or(0, flashing);
        let is_whole = 2 * flashing >= ZONES;
        if is_whole || flashing > 0 && cause == Cause::Play {
            // While other frames keep the picture alive, the whole of it need never flash again.
            let is_strobing = is_whole && now - self.offered_at < PAUSE_MILLISECONDS;
            self.offered_at = now;
            if now - (if is_strobing { self.shown_at } else { self.flashed_at })
                < PAUSE_MILLISECONDS
            {
                return false;
            }
            self.flashed_at = now;
        }
        (self.shown, self.shown_at) = (Some(zones), now);
        true
    }
}

fn luminances(bytes: &[u8], width: usize) -> [f32; ZONES] {
    const SIDE: usize = ZONES_ACROSS * SAMPLES_ACROSS;
    let (mut zones, height) = ([0.0; ZONES], bytes.len() / 4 / width);
    for (row, column) in (0..SIDE).flat_map(|row| (0..SIDE).map(move |column| (row, column))) {
        // Staggered, so that the samples cannot all fall on grid lines.
        let along = |index: usize, other: usize, size: usize| {
            (index * 8 + other * 3 % 8) * size / (SIDE * 8)
        };
        let at = 4 * (along(row, column, height) * width + along(column, row, width));
        // The square is near enough to sRGB's curve.
        let light =
            |channel: usize| f32::from(bytes[at + channel]) * f32::from(bytes[at + channel]);
        zones[row / SAMPLES_ACROSS * ZONES_ACROSS + column / SAMPLES_ACROSS] +=
            0.2126 * light(0) + 0.7152 * light(1) + 0.0722 * light(2);
    }
    zones.map(|sum| sum / (255 * 255 * SAMPLES_ACROSS * SAMPLES_ACROSS) as f32)
}
