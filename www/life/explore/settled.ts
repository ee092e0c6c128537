// The sentence that says when a pattern settled, and into what.

import type { Fate, Settled, Tally } from "#wasm/life";
import { hasText, t } from "../../shell/text";

/** Up to this many kinds of object are all named; of more, only the commonest. */
const FEW = 4;
const COMMONEST = 3;
/** An object without a name goes by its apgcode, which can be any length. */
const LONGEST_NAME = 32;

function counted({ name, count }: Tally) {
  const id = `counted-${name.toLowerCase().replaceAll(" ", "-")}`;
  const short = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
  return t(hasText(id) ? id : "counted", { name: short, count });
}

/** A list that ends a sentence, with its full stop or ellipsis. */
export function listObjects(objects: Tally[], otherCells = 0n) {
  const many = objects.length > FEW;
  const parts = objects.slice(0, many ? COMMONEST : FEW).map(counted);
  if (otherCells > 0n && !many) parts.push(t("settled-other-cells", { count: otherCells }));
  return t(many ? "settled-some" : "settled-all", { objects: parts.join(", ") });
}

export function describeSettled({ since, objects, otherCells }: Settled, fate?: Fate) {
  const what = t("settled", { since, objects: listObjects(objects, otherCells) });
  if (!fate) return what;
  return `${what} ${t(`${fate.since === since ? "settled" : "status"}-${fate.kind}`, fate)}`;
}
