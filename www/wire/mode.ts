import { signal } from "@preact/signals";

export type Mode = "try" | "words" | "proof";

/** Every visit starts with the puzzle itself, so that the proof never spoils the guess. */
export const mode = signal<Mode>("try");

export const moreIsOpen = signal(false);
