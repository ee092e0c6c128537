// Golly, the peer and the outside reference: its batch program and its pattern collection.

import { existsSync } from "node:fs";
import { installedByApt, onPath } from "./programs.mjs";
import { fail } from "./run.mjs";

const HOW = "Install Golly (Debian's package is golly), or set BGOLLY and GOLLY_PATTERNS.";

export const findBgolly = () =>
  process.env.BGOLLY ?? onPath("bgolly") ?? installedByApt("golly", "bgolly");

export const bgolly = () => findBgolly() ?? fail(`This needs bgolly. ${HOW}`);

export function gollyPatterns() {
  bgolly();
  const folder = process.env.GOLLY_PATTERNS ?? "/usr/share/golly/Patterns";
  return existsSync(folder) ? folder : fail(`This needs Golly's patterns. ${HOW}`);
}
