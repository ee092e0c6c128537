import * as v from "valibot";
import { setting } from "../shell/settings";

/** Generations a second. The slider has one more stop, flat out. */
export const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000];
export const DENSITY_PERCENT = { min: 1, max: 99 };

const whole = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** The speed itself is stored, not its place on the slider, so that stops can be added. */
export const speed = setting<number | "flat-out">(
  "life.speed",
  v.picklist([...SPEEDS, "flat-out"]),
  15,
);
export const density = setting("life.density", whole(DENSITY_PERCENT.min, DENSITY_PERCENT.max), 30);
export const ageColours = setting("life.age-colours", v.boolean(), true);

export const speedStop = () =>
  speed.value === "flat-out" ? SPEEDS.length : SPEEDS.indexOf(speed.value);

export function setSpeedStop(stop: number) {
  speed.value = SPEEDS[Math.max(stop, 0)] ?? "flat-out";
}
