/** Generations a second, or a way of going faster: `step-3` is 10³ generations a frame. */
export type Speed = number | "flat-out" | `step-${number}` | "accelerating";

export const SPEEDS: Speed[] = [
  ...[1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000],
  "flat-out",
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9, 12].map((power) => `step-${power}` as const),
  "accelerating",
];

/** The generations a frame, if the speed fixes them. */
export function fixedStep(speed: Speed) {
  const [kind, power = ""] = String(speed).split("-");
  return kind === "step" ? 10n ** BigInt(power) : undefined;
}
