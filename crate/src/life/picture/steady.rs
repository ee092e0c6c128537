//! Keeps the picture from strobing, by holding back frames.
//!
//! A *flash* is a change of a tenth in the mean luminance of a zone. The zones are about the area
//! from which WCAG 2.3.1 counts flashes, and it allows three flashes, there and back, in a second.
//! A zone's flash is shown at once, and its next must wait. Frames that look like the one on show still go
//! through, so a board that inverts itself in every generation plays steadily, in one of its phases.

/// In CSS pixels.
const ZONE_SIDE: f64 = 150.0;
const SAMPLES_ACROSS: usize = 20;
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

#[derive(Clone, Copy, Debug)]
struct Zone {
    luminance: f32,
    flashed_at: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Steadier {
    /// As they are on show.
    zones: Vec<Zone>,
    shown_at: f64,
    /// When most of the picture was last about to flash.
    offered_at: f64,
}

impl Steadier {
    /// Whether to show these pixels, of four bytes each. `now` is in milliseconds.
    pub fn admits(
        &mut self,
        bytes: &[u8],
        width: usize,
        pixel_ratio: f64,
        cause: Cause,
        now: f64,
    ) -> bool {
        let luminances = luminances(bytes, width, pixel_ratio);
        self.zones.resize(luminances.len(), Zone { luminance: 0.0, flashed_at: f64::MIN });
        let is_recent = |time: f64| now - time < PAUSE_MILLISECONDS;
        let flashes = |zone: &Zone, luminance: f32| {
            cause != Cause::Gesture && (zone.luminance - luminance).abs() >= FLASH
        };
        let mut flashing = self
            .zones
            .iter()
            .zip(luminances.iter().copied())
            .filter(|&(zone, new)| flashes(zone, new));
        let is_whole = 2 * flashing.clone().count() >= luminances.len();
        // While other frames keep the picture alive, the whole of it need never flash again.
        let is_strobing = is_whole
            && is_recent(std::mem::replace(&mut self.offered_at, now))
            && is_recent(self.shown_at);
        if is_strobing
            || (is_whole || cause == Cause::Play)
                && flashing.any(|(zone, _)| is_recent(zone.flashed_at))
        {
            return false;
        }
        for (zone, luminance) in self.zones.iter_mut().zip(luminances) {
            *zone = Zone {
                luminance,
                flashed_at: if flashes(zone, luminance) { now } else { zone.flashed_at },
            };
        }
        self.shown_at = now;
        true
    }
}

fn luminances(bytes: &[u8], width: usize, pixel_ratio: f64) -> Vec<f32> {
    let height = bytes.len() / 4 / width;
    let [across, down] =
        [width, height].map(|side| ((side as f64 / pixel_ratio / ZONE_SIDE) as usize).clamp(1, 12));
    // Rows are staggered by the golden ratio, so that the samples cannot all fall on grid lines.
    let steps = [(width, across), (height, down)]
        .map(|(side, zones)| side as f32 / (zones * SAMPLES_ACROSS) as f32);
    let mut zones = vec![0.0; across * down];
    for row in 0..down * SAMPLES_ACROSS {
        let pixels = &bytes[4 * width * ((row as f32 + 0.5) * steps[1]) as usize..];
        let stagger = (row as f32 * 0.618).fract() * 0.99;
        for column in 0..across * SAMPLES_ACROSS {
            let at = 4 * ((column as f32 + stagger) * steps[0]) as usize;
            // The square is near enough to sRGB's curve.
            let light = |channel: usize| f32::from(pixels[at + channel]).powi(2);
            zones[row / SAMPLES_ACROSS * across + column / SAMPLES_ACROSS] +=
                0.2126 * light(0) + 0.7152 * light(1) + 0.0722 * light(2);
        }
    }
    zones.iter_mut().for_each(|sum| *sum /= (255 * 255 * SAMPLES_ACROSS * SAMPLES_ACROSS) as f32);
    zones
}
