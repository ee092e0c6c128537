import * as v from "valibot";
import { setting } from "../shell/settings";
import { MEMORY_CAPS } from "./limits";
import { SPEEDS, type Speed } from "./speeds";

export const DENSITY_PERCENT = { min: 1, max: 99 };

const whole = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** The speed itself is stored, not its place on the slider, so that stops can be added. */
export const speed = setting<Speed>("life.speed", v.picklist(SPEEDS), 15);
export const density = setting("life.density", whole(DENSITY_PERCENT.min, DENSITY_PERCENT.max), 30);
export const ageColours = setting("life.age-colours", v.boolean(), true);
export const steady = setting("life.steady", v.boolean(), true);
export const memoryCap = setting(
  "life.memory-megabytes",
  v.picklist(MEMORY_CAPS),
  matchMedia("(pointer: coarse)").matches ? 256 : 1024,
);

export const speedStop = () => SPEEDS.indexOf(speed.value);

export function setSpeedStop(stop: number) {
  speed.value = SPEEDS[stop] ?? speed.value;
}
