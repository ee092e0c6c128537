// A board is fitted to the stage. If that leaves its lamps small it can be zoomed, and then scrolls.

import { computed, signal } from "@preact/signals";
import { host } from "./engine";

/** Distances between lamps, in CSS pixels. */
export const PITCH = { tooSmallToTouch: 24, small: 36, zoomed: 44, largest: 128 };
/** The stage's margin and the board's rim, on both sides. */
const MARGINS = 32;

export const stageSize = signal({ width: 0, height: 0 });
export const wantsZoom = signal(false);

const fitted = computed(() => {
  const { width = 1, height = 1 } = host.status.value ?? {};
  const stage = stageSize.value;
  const fit = Math.min((stage.width - MARGINS) / width, (stage.height - MARGINS) / height);
  const crisp = Math.floor(fit * devicePixelRatio) / devicePixelRatio;
  return Math.max(1, Math.min(PITCH.largest, crisp));
});

export const canZoom = computed(() => fitted.value < PITCH.small);
export const pitch = computed(() =>
  canZoom.value && wantsZoom.value ? PITCH.zoomed : fitted.value,
);
