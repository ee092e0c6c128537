// Beside the status line: the goal picture, and the zoom.

import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LightsView } from "#wasm/lights";
import { t } from "../shell/text";
import { Button } from "../ui/Button";
import { canZoom, fit, isZoomed, zoomIn, zoomOut } from "./board/camera";
import { NO_LAMP, showsGoal, togglePeek } from "./board/scene";
import { GLASS } from "./board/tile";
import { editing } from "./tools";
import { HOLE } from "./view";

/** A graph's lamps are drawn as dots on a picture this wide. */
const GRAPH = { side: 34, dot: 5 };

function GoalPicture({ view: { shape, target, lamps, family } }: { view: LightsView }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } =
    shape.kind === "grid" ? shape : { width: GRAPH.side, height: GRAPH.side };
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    pen.clearRect(0, 0, width, height);
    for (const [cell, value] of target.entries()) {
      pen.fillStyle = GLASS[lamps[cell] === HOLE ? NO_LAMP : value] ?? "";
      if (shape.kind === "grid") pen.fillRect(cell % width, Math.floor(cell / width), 1, 1);
      else {
        const [x = 0, y = 0] = shape.places[cell]?.map((at) => at * (width - GRAPH.dot)) ?? [];
        pen.fillRect(x, y, GRAPH.dot, GRAPH.dot);
      }
    }
  }, [family, width, height]);
  return (
    <button
      type="button"
      class="button"
      aria-label={t("goal-show")}
      title={t("goal-show")}
      aria-pressed={showsGoal.value}
      onClick={togglePeek}
    >
      <canvas ref={canvas} {...{ width, height }} />
    </button>
  );
}

export function Legend({ view }: { view: LightsView }) {
  const look = { iconOnly: true, kind: "quiet" } as const;
  const disabled = !isZoomed.value;
  return (
    <div class="lights-legend">
      {view.goal === "picture" && !editing.value && <GoalPicture view={view} />}
      {canZoom.value && (
        <>
          <Button icon={ZoomIn} label={t("zoom-in")} onClick={zoomIn} {...look} />
          <span class="lights-zoom-out">
            <Button
              icon={ZoomOut}
              label={t("zoom-out")}
              onClick={zoomOut}
              {...{ disabled, ...look }}
            />
          </span>
          <Button icon={Maximize} label={t("fit")} onClick={fit} {...{ disabled, ...look }} />
        </>
      )}
    </div>
  );
}
