import { refuse } from "../../shell/notices";
import { t } from "../../shell/text";

/** A typed whole number from 1 to `max`. Anything else is refused with the message `complaint`. */
export function readCount(text: string, max: number, complaint: string) {
  const digits = text.normalize("NFKC").trim();
  const count = /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(digits) ? Number(digits.replace(/\D/g, "")) : 0;
  if (count >= 1 && count <= max) return count;
  refuse(t(complaint, { max }));
  return undefined;
}
