// A library entry in words.

import type { LibraryEntry } from "../../../crate/pkg/lampglider";
import { t } from "../../shell/text";

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));

/** As enthusiasts write it: c/4, 2c/5, or (2,1)c/6 off the axes and diagonals. */
function speed([period = 1, ...shift]: number[]) {
  const [near = 0, far = 0] = shift.map(Math.abs).sort((a, b) => a - b);
  if (near > 0 && near < far) return t("library-oblique", { speed: `(${far},${near})c/${period}` });
  const factor = commonFactor(period, far);
  const lowestTerms = `${far === factor ? "" : far / factor}c/${period / factor}`;
  return t(near === 0 ? "library-orthogonal" : "library-diagonal", { speed: lowestTerms });
}

export const periodOf = ({ family, numbers }: LibraryEntry) =>
  family === "methuselah" ? undefined : numbers[0];

export function behaviour({ family, numbers }: LibraryEntry) {
  const figures = { number: numbers[0], speed: family === "spaceship" && speed(numbers) };
  return t(`library-facts-${family}`, figures);
}

export const discovery = ({ finder, year }: LibraryEntry) =>
  [finder, year].filter(Boolean).join(", ");
