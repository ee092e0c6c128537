import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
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
