// The Words mode, within the exhibit's frame.

import type { ComponentChildren } from "preact";
import type { ExhibitParts } from "./parts";

/** `stage` fills the board's place; the other parts go to `ExhibitLayout` and the toolbar. */
export function wordsParts(): ExhibitParts {
  const stage: ComponentChildren = null;
  return { stage, status: null };
}
