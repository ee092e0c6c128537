// Finding the system's programs, and installing them where that needs no questions.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { outputOf, run } from "./run.mjs";

export const isRoot = process.getuid?.() === 0;

export const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, name)))
    .find(existsSync);

/** Returns false where that is not possible. */
export function installByApt(name) {
  if (!isRoot || !onPath("apt-get")) return false;
  // Ubuntu's packages of these names only point at a snap.
  if (!outputOf("grep", ["-x", "ID=debian", "/etc/os-release"])) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], env);
  run("apt-get", ["install", "-y", "-qq", name], env);
  return true;
}

export const installedByApt = (name, program) => (installByApt(name) ? onPath(program) : undefined);
