// The canvas of the 3D view. three.js is fetched only once WebGL is known to work.

import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { t } from "../../shell/text";
import { theme } from "../../shell/theme";
import { useListeners } from "../../ui/useListeners";
import { host } from "../engine";

/** Why there is no 3D view, as the id of a message. */
export const solidProblem = signal<"no-webgl" | "no-scene">();

async function start(canvas: HTMLCanvasElement, shown: AbortSignal) {
  const context = canvas.getContext("webgl2");
  const code = context && (await import("./scene").catch(() => undefined));
  if (shown.aborted) return;
  if (!context || !code) {
    solidProblem.value = context ? "no-scene" : "no-webgl";
    return;
  }
  const scene = code.createScene(canvas, context);
  const endings = [
    host.status.subscribe((view) => view && scene.show(view)),
    theme.subscribe(scene.paint),
    scene.dispose,
  ];
  for (const end of endings) shown.addEventListener("abort", end);
  canvas.dataset.ready = "";
}

export function Solid() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useListeners((shown) => canvas.current && start(canvas.current, shown));
  return <canvas ref={canvas} role="img" aria-label={t("solid-picture")} />;
}
