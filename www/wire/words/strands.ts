// The drawing of a string on separate rings. Each letter is a finger of string that hooks round a
// ring's lower rim: up in front and down behind, or for an inverse the other way about. Swags hang
// between the fingers, each in front of those before it, so that the string itself has no knot.

export type Point = [x: number, y: number];
/** From 0 to 1 along the string. */
type Curve = (along: number) => Point;

export interface Pass {
  ring: number;
  inverse: boolean;
}

export interface Strand {
  curve: Curve;
  behind: boolean;
  isSwag?: boolean;
}

export interface Oval {
  x: number;
  radius: number;
}

/** Rings are centred on y = 0, and widen to make room for their fingers. */
export const RING_HEIGHT = 50;
export const LOWEST = 170;
const RING_GAP = 34;
const FINGER = { half: 8, spacing: 32, reach: 24, base: RING_HEIGHT + 14 };

const between = (from: number, to: number, share: number) => from + (to - from) * share;
const mix = (from: Point, to: Point, share: number): Point => [
  between(from[0], to[0], share),
  between(from[1], to[1], share),
];
const blend =
  (from: Curve, to: Curve, share: number): Curve =>
  (along) =>
    mix(from(along), to(along), share);
const bezier =
  (a: Point, b: Point, c: Point, d: Point): Curve =>
  (along) => {
    const middle = mix(b, c, along);
    return mix(mix(mix(a, b, along), middle, along), mix(middle, mix(c, d, along), along), along);
  };
const joined =
  (first: Curve, second: Curve): Curve =>
  (along) =>
    along < 0.5 ? first(2 * along) : second(2 * along - 1);
const slice =
  (curve: Curve, index: number, count: number): Curve =>
  (along) =>
    curve((index + along) / count);

const LOOSE: Curve = (along) => [
  -70 * Math.sin(2 * Math.PI * along),
  LOWEST - 26 + 26 * Math.cos(2 * Math.PI * along),
];

function placeRings(passes: Pass[], count: number): Oval[] {
  let right = 0;
  const ovals = Array.from({ length: count }, (_, ring) => {
    const fingers = passes.filter((pass) => pass.ring === ring).length;
    const radius = Math.max(RING_HEIGHT, 0.62 * FINGER.spacing * fingers + 8);
    right += 2 * radius + RING_GAP;
    return { x: right - radius - RING_GAP / 2, radius };
  });
  return ovals.map(({ x, radius }) => ({ x: x - right / 2, radius }));
}

/** The way up to the tip on one side of a finger. */
function leg(x: number, tip: number, side: number): Curve {
  const edge = x + side * FINGER.half;
  const bend = tip + FINGER.half;
  return joined(
    (along) => [edge, between(FINGER.base, bend, along)],
    bezier([edge, bend], [edge, tip + 3.6], [x + side * 4.4, tip], [x, tip]),
  );
}

function swag(from: number, to: number, place: number): Curve {
  const span = Math.abs(to - from);
  const low = FINGER.base + Math.min(0.8 * span, 22 + span / 9 + 30 * (place % 3), 118);
  return bezier([from, FINGER.base], [from, low], [to, low], [to, FINGER.base]);
}

/** The swag that closes the loop hangs lowest. */
function lastSwag(from: number, to: number): Curve {
  const middle = (from + to) / 2;
  const spread = Math.sign(from - to) * Math.max(64, 0.4 * Math.abs(from - to));
  const { base } = FINGER;
  return joined(
    bezier([from, base], [from, base + 50], [middle + spread, LOWEST], [middle, LOWEST]),
    bezier([middle, LOWEST], [middle - spread, LOWEST], [to, base + 50], [to, base]),
  );
}

