// The tray and its tiles. Each tile keeps its element for life, so CSS glides it from cell to cell.

import "./board.css";
import { signal } from "@preact/signals";
import { ArrowRight } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { SlidingView } from "#wasm/sliding";
import { t } from "../../shell/text";
import { chosen, editing, tap } from "../commands";
import { host } from "../engine";
import { cellAt, placeOf, runFrom } from "./cells";
import { dragged, followPointer } from "./gestures";

/** The tile that is the board's one tab stop. */
const focused = signal(1);
const tabStop = ({ tiles }: SlidingView) => Math.min(focused.value, tiles.length - 1);

export function moveFocus(dx: number, dy: number) {
  const view = host.status.peek();
  if (!view) return;
  const from = view.tiles.indexOf(tabStop(view));
  const { x, y } = placeOf(view, from);
  const tile = view.tiles[cellAt(view, x + dx, y + dy) ?? from];
  document.querySelector<HTMLElement>(`.sliding-tile[value="${tile}"]`)?.focus();
}

function Tile({ view, tile }: { view: SlidingView; tile: number }) {
  const cell = view.tiles.indexOf(tile);
  const { x, y } = placeOf(view, cell);
  const drag = dragged.value;
  const held = drag?.position === view.text && drag.cells.includes(cell) ? drag : undefined;
  const next = view.solution?.next === cell ? runFrom(view, cell) : undefined;
  const mends = view.mend?.cells.includes(cell);
  const home = tile === cell + 1;
  const mark = next ? "next" : mends ? "mends" : home ? "home" : "none";
  return (
    <button
      type="button"
      class="sliding-tile"
      value={tile}
      style={{ "--x": x + (held?.dx ?? 0), "--y": y + (held?.dy ?? 0), "--wave": x + y }}
      tabIndex={tile === tabStop(view) ? 0 : -1}
      aria-label={t(tile ? "tile" : "blank", { tile, row: y + 1, column: x + 1, mark })}
      aria-pressed={editing.value ? chosen.value === cell : undefined}
      data-cell={cell}
      data-mark={mark}
      data-home={home}
      data-held={!!held}
      data-movable={editing.value || view.movable.includes(cell)}
      onFocus={() => {
        focused.value = tile;
      }}
      // A pointer's click has been handled as a gesture.
      onClick={({ detail }) => detail === 0 && tap(cell)}
    >
      <span>
        {tile || ""}
        {next && (
          <ArrowRight
            aria-hidden
            strokeWidth={3}
            style={{
              "--dx": next.dx,
              "--dy": next.dy,
              rotate: `${Math.atan2(next.dy, next.dx)}rad`,
            }}
          />
        )}
      </span>
    </button>
  );
}

export function Board({ view }: { view: SlidingView }) {
  const { width, height, tiles } = view;
  const blank = placeOf(view, tiles.indexOf(0));
  const board = useRef<HTMLFieldSetElement>(null);
  return (
    <div
      class="sliding-stage"
      style={{ "--width": width, "--height": height }}
      onPointerDown={(event) => board.current && followPointer(event, board.current)}
    >
      <div class="sliding-tray">
        <fieldset
          key={`${width}x${height}`}
          ref={board}
          class="sliding-board"
          aria-label={t("board-name", { width, height })}
          data-position={view.text}
          data-editing={editing.value}
          data-won={view.solved && view.moves > 0}
        >
          {[...tiles.keys()].map((tile) => (
            <Tile key={tile} {...{ view, tile }} />
          ))}
        </fieldset>
      </div>
      <p class="visually-hidden" data-announce>
        {t("blank", { row: blank.y + 1, column: blank.x + 1 })}
      </p>
    </div>
  );
}
