import type { BoardStatus, EdgeKind } from "#wasm/life";
import { refuse } from "../shell/notices";
import { t } from "../shell/text";
import { Button } from "../ui/Button";
import { Choice, Form, Select, TextField } from "../ui/fields";
import { Section } from "../ui/Panel";
import { useDraft } from "../ui/useDraft";
import { edit, host, watch } from "./engine";

const SIDES = [8, 16, 32, 48, 64, 128, 256, 1024, 4096, 8192];
const SIDE_FOR_NO_SIZE = 64;
const EDGES = ["infinite", "torus", "walls"] as const;
const SURFACES = ["klein", "cross-surface", "sphere"] as const;
const LIMITS = { min: 8, max: 8192 };

const notation = watch(({ board }) => board.notation);

/** Tells apart the grids that share a kind of edge. */
function shapeOf({ edges, width, height, notation }: BoardStatus) {
  if (edges !== "infinite" && (width === 0 || height === 0))
    return edges === "torus" ? "tube" : "strip";
  return edges === "torus" && /[+-]/.test(notation) ? "shifted-torus" : edges;
}

/** Reads 1024, and also 1,024 and 1 024. */
function readSide(text: string): number | undefined {
  const digits = text
    .normalize("NFKC")
    .trim()
    .replace(/(?<=\d)[,.\s](?=\d{3}(?!\d))/g, "");
  const side = /^\d+$/.test(digits) ? Number(digits) : 0;
  return side >= LIMITS.min && side <= LIMITS.max ? side : undefined;
}

export function BoardSection() {
  // The board changes only with its notation.
  notation.value;
  const board = host.status.peek()?.board ?? {
    edges: "infinite",
    notation: "",
    width: 0,
    height: 0,
  };
  const shape = shapeOf(board);
  const typedWidth = useDraft(String(board.width || ""));
  const typedHeight = useDraft(String(board.height || ""));
  // Giving the plane a size joins its edges.
  const bounded = board.edges === "infinite" ? "torus" : board.edges;
  const change = (size: { width: number; height: number }) =>
    edit({ type: "board", edges: bounded, ...size });

  function setEdges(edges: EdgeKind) {
    const sides = [board.width || SIDE_FOR_NO_SIZE, board.height || SIDE_FOR_NO_SIZE] as const;
    const longer = Math.max(...sides);
    const [width, height] = edges === "sphere" ? [longer, longer] : sides;
    edit({ type: "board", edges, width, height });
  }

  function resize() {
    const width = readSide(typedWidth.value);
    const height = readSide(typedHeight.value);
    if (width && height && bounded === "sphere" && width !== height) refuse(t("sphere-square"));
    else if (width && height) change({ width, height });
    else refuse(t(width ? "height-invalid" : "width-invalid", LIMITS));
  }

  return (
    <Section title={t("board")}>
      <Choice
        label={t("edges")}
        value={board.edges}
        options={EDGES.map((value) => ({ value, label: t(`edges-${value}`) }))}
        onChange={setEdges}
      />
      <Select
        label={t("surface")}
        value={SURFACES.find((surface) => surface === shape) ?? ""}
        options={[
          { value: "", label: t("surface-none") },
          ...SURFACES.map((value) => ({ value, label: t(`edges-${value}`) })),
        ]}
        onChange={(chosen) => setEdges(SURFACES.find((surface) => surface === chosen) ?? "torus")}
      />
      <p class="hint">{t("edges-about", { shape, notation: board.notation })}</p>
      <fieldset class="field">
        <legend>{t("board-squares")}</legend>
        <div class="life-sides">
          {SIDES.map((side) => (
            <Button
              key={side}
              label={String(side)}
              aria-pressed={side === board.width && side === board.height}
              onClick={() => change({ width: side, height: side })}
            />
          ))}
        </div>
      </fieldset>
      <Form onSubmit={resize}>
        <TextField label={t("width")} numeric {...typedWidth} />
        <TextField label={t("height")} numeric {...typedHeight} />
        <Button type="submit" label={t("resize")} />
      </Form>
    </Section>
  );
}
