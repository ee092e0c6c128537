// The flat diagram: the view from the front, with a gap wherever something passes underneath.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../shell/text";
import type { View } from "../engine";
import { FRAME, type Lens, lens } from "./lens";

const ZOOM = { step: 1.3, fewest: -2, most: 4 };

/** Space has y upwards, and SVG downwards. */
export const path = (points: [number, number][]) =>
  `M${points.map(([x, y]) => `${x.toFixed(3)} ${(-y).toFixed(3)}`).join("L")}`;

/** The part of the plane on show. Zooming keeps the origin, between the rings, where it is. */
function frameAt(steps: number) {
  const power = ZOOM.step ** steps;
  return { middle: FRAME.middle / power, width: FRAME.width / power, height: FRAME.height / power };
}

function lensOf({ width, height }: DOMRectReadOnly, frame: typeof FRAME) {
  const scale = Math.min(width / frame.width, height / frame.height);
  return {
    toScreen: ([x, y]) => ({
      x: width / 2 + x * scale,
      y: height / 2 - (y - frame.middle) * scale,
    }),
    nearness: ([, , z]) => z,
    toSpace: ({ x, y }, through, nearer) => [
      (x - width / 2) / scale,
      frame.middle - (y - height / 2) / scale,
      through[2] + nearer,
    ],
  } satisfies Partial<Lens>;
}

interface Props {
  view: View;
  /** The metal with the proof's marks, in place of the plain metal. */
  children?: ComponentChildren;
}

export function Flat({ view: { diagram }, children }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const [steps, setSteps] = useState(0);
  const frame = frameAt(steps);
  const zoom = (by: number) =>
    setSteps((steps) => Math.min(ZOOM.most, Math.max(ZOOM.fewest, steps + by)));
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(([entry]) => {
      lens.value = entry && { ...lensOf(entry.contentRect, frame), zoom, front: () => setSteps(0) };
    });
    if (element.current) sizes.observe(element.current);
    return () => sizes.disconnect();
  }, [steps]);
  const { middle, width, height } = frame;
  const string = diagram.string.map(path).join("");
  return (
    <div ref={element} class="wire-flat">
      <svg
        viewBox={`${-width / 2} ${-middle - height / 2} ${width} ${height}`}
        aria-label={t("flat-picture")}
      >
        {children ?? (
          <path class="wire-metal" d={diagram.arcs.map(({ points }) => path(points)).join("")} />
        )}
        <path class="wire-halo" d={string} />
        <path class="wire-string" d={string} />
      </svg>
    </div>
  );
}
