// What a lesson draws on the live board, grid or graph. Everything is by cell number.

import { signal } from "@preact/signals";

export interface Annotations {
  /** A character or two on each lamp; an empty string for none. They replace a certificate. */
  labels?: ArrayLike<string>;
  rings?: number[];
  dimmed?: number[];
}

export const annotations = signal<Annotations | undefined>(undefined);
