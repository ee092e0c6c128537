// What each lamp shows. A lamp's whole look is packed into one number, so that buttons and canvas
// alike redraw only the lamps whose number changed.

import { computed, signal } from "@preact/signals";
import type { LightsView } from "#wasm/lights";
import { type Annotations, annotations } from "../annotations";
import { host } from "../engine";
import { linkStart, tool } from "../tools";
import { HOLE } from "../view";

/** Where each field of two bits starts. The label's number follows them. */
const FIELDS = {
  /** Its colour, or `NO_LAMP`. */
  value: 0,
  /** How often the help says to press it. */
  mark: 2,
  /** How often the overlaid quiet pattern presses it. */
  quiet: 4,
  /** Its weight in the certificate. */
  weight: 6,
  /** The steps from its colour to its goal, if it has a weight. */
  steps: 8,
  /** Its colour in a goal picture. */
  goal: 10,
  ringed: 12,
  dimmed: 14,
  /** The press that is pointed at changes it. */
  reached: 16,
} as const;
const LABEL = 18;
export const NO_LAMP = 3;

export type Look = Record<keyof typeof FIELDS, number> & { label: string };

export interface Scene {
  codes: Uint32Array;
  /** Label 0 is the empty one. */
  labels: string[];
  colours: number;
}

export function lookOf({ labels }: Scene, code: number) {
  const fields = Object.entries(FIELDS).map(([name, shift]) => [name, (code >> shift) & 3]);
  return { ...Object.fromEntries(fields), label: labels[code >>> LABEL] ?? "" } as Look;
}

/** The lamp under the pointer or the keyboard's cursor. */
export const pointed = signal<number>();
/** The lamps that it changes, known only while a certificate is on show. */
export const reached = signal<Uint32Array>();

const peeking = signal(false);
export function togglePeek() {
  peeking.value = !peeking.peek() && host.status.peek()?.goal === "picture";
}
export function endPeek() {
  peeking.value = false;
}
export const showsGoal = computed(() => tool.value === "goal" || peeking.value);

/** The certificate's weights, unless something else has the board. */
export function shownCertificate({ outlook, quiet }: LightsView) {
  const hidden = showsGoal.value || quiet || annotations.value?.labels;
  return outlook.kind === "impossible" && !hidden ? outlook.certificate : undefined;
}

function compose(view: LightsView, notes: Annotations = {}): Scene {
  const { lamps, target, colours } = view;
  const codes = new Uint32Array(lamps.length);
  const add = (cell: number, shift: number, value = 1) => {
    if (value && lamps[cell] !== HOLE) codes[cell] = (codes[cell] ?? 0) | (value << shift);
  };
  function layer(shift: number, values: ArrayLike<number> = []) {
    for (let cell = 0; cell < values.length; cell++) add(cell, shift, values[cell]);
  }

  layer(FIELDS.value, showsGoal.value ? target : lamps);
  for (let at = lamps.indexOf(HOLE); at >= 0; at = lamps.indexOf(HOLE, at + 1)) codes[at] = NO_LAMP;
  if (showsGoal.value) return { codes, labels: [""], colours };

  layer(FIELDS.mark, view.marks);
  layer(FIELDS.quiet, view.quiet?.cells);
  if (view.goal === "picture") layer(FIELDS.goal, target);
  const certificate = shownCertificate(view);
  if (certificate) {
    const stepsAt = (cell: number) =>
      ((target[cell] ?? 0) - (lamps[cell] ?? 0) + colours) % colours;
    layer(FIELDS.weight, certificate);
    layer(
      FIELDS.steps,
      certificate.map((weight, cell) => weight && stepsAt(cell)),
    );
    for (const cell of reached.value ?? []) add(cell, FIELDS.reached);
  }
  if (linkStart.value !== undefined) add(linkStart.value, FIELDS.ringed);
  for (const cell of notes.rings ?? []) add(cell, FIELDS.ringed);
  for (const cell of notes.dimmed ?? []) add(cell, FIELDS.dimmed);

  const written = Array.from(notes.labels ?? []);
  const labels = [...new Set(["", ...written])];
  layer(
    LABEL,
    written.map((label) => labels.indexOf(label)),
  );
  return { codes, labels, colours };
}

export const scene = computed(() => {
  const view = host.status.value;
  return view ? compose(view, annotations.value) : undefined;
});
