// What the proof adds to the flat diagram: each arc's name, direction and move, and a button on
// every crossing and junction.

import { obey } from "../../shell/keys";
import { t } from "../../shell/text";
import { path } from "../board/Flat";
import type { View } from "../engine";
import { CORNERS, cornerAt, listed, moveOf, outline, type Permutation } from "../moves";
import { flip, selectedIndex, selection } from "./selection";

type Arc = View["diagram"]["arcs"][number];

const place = ([x, y]: [number, number]) => `translate(${x} ${-y})`;

/** A small triangle with the axis of its flip, or with the arrow of its turn. */
export function MoveMark({ images }: { images: Permutation }) {
  if (images.length !== CORNERS.length) return <text x="-0.3">{listed(images)}</text>;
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

function ArcMarks({ arc: { name, points, label, value } }: { arc: Arc }) {
  const middle = Math.floor(points.length / 3);
  return (
    <g>
      <path marker-start="url(#wire-arrow)" d={path(points.slice(middle, middle + 2))} />
      <g class="wire-label" transform={place(label)}>
        <text x={value ? -0.08 : 0.3} text-anchor="end">
          {name}
        </text>
        <g transform="translate(.36 0)">{value && <MoveMark images={value} />}</g>
      </g>
    </g>
  );
}

export function Marks({ view }: { view: View }) {
  const { model, diagram } = view;
  const selected = selectedIndex(view);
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
      <marker id="wire-arrow" orient="auto" markerUnits="userSpaceOnUse" overflow="visible">
        <polygon points="0.26,0 -0.14,0.2 -0.14,-0.2" />
      </marker>
      {diagram.arcs.map((arc) => (
        <ArcMarks key={arc.name} arc={arc} />
      ))}
      {buttons}
    </>
  );
}