/** Three strands for each pass: up, down, and on to the next. */
function hang(passes: Pass[], ovals: Oval[]): Strand[] {
  const fingers = passes.map((pass) => {
    const { x, radius } = ovals[pass.ring] ?? { x: 0, radius: RING_HEIGHT };
    const sharing = passes.filter(({ ring }) => ring === pass.ring);
    const offset = FINGER.spacing * (sharing.indexOf(pass) - (sharing.length - 1) / 2);
    const rim = RING_HEIGHT * Math.sqrt(1 - ((Math.abs(offset) + FINGER.half) / radius) ** 2);
    return { x: x + offset, tip: rim - FINGER.reach, inverse: pass.inverse };
  });
  return fingers.flatMap(({ x, tip, inverse }, place) => {
    const next = fingers[(place + 1) % fingers.length]?.x ?? x;
    const onward = place === fingers.length - 1 ? lastSwag : swag;
    const down = leg(x, tip, 1);
    return [
      { curve: leg(x, tip, -1), behind: inverse },
      { curve: (along) => down(1 - along), behind: !inverse },
      { curve: onward(x + FINGER.half, next - FINGER.half, place), behind: false, isSwag: true },
    ];
  });
}

/** The bight between two passes that cancel slips back through the ring, and joins their tips. */
function slip(strands: Strand[], [first, second]: [number, number], share: number) {
  const bight = [3 * first + 1, 3 * first + 2, 3 * second].flatMap((at) => strands[at] ?? []);
  const [start, , end] = bight;
  if (!start || !end) return;
  const [from, to] = [start.curve(0), end.curve(1)];
  const lift = Math.abs(to[0] - from[0]) > 1.5 * FINGER.spacing ? 24 : 0;
  const bridge = bezier(from, [from[0], from[1] - lift], [to[0], to[1] - lift], to);
  const behind = start.behind !== (share === 1);
  bight.forEach((strand, index) => {
    const curve = blend(strand.curve, slice(bridge, index, bight.length), share);
    Object.assign(strand, { curve, behind, isSwag: false });
  });
}

/** Where each strand ends up when the passes `going` have gone: theirs merge into a swag. */
function destinations(passes: Pass[], going: number[], after: Strand[]): Curve[] {
  const kept = passes.flatMap((_, place) => (going.includes(place) ? [] : place));
  const total = 3 * passes.length;
  const curves = Array.from({ length: total }, (_, index) => slice(LOOSE, index, total));
  kept.forEach((place, rank) => {
    const next = kept[rank + 1] ?? (kept[0] ?? 0) + passes.length;
    const merging = 3 * (next - place) - 2;
    const [up, down, onward] = after.slice(3 * rank);
    if (!up || !down || !onward) return;
    curves.splice(3 * place, 2, up.curve, down.curve);
    for (let index = 0; index < merging; index++)
      curves[(3 * place + 2 + index) % total] = slice(onward.curve, index, merging);
  });
  return curves;
}

const eased = (share: number) => (1 - Math.cos(Math.PI * Math.min(1, Math.max(0, share)))) / 2;

/** Some passes on their way out, `share` of the way from 0 to 1. */
export interface Going {
  places: number[];
  cancel: boolean;
  share: number;
}

export function draw(passes: Pass[], rings: number, going?: Going) {
  const ovals = placeRings(passes, rings);
  const strands = passes.length ? hang(passes, ovals) : [{ curve: LOOSE, behind: false }];
  if (!going?.places.length) return { ovals, strands };

  const { places, cancel } = going;
  const [first = 0, second = 0] = places;
  if (cancel) slip(strands, [first, second], eased(2 * going.share));
  const share = eased(cancel ? 2 * going.share - 1 : going.share);
  const rest = passes.filter((_, place) => !places.includes(place));
  const later = placeRings(rest, rings);
  const curves = destinations(passes, places, hang(rest, later));
  return {
    ovals: ovals.map(({ x, radius }, ring) => ({
      x: between(x, later[ring]?.x ?? x, share),
      radius: between(radius, later[ring]?.radius ?? radius, share),
    })),
    strands: strands.map(({ curve, behind }, index) => ({
      curve: blend(curve, curves[index] ?? curve, share),
      behind,
    })),
  };
}
