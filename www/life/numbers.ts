import { formatNumber } from "../shell/text";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const LEADING_DIGITS = 3;

/** In full up to `maxDigits`, and past that as 10¹⁸, 2.5×10¹² or ≈1.07×10¹⁵. */
export function brief(count: bigint, maxDigits: number) {
  const digits = String(count);
  if (digits.length <= maxDigits) return formatNumber(count);
  const exponent = [...String(digits.length - 1)].map((digit) => SUPERSCRIPTS[Number(digit)]);
  const factor = Number(digits.slice(0, LEADING_DIGITS)) / 10 ** (LEADING_DIGITS - 1);
  const roughly = /[1-9]/.test(digits.slice(LEADING_DIGITS)) ? "≈" : "";
  return `${roughly}${factor === 1 ? "" : `${formatNumber(factor)}×`}10${exponent.join("")}`;
}
