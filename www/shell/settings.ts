// Settings are signals that persist in localStorage, together under one versioned key.
// Each is checked on its own, so one damaged value costs only itself.

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { reportStorageFailure } from "./notices";
import { sandboxed } from "./sandbox";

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

/** An exhibit's setting, named `exhibit.name`, keeps a value from a lesson only until that ends. */
export function setting<Value>(
  name: string,
  schema: v.GenericSchema<Value>,
  initial: NoInfer<Value>,
): Signal<Value> {
  const stored = read()[name];
  const current = signal(v.is(schema, stored) ? stored : initial);
  let written = current.peek();
  current.subscribe((value) => {
    if (sandboxed.peek() && name.includes(".")) return;
    if (value !== written) write(name, value);
    written = value;
  });
  sandboxed.subscribe((inLesson) => {
    if (!inLesson) current.value = written;
  });
  return current;
}
