// The options of a link, read as people type them and as chat and mail pass them on.

/** A refusal, worded by the message `error-<code>`. */
export const fault = (code: string, args: object = {}) =>
  Object.assign(new Error(code), { code, args });

const LONGEST_QUOTE = 40;

export const quote = (text: string) =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

/** Drops what belongs to the sentence around the link. */
function withoutPunctuation(value: string) {
  // A board can be drawn in dots, and a word can end with a bracket that it opened.
  const dots = /^[^\d.]*\.\D*[^\d.]\D*$/.test(value) ? "" : ".";
  const brackets = (value.includes("(") ? "" : ")") + (value.includes("[") ? "" : "\\]");
  const mark = new RegExp(`[\\s,;:!?>"”»…${dots}${brackets}]`);
  let end = value.length;
  while (mark.test(value.charAt(end - 1))) end--;
  // An RLE ends with its own exclamation mark.
  return value.slice(0, value.includes("$") && value[end] === "!" ? end + 1 : end);
}

const SWITCH = { "": true, 1: true, true: true, yes: true, 0: false, false: false, no: false };

export class Options {
  readonly #values = new Map<string, string>();

  /** Unlike in a form, `+` is itself: it occurs in rules and in `1e+9`. */
  constructor(query: string) {
    const plain = query.replaceAll("&amp;", "&").replaceAll("+", "%2B");
    const pairs = [...new URLSearchParams(plain)];
    pairs.forEach(([name, value], at) => {
      const isLast = at === pairs.length - 1;
      const key = name.toLowerCase().replace(/[\s.,;:!?)\]>"]/g, "");
      if (key) this.#values.set(key, (isLast ? withoutPunctuation(value) : value).trim());
    });
  }

  get names() {
    return [...this.#values.keys()];
  }

  text(name: string) {
    return this.#values.get(name);
  }

  choice<const Value extends string>(name: string, choices: readonly Value[]) {
    const value = this.text(name);
    const chosen = choices.find((choice) => choice === value?.toLowerCase());
    if (value === undefined || chosen !== undefined) return chosen;
    const listed = choices.filter(Boolean).join(", ");
    throw fault("link-choice", { name, value: quote(value), choices: listed });
  }

  /** A name alone is on. */
  flag(name: string) {
    const value = this.choice(name, Object.keys(SWITCH));
    return value === undefined ? undefined : SWITCH[value as keyof typeof SWITCH];
  }

  count(name: string, min: number, max: number) {
    const value = this.text(name);
    if (value === undefined) return undefined;
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw fault("link-count", { name, value: quote(value), min, max });
  }

  /** `5x4`, or `5` for a square. The engine knows its own limits. */
  size(name: string): [width: number, height: number] | undefined {
    const value = this.text(name);
    if (value === undefined) return undefined;
    const [, width, height = width] = value.match(/^(\d{1,6})(?:[x×](\d{1,6}))?$/i) ?? [];
    if (!width) throw fault("link-size", { name, value: quote(value) });
    return [Number(width), Number(height)];
  }

  /** The same on every device, so that a class gets one puzzle. */
  get seed() {
    return this.count("seed", 0, 2 ** 32 - 1);
  }

  /** Refuses a link that gives more than one of these. */
  oneOf(...names: string[]) {
    const [first, second] = names.filter((name) => this.#values.has(name));
    if (second) throw fault("link-conflict", { first, second });
  }
}
