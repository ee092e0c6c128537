import { signal } from "@preact/signals";

/** True during a lesson, when neither the board nor the exhibit's settings are the visitor's own. */
export const sandboxed = signal(false);
