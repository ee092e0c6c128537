import { refuse } from "../shell/notices";
import { t } from "../shell/text";

/** A typed whole number from `min` to `max`. Anything else is refused with the message `complaint`. */
export function readCount(text: string, max: number, complaint: string, min = 1) {
  const digits = text.normalize("NFKC").trim();
  const count = /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(digits) ? Number(digits.replace(/\D/g, "")) : 0;
  if (count >= min && count <= max) return count;
  refuse(t(complaint, { min, max }));
  return undefined;
}
