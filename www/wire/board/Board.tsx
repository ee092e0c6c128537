// The wire and its string, in 3D or flat, with the hand on top and the camera's buttons.

import "./board.css";
import { type Signal, useSignal } from "@preact/signals";
import { Box, Focus, Hand, ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { listenForKeys, obey } from "../../shell/keys";
import { t } from "../../shell/text";
import { Button } from "../../ui/Button";
import { useListeners } from "../../ui/useListeners";
import { GRIP_KEYS, KEYS } from "../commands";
import type { View } from "../engine";
import { Flat } from "./Flat";
import { cursor, held, letGo, listenForDrags } from "./hand";
import { lens } from "./lens";
import { Solid, solidProblem } from "./Solid";

/** The hand grows as it comes nearer, which is all that shows depth in the flat diagram. */
const HAND = { size: 40, growth: 22, depth: 4 };

/** The chosen bead, and the hand that pulls it: the visitor's, or that of "Show me". */
function Grip({ view }: { view: View }) {
  const hand = held.value ?? view.hand;
  const bead = view.string[hand?.bead ?? cursor.value ?? -1];
  if (!bead || !lens.value) return null;
  const [from, to] = [lens.value.toScreen(bead), lens.value.toScreen(hand?.at ?? bead)];
  const nearness = lens.value.nearness(hand?.at ?? bead);
  const size = HAND.size + HAND.growth * Math.tanh(nearness / HAND.depth);
  return (
    <svg class="wire-grip" aria-hidden="true">
      <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
      <circle cx={from.x} cy={from.y} r="11" />
      {hand && (
        <Hand class="wire-hand" x={to.x - size / 3} y={to.y} size={size} strokeWidth={1.4} />
      )}
    </svg>
  );
}

function CameraButtons({ solid }: { solid: Signal<boolean> }) {
  const zoom = (steps: number) => () => lens.peek()?.zoom(steps);
  return (
    <div class="wire-camera">
      <Button
        icon={Box}
        iconOnly
        label={t("solid")}
        disabled={solidProblem.value !== undefined}
        aria-pressed={solid.value && !solidProblem.value}
        onClick={() => {
          solid.value = !solid.value;
        }}
      />
      <Button icon={Focus} iconOnly label={t("front")} onClick={() => lens.peek()?.front()} />
      <Button icon={ZoomIn} iconOnly label={t("zoom-in")} onClick={zoom(1)} />
      <Button icon={ZoomOut} iconOnly label={t("zoom-out")} onClick={zoom(-1)} />
    </div>
  );
}

/** With `marks` for the flat diagram it starts flat, and otherwise in 3D. */
export function Board({ view, marks }: { view: View; marks?: ComponentChildren }) {
  const board = useRef<HTMLDivElement>(null);
  const solid = useSignal(!marks);
  useListeners((shown) => {
    if (board.current) listenForDrags(board.current, shown);
    listenForKeys(KEYS, shown);
    shown.addEventListener("abort", () => {
      lens.value = cursor.value = undefined;
    });
  });
  return (
    <div class="wire-stage">
      <div
        ref={board}
        class="wire-board"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the board takes keys of its own
        tabIndex={0}
        aria-label={t("board")}
        aria-describedby="status"
        data-holding={held.value !== undefined}
        data-moving={view.moving}
        onKeyDown={(event) => obey(GRIP_KEYS, event)}
        onBlur={letGo}
      >
        {solid.value && !solidProblem.value ? <Solid /> : <Flat view={view}>{marks}</Flat>}
        <Grip view={view} />
      </div>
      {solidProblem.value && <p class="wire-note">{t(solidProblem.value)}</p>}
      <CameraButtons solid={solid} />
    </div>
  );
}
