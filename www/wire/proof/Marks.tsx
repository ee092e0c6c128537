// What the proof adds to the flat diagram: each arc's name, direction and move, and a button on
// every crossing and junction.

import { useMemo } from "preact/hooks";
import { obey } from "../../shell/keys";
import { t } from "../../shell/text";
import { path } from "../board/Flat";
import type { View } from "../engine";
import { CORNERS, cornerAt, listed, moveOf, outline, type Permutation } from "../moves";
import { type Arc, placeMarks } from "./placing";
import { flip, selectedIndex, selection } from "./selection";

const ARROW = "0.22,0 -0.12,0.19 -0.12,-0.19";
/** The arcs take the colours of proof.css in turn. Their names tell them apart for certain. */
const COLOURS = 4;

const place = ([x, y]: [number, number]) => `translate(${x} ${-y})`;

/** A small triangle with the axis of its flip, or with the arrow of its turn. */
export function MoveMark({ images }: { images: Permutation }) {
  if (images.length !== CORNERS.length) return <text>{listed(images)}</text>;
  const move = moveOf(images);
  const axis = move.kind === "flip" && cornerAt(move.corner, 0.46);
  const mirror = move.kind === "anticlockwise" ? "scale(-1 1)" : undefined;
  return (
    <g class="wire-move-mark">
      <polygon points={outline(axis ? 0.32 : 0.22)} />
      {axis && <path d={`M${axis.x} ${axis.y}L${-0.8 * axis.x} ${-0.8 * axis.y}`} />}
      {!axis && move.kind !== "stay" && (
        <path transform={mirror} d="M.2 -.29A.35 .35 0 1 1 -.18 -.3m-.19 -.02l.19 .02l-.04 .19" />
      )}
    </g>
  );
}

const drawArcs = (arcs: Arc[]) =>
  placeMarks(arcs).map(({ arc: { name, points, label, value }, mark, arrow }, at) => (
    <g key={name} class="wire-arc" style={{ color: `var(--wire-arc-${at % COLOURS})` }}>
      <path class="wire-metal" d={path(points)} />
      {arrow && (
        <polygon points={ARROW} transform={`${place(arrow.middle)} rotate(${arrow.degrees})`} />
      )}
      <text transform={place(label)}>{name}</text>
      <g transform={`${place(mark)} scale(0.8)`}>{value && <MoveMark images={value} />}</g>
    </g>
  ));

export function Marks({ view }: { view: View }) {
  const { model, diagram } = view;
  const selected = selectedIndex(view);
  const arcs = useMemo(() => drawArcs(diagram.arcs), [view.shape, view.verdict.kind]);
  const buttons = diagram.relations.map(({ kind, at, flipped }, index) => {
    function press() {
      if (index === selected && kind === "crossing") flip(index);
      else selection.value = { model, at };
    }
    return (
      // biome-ignore lint/a11y/useSemanticElements: SVG has no button
      <g
        key={index}
        class="wire-relation"
        role="button"
        tabindex={0}
        transform={place(at)}
        aria-label={t(`relation-${kind}`, { number: index + 1, flipped })}
        aria-pressed={index === selected}
        data-flipped={flipped}
        onClick={press}
        onKeyDown={(event) => obey({ press: { enter: press, " ": press } }, event)}
      >
        <circle r="0.7" />
        <circle r={kind === "crossing" ? 0.42 : 0.28} />
      </g>
    );
  });
  return (
    <>
      {arcs}
      {buttons}
    </>
  );
}
