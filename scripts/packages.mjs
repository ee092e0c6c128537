// The npm packages: installing them when needed, and running their programs.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./run.mjs";

const changedAt = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Runs the npm that started this script. Windows cannot spawn `npm` by name without a shell. */
export function npm(...args) {
  const { npm_execpath: script } = process.env;
  if (script) run(process.execPath, [script, ...args]);
  else run("npm", args);
}

export function installPackages() {
  if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
    npm("ci", "--include=dev", "--no-audit", "--no-fund");
  }
}

/** Runs the program that an installed package provides. */
export function runPackage(name, args, env) {
  const folder = join(root, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  run(process.execPath, [join(folder, Object.values(bin)[0]), ...args], env);
}
