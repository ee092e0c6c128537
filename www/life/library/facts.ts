// A library entry in words.

import type { LibraryEntry } from "#wasm/life";
import { t } from "../../shell/text";
import { speedText } from "../ship-speed";

function speed([period = 1, dx = 0, dy = 0]: number[]) {
  const diagonal = Math.abs(dx) === Math.abs(dy) ? "diagonal" : "oblique";
  const way = dx === 0 || dy === 0 ? "orthogonal" : diagonal;
  return t(`library-${way}`, { speed: speedText(dx, dy, period) });
}

export const periodOf = ({ family, numbers }: LibraryEntry) =>
  family === "methuselah" ? undefined : numbers[0];

export function behaviour({ family, numbers }: LibraryEntry) {
  const figures = { number: numbers[0], speed: family === "spaceship" && speed(numbers) };
  return t(`library-facts-${family}`, figures);
}

export const discovery = ({ finder, year }: LibraryEntry) =>
  [finder, year].filter(Boolean).join(", ");
