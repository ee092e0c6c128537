// The panels that a first visit does not load.

export { More } from "./More";
export { Patterns } from "./Patterns";
