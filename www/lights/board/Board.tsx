import "./board.css";
import "./lamps.css";
import { useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { LightsView } from "#wasm/lights";
import { host } from "../engine";
import { GRAPH_TOOLS, GRID_TOOLS, tool } from "../tools";
import { HOLE } from "../view";
import { Graph } from "./Graph";
import { Grid } from "./Grid";
import { endPeek, pointed, reached, scene, shownCertificate } from "./scene";

export const toolsFor = ({ shape }: LightsView) =>
  shape.kind === "grid" ? GRID_TOOLS : GRAPH_TOOLS;

export function Board({ view }: { view: LightsView }) {
  const { shape, family } = view;

  const cell = shownCertificate(view) ? pointed.value : undefined;
  const isLamp = cell !== undefined && (view.lamps[cell] ?? HOLE) !== HOLE;
  useEffect(() => {
    let wanted = true;
    if (!isLamp) reached.value = undefined;
    else {
      // The board may have shrunk meanwhile, which is no news for the visitor.
      host
        .call(
          (engine) => engine.reach(cell),
          () => {},
        )
        .then((cells) => {
          if (wanted) reached.value = cells;
        });
    }
    return () => {
      wanted = false;
    };
  }, [cell, isLamp, family]);

  useEffect(() => {
    const usable: readonly string[] = ["press", ...toolsFor(view)];
    if (!usable.includes(tool.peek())) tool.value = "lamps";
  }, [shape.kind]);
  useEffect(endPeek, [family]);
  useSignalEffect(() => {
    if (tool.value) endPeek();
  });

  const shown = scene.value;
  if (!shown) return null;
  return shape.kind === "grid" ? (
    <Grid {...{ view, shape }} scene={shown} />
  ) : (
    <Graph {...{ view, shape }} scene={shown} />
  );
}
