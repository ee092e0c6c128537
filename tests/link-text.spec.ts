// The text of links and shared files, read without a browser: seeded mutations, and the size limits.

import { expect, test } from "@playwright/test";
import {
  compress,
  MAX_BYTES,
  readFile,
  readState,
  writeFile,
  writeState,
} from "../www/shell/links/format";
import { Options } from "../www/shell/links/options";

const SNAPSHOT = Uint8Array.from({ length: 60 }, (_, at) => at * at);
const PIECES = [
  ..."0179aZ_-.=&?%+$!([)] \n>\\×…\0\ud800",
  "%2",
  "%0A",
  "&amp;",
  "9".repeat(30),
  "__proto__",
];

/** Each has up to three pieces replaced, put in or cut out. The same on every run. */
function* mutations(text: string, count: number) {
  let state = 1;
  const below = (bound: number) => {
    state = (state * 48271) % (2 ** 31 - 1);
    return state % bound;
  };
  for (let made = 0; made < count; made++) {
    let mutant = text;
    for (let edits = below(3); edits >= 0; edits--) {
      const at = below(mutant.length + 1);
      const cut = below(4) === 0 ? below(mutant.length + 1) : below(2);
      mutant =
        mutant.slice(0, at) + (PIECES[below(PIECES.length + 5)] ?? "") + mutant.slice(at + cut);
    }
    yield mutant;
  }
}

/** The code of a refusal that the page has words for. Any other error fails the test. */
function refusal(error: Error & { code?: unknown }, input: string) {
  if (/^(link|file|snapshot)-/.test(String(error.code))) return String(error.code);
  throw new Error(`${JSON.stringify(input)} threw ${error}`);
}

const verdict = (snapshot: Uint8Array) =>
  String(snapshot) === String(SNAPSHOT) ? "same" : "altered";

test("a mutated link gives the same state or a refusal", async () => {
  const outcomes = new Set<string>();
  for (const text of mutations(await writeState(await compress(SNAPSHOT)), 2000)) {
    outcomes.add(await readState(text).then(verdict, (error) => refusal(error, text)));
  }
  expect([...outcomes].sort()).toEqual([
    "link-cut-off",
    "link-damaged",
    "same",
    "snapshot-too-new",
  ]);
});

test("a mutated file gives the same state or a refusal", async () => {
  const file = writeFile("life", "embed", await compress(SNAPSHOT));
  const outcomes = new Set<string>();
  for (const text of mutations(Buffer.from(await file.arrayBuffer()).toString("latin1"), 2000)) {
    const read = readFile(new Blob([Buffer.from(text, "latin1")]));
    outcomes.add(
      await read.then(
        ({ snapshot }) => verdict(snapshot),
        (error) => refusal(error, text),
      ),
    );
  }
  expect([...outcomes].sort()).toEqual([
    "file-damaged",
    "file-foreign",
    "same",
    "snapshot-too-new",
  ]);
});

test("mutated options give sound values or a refusal", () => {
  const outcomes = new Set<string>();
  for (const text of mutations("size=5x4&seed=12&wrap=yes&goal=on&rle=bo$2bo$3o!", 20_000)) {
    try {
      const options = new Options(text);
      options.oneOf("rle", "s");
      const isSound =
        [...(options.size("size") ?? []), options.seed ?? 0].every(Number.isSafeInteger) &&
        [true, false, undefined].includes(options.flag("wrap")) &&
        ["on", "off", undefined].includes(options.choice("goal", ["on", "off"]));
      outcomes.add(isSound ? "sound" : text);
    } catch (error) {
      outcomes.add(refusal(error as Error, text));
    }
  }
  outcomes.delete("link-conflict");
  expect([...outcomes].sort()).toEqual(["link-choice", "link-count", "link-size", "sound"]);
});

test("a link unzips to 16 MB, and not a byte more", async () => {
  const read = async (bytes: number) =>
    readState(await writeState(await compress(new Uint8Array(bytes))));
  expect((await read(16 * 2 ** 20)).length).toBe(MAX_BYTES.link);
  await expect(read(MAX_BYTES.link + 1)).rejects.toMatchObject({ code: "link-too-large" });
});
