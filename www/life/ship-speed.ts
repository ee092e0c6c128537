// A spaceship's speed, in words.

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));

/** As Life enthusiasts write it: c/4, 2c/5 or, for an oblique ship, (2,1)c/6. */
export function speedText(dx: number, dy: number, period: number) {
  const [less = 0, more = 0] = [dx, dy].map(Math.abs).sort((a, b) => a - b);
  if (less !== 0 && less !== more) return `(${more},${less})c/${period}`;
  const factor = commonFactor(more, period);
  const [cells, generations] = [more / factor, period / factor];
  return `${cells > 1 ? cells : ""}c${generations > 1 ? `/${generations}` : ""}`;
}
