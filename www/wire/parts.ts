import type { ComponentChildren } from "preact";

/** What a mode puts into the exhibit's frame. Modes are plain functions, and so use no hooks. */
export interface ExhibitParts {
  stage: ComponentChildren;
  status: ComponentChildren;
  bar?: ComponentChildren;
  readouts?: ComponentChildren;
  legend?: ComponentChildren;
  /** Up to three buttons, between the modes and More. */
  tools?: ComponentChildren;
}
