// Finding the system's programs, and installing them where that needs no questions.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { outputOf, run } from "./run.mjs";

export const isRoot = process.getuid?.() === 0;

export const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, name)))
    .find(existsSync);

export function installedByApt(name, program) {
  if (!isRoot || !onPath("apt-get")) return undefined;
  // Ubuntu's packages of these names only point at a snap.
  if (!outputOf("grep", ["-x", "ID=debian", "/etc/os-release"])) return undefined;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], env);
  run("apt-get", ["install", "-y", "-qq", name], env);
  return onPath(program);
}
