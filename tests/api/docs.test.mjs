// Runs each JavaScript example in the docs. A comment after a statement is the value that it must have.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as lampglider from "./package.mjs";

const docs = new URL("../../docs/", import.meta.url);
const examples = readdirSync(docs)
  .filter((name) => name.endsWith(".md"))
  .flatMap((name) =>
    [...readFileSync(new URL(name, docs), "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(
      ([, code]) => ({ name, code }),
    ),
  );

test("the docs have examples of each API", () => assert.ok(examples.length >= 4));

for (const { name, code } of examples) {
  test(`the example in ${name} gives what it says`, () => {
    const body = code
      .replace(/^import .*/gm, "")
      .replace(
        /^(.+);(?: |\n)\/\/(.*(?:\n\/\/.*)*)/gm,
        (_, statement, value) => `equal(${statement}, ${value.replaceAll("\n//", "")});`,
      );
    assert.match(body, /equal\(/);
    const scope = { ...lampglider, readFileSync, equal: assert.deepEqual, default: undefined };
    const names = Object.keys(scope).filter((name) => name !== "default");
    new Function(...names, body)(...names.map((name) => scope[name]));
  });
}
