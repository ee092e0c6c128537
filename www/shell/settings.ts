// Settings are signals that persist in localStorage, together under one versioned key.
// Each is checked on its own, so one damaged value costs only itself.

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { reportStorageFailure } from "./notices";

const KEY = "lampglider.settings";
const VERSION = 1;
const Stored = v.object({ version: v.literal(VERSION), values: v.record(v.string(), v.unknown()) });

function read(): Record<string, unknown> {
  try {
    return v.parse(Stored, JSON.parse(localStorage.getItem(KEY) ?? "")).values;
  } catch {
    return {};
  }
}

function write(name: string, value: unknown) {
  try {
    const values = { ...read(), [name]: value };
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, values }));
  } catch {
    reportStorageFailure();
  }
}

export function setting<Value>(
  name: string,
  schema: v.GenericSchema<Value>,
  initial: NoInfer<Value>,
): Signal<Value> {
  const stored = read()[name];
  const current = signal(v.is(schema, stored) ? stored : initial);
  let written = current.peek();
  current.subscribe((value) => {
    if (value !== written) write(name, value);
    written = value;
  });
  return current;
}
