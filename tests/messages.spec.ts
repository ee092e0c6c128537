import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { FluentResource } from "@fluent/bundle";
import { expect, test } from "@playwright/test";

function textUnder(folder: string, extension: string) {
  const path = fileURLToPath(new URL(`../${folder}/`, import.meta.url));
  return readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(extension))
    .map((name) => readFileSync(path + name, "utf8"))
    .join("\n");
}

const kebab = (name: string) => name.replace(/\B[A-Z]/g, "-$&").toLowerCase();

test("every error that Rust can throw has a message", () => {
  const enums = textUnder("crate/src", ".rs").match(/tag = "code".*?^\}/gms) ?? [];
  // A variant with parentheses only wraps another enum.
  const variants = enums.flatMap((body) => body.match(/(?<=^ {4})[A-Z]\w+(?=,| \{)/gm) ?? []);
  const messages = textUnder("www/locales/en", ".ftl");
  expect(variants).toContain("DoesNotFit");
  expect(variants.filter((name) => !messages.includes(`\nerror-${kebab(name)} =`))).toEqual([]);
});

const locale = (path: string) => fileURLToPath(new URL(`../www/locales/${path}`, import.meta.url));

/** Each message's id, with the variables and the selector keys that it uses. */
function messagesOf(language: string, file: string) {
  const { body } = new FluentResource(readFileSync(locale(`${language}/${file}`), "utf8"));
  const found = (entry: object, pattern: RegExp) =>
    [...JSON.stringify(entry).matchAll(pattern)].map((match) => match[1]);
  const uses = (entry: object) => ({
    variables: new Set(found(entry, /"type":"var","name":"(.+?)"/g)),
    keys: new Set(found(entry, /"key":\{"type":"str","value":"(.+?)"/g)),
  });
  return new Map(body.map((entry) => [entry.id, uses(entry)]));
}

for (const language of readdirSync(locale("")).filter((code) => code !== "en")) {
  test(`${language} has every message, with the same variables and its own plurals`, () => {
    const plurals: string[] = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    const faults: string[] = [];
    expect(readdirSync(locale(language))).toEqual(readdirSync(locale("en")));
    for (const file of readdirSync(locale("en"))) {
      const [english, translated] = [messagesOf("en", file), messagesOf(language, file)];
      faults.push(
        ...[...translated.keys()].filter((id) => !english.has(id)).map((id) => `${id} is unused`),
      );
      for (const [id, { variables, keys }] of english) {
        const own = translated.get(id);
        const lacks = (key: string | undefined) => !own?.keys.has(key);
        if (!own) faults.push(`${id} is missing`);
        else if ([...own.variables].some((name) => !variables.has(name)))
          faults.push(`${id} has an unknown variable`);
        else if ([...keys].filter((key) => key !== "one" && key !== "other").some(lacks))
          faults.push(`${id} lacks a case`);
        else if (own.keys.has("few") && plurals.some((key) => key !== "one" && lacks(key)))
          faults.push(`${id} lacks a plural`);
      }
    }
    expect(faults).toEqual([]);
  });
}
