// The entry of all that links need. It loads when one is opened, or made.

import "./links.css";

export { openFile } from "./file";
export { loadVisit } from "./visit";

export const loadShare = async () => (await import("./Share")).loadShare();
