// All text comes from Fluent files: the shell's, and that of the exhibit on show.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { CodedError } from "./engine/errors";

const LANGUAGE = "en";
const files = import.meta.glob<string>("../locales/*/*.ftl", { query: "?raw", import: "default" });
const bundles: { shell?: FluentBundle; exhibit?: FluentBundle } = {};

export const formatNumber = new Intl.NumberFormat(LANGUAGE).format;
export const formatTime = (time: number) =>
  new Date(time).toLocaleString(LANGUAGE, { dateStyle: "medium", timeStyle: "medium" });

/** Fetches the shell's text or an exhibit's, and returns the function that puts it to use. */
export async function loadText(name: string): Promise<() => void> {
  const bundle = new FluentBundle(LANGUAGE, { useIsolating: false });
  const source = await files[`../locales/${LANGUAGE}/${name}.ftl`]?.();
  bundle.addResource(new FluentResource(source ?? ""));
  return () => {
    bundles[name === "shell" ? "shell" : "exhibit"] = bundle;
  };
}

/** Adds more text to the exhibit on show, for a part of it that loads later. */
export async function addText(name: string) {
  const { exhibit } = bundles;
  const source = await files[`../locales/${LANGUAGE}/${name}.ftl`]?.();
  exhibit?.addResource(new FluentResource(source ?? ""), { allowOverrides: true });
}

/** Fluent has no bigint. Small ones become numbers, to choose plurals; large ones keep every digit. */
function toVariable(value: unknown): FluentVariable {
  if (typeof value === "number") return value;
  if (typeof value !== "bigint") return String(value);
  return Number.isSafeInteger(Number(value)) ? Number(value) : formatNumber(value);
}

function format(id: string, args: object = {}): string | undefined {
  const bundle = bundles.exhibit?.hasMessage(id) ? bundles.exhibit : bundles.shell;
  const pattern = bundle?.getMessage(id)?.value;
  if (!bundle || !pattern) return undefined;
  const variables = Object.entries(args).map(([name, value]) => [name, toVariable(value)]);
  const problems: Error[] = [];
  const text = bundle.formatPattern(pattern, Object.fromEntries(variables), problems);
  for (const problem of problems) console.error(id, problem);
  return text;
}

export const hasText = (id: string) => bundles.exhibit?.hasMessage(id) ?? false;

/** The message with this id. A missing one is logged, which fails the browser tests. */
export function t(id: string, args?: object): string {
  const text = format(id, args);
  if (text === undefined) console.error(`Missing message: ${id}`);
  return text ?? id;
}

/** The message `error-<code>`, or failing that the error's own English. */
export function describeError({ code, args, message }: CodedError): string {
  return format(`error-${code}`, args) ?? message;
}
