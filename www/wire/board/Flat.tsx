// The flat diagram: the view from the front, with a gap wherever something passes underneath.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../shell/text";
import { useListeners } from "../../ui/useListeners";
import type { View } from "../engine";
import { FRAME, type Lens, lens } from "./lens";

const VIEW_BOX = [-FRAME.width / 2, -FRAME.middle - FRAME.height / 2, FRAME.width, FRAME.height];

/** Space has y upwards, and SVG downwards. */
export const path = (points: [number, number][]) =>
  `M${points.map(([x, y]) => `${x.toFixed(3)} ${(-y).toFixed(3)}`).join("L")}`;

function lensOf({ width, height }: DOMRectReadOnly): Lens {
  const scale = Math.min(width / FRAME.width, height / FRAME.height);
  return {
    toScreen: ([x, y]) => ({
      x: width / 2 + x * scale,
      y: height / 2 - (y - FRAME.middle) * scale,
    }),
    toSpace: ({ x, y }, through, nearer) => [
      (x - width / 2) / scale,
      FRAME.middle - (y - height / 2) / scale,
      through[2] + nearer,
    ],
  };
}

interface Props {
  view: View;
  /** The proof's marks, which lie over the metal and under the string. */
  children?: ComponentChildren;
}

export function Flat({ view: { diagram }, children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  useListeners((shown) => {
    const sizes = new ResizeObserver(([entry]) => {
      lens.value = entry && lensOf(entry.contentRect);
    });
    if (frame.current) sizes.observe(frame.current);
    shown.addEventListener("abort", () => sizes.disconnect());
  });
  const string = diagram.string.map(path).join("");
  return (
    <div ref={frame} class="wire-flat">
      <svg viewBox={VIEW_BOX.join(" ")} aria-label={t("flat-picture")}>
        <path class="wire-metal" d={diagram.arcs.map(({ points }) => path(points)).join("")} />
        {children}
        <path class="wire-halo" d={string} />
        <path class="wire-string" d={string} />
      </svg>
    </div>
  );
}
