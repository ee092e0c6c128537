// A lamp's look in words, for screen readers.

import { formatList, t } from "../../shell/text";
import { type Look, NO_LAMP } from "./scene";

export const gridPlace = (cell: number, width: number) =>
  t("lamp", { row: Math.floor(cell / width) + 1, column: (cell % width) + 1 });

/** A toggle button says for itself whether it is on, and then needs no `withValue`. */
export function lampName(lamp: string, look: Look, colours: number, withValue: boolean) {
  const facts = [
    look.value === NO_LAMP ? "hole" : withValue && `value-of-${colours}`,
    look.goal && `goal-of-${colours}`,
    look.label && "label",
    look.ringed && "ringed",
    look.dimmed && "dimmed",
    look.quiet && "quiet",
    look.weight && `weight-of-${colours}`,
    look.mark && "mark",
  ].flatMap((fact) => (fact ? [t(`lamp-${fact}`, look)] : []));
  return facts.length > 0 ? t("lamp-with", { lamp, facts: formatList(facts, "unit") }) : lamp;
}
