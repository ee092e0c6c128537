/** Four gliders closing in on a pulsar. The crash stays symmetrical, like a kaleidoscope. */
const PATTERN =
  "bo19bo$2bo17bo$3o17b3o8$7b3o3b3o2$5bo4bobo4bo$5bo4bobo4bo$5bo4bobo4bo$7b3o3b3o2$" +
  "7b3o3b3o$5bo4bobo4bo$5bo4bobo4bo$5bo4bobo4bo2$7b3o3b3o8$3o17b3o$2bo17bo$bo19bo!";

/** What a first visit opens on: a board shaped like the screen, with cells large enough to touch. */
export const welcomeText = (narrow: boolean) =>
  `x = 23, y = 33, rule = B3/S23:T${narrow ? "33,49" : "97,49"}\n${PATTERN}`;
