// What every board makes of a pointer, a pinch and the wheel, so that they all feel alike.

export interface Point {
  x: number;
  y: number;
}

const PIXELS_PER_WHEEL_LINE = 33;
/** A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps. */
const PIXELS_TO_DOUBLE = { wheel: 300, pinch: 70 };

export function pointOn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

export const wheelPixels = ({ deltaY, deltaMode }: WheelEvent) =>
  deltaY * (deltaMode ? PIXELS_PER_WHEEL_LINE : 1);

/** The factor to zoom by. */
export const wheelZoom = (event: WheelEvent) =>
  2 ** (-wheelPixels(event) / PIXELS_TO_DOUBLE[event.ctrlKey ? "pinch" : "wheel"]);

function grip([a = { x: 0, y: 0 }, b = a]: Iterable<Point>) {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
}

/** Moves one of the held pointers. Returns how their middle moved, and how much they spread. */
export function movePointer(held: Map<number, Point>, id: number, point: Point) {
  const from = grip(held.values());
  held.set(id, point);
  const to = grip(held.values());
  return { from, to, factor: from.span > 0 && to.span > 0 ? to.span / from.span : 1 };
}
