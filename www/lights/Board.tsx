// The lamps, each a real button. Only one is a tab stop; the arrow keys move between them.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { LightsView } from "#wasm/lights";
import { t } from "../shell/text";
import { editing, isSolved, tap } from "./engine";
import { PITCH, pitch, stageSize, wantsZoom } from "./zoom";

const MOVES: Record<string, [dx: number, dy: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

const within = (value: number, length: number) => Math.max(0, Math.min(length - 1, value));

interface LampProps {
  cell: number;
  width: number;
  lit: boolean;
  mark?: "press" | "quiet";
  isTabStop: boolean;
}

/** Memoised, because a press changes five lamps of as many as 900. */
function Lamp({ cell, width, lit, mark, isTabStop }: LampProps) {
  return useMemo(() => {
    const place = { row: Math.floor(cell / width) + 1, column: (cell % width) + 1 };
    return (
      <button
        type="button"
        class="lights-lamp"
        value={cell}
        tabIndex={isTabStop ? 0 : -1}
        aria-label={t(mark ? `lamp-${mark}` : "lamp", place)}
        aria-pressed={lit}
        data-mark={mark}
        style={{ "--diagonal": place.row + place.column }}
      />
    );
  }, [cell, width, lit, mark, isTabStop]);
}

const cellOf = ({ target }: Event) =>
  target instanceof HTMLButtonElement ? Number(target.value) : undefined;

export function Board({ view }: { view: LightsView }) {
  const { width, height, lamps, outlook } = view;
  const stage = useRef<HTMLDivElement>(null);
  const board = useRef<HTMLFieldSetElement>(null);
  const pointerType = useRef("");
  const [lastUsed, setLastUsed] = useState(0);
  const cursor = within(lastUsed, lamps.length);
  const lamp = (cell: number) => board.current?.querySelectorAll("button")[cell];

  useLayoutEffect(() => {
    const element = stage.current;
    if (!element) return;
    const measure = () => {
      stageSize.value = { width: element.offsetWidth, height: element.offsetHeight };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element, { box: "border-box" });
    measure();
    return () => observer.disconnect();
  }, []);

  const hint = view.help === "hint" ? view.marks[0] : undefined;
  useLayoutEffect(() => {
    lamp(hint ?? cursor)?.scrollIntoView({ block: "center", inline: "center" });
  }, [pitch.value]);
  useLayoutEffect(() => {
    if (hint === undefined) return;
    lamp(hint)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    setLastUsed(hint);
    if (board.current?.contains(document.activeElement)) lamp(hint)?.focus();
  }, [hint]);

  function onClick(event: MouseEvent) {
    const cell = cellOf(event);
    if (cell === undefined) return;
    setLastUsed(cell);
    // A finger cannot aim at a tiny lamp, so its first tap zooms in there. Keys have no `detail`.
    const byFinger = pointerType.current === "touch" && event.detail > 0;
    if (byFinger && pitch.value < PITCH.tooSmallToTouch) wantsZoom.value = true;
    else tap(cell);
  }

  function onKeyDown(event: KeyboardEvent) {
    const [cell, move] = [cellOf(event), MOVES[event.key]];
    if (cell === undefined || !move || event.altKey || event.metaKey) return;
    event.preventDefault();
    const x = within((cell % width) + move[0], width);
    const y = within(Math.floor(cell / width) + move[1], height);
    setLastUsed(y * width + x);
    lamp(y * width + x)?.focus();
  }

  const marked = new Set(outlook.kind === "impossible" ? outlook.pattern : view.marks);
  const mark = outlook.kind === "impossible" ? "quiet" : "press";
  return (
    <div class="lights-stage" ref={stage}>
      <fieldset
        ref={board}
        class="lights-board"
        aria-label={t("board-name", { width, height })}
        data-editing={editing.value}
        data-won={isSolved(view) && view.presses > 0}
        data-help={view.help}
        data-goal={view.goal}
        style={{ "--columns": width, "--rows": height, "--pitch": `${pitch.value}px` }}
        onPointerDown={(event) => {
          pointerType.current = event.pointerType;
        }}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        {lamps.map((lit, cell) => (
          <Lamp
            key={cell}
            {...{ cell, width, lit }}
            mark={marked.has(cell) ? mark : undefined}
            isTabStop={cell === cursor}
          />
        ))}
      </fieldset>
    </div>
  );
}
