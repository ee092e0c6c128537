import { refuse } from "../shell/notices";
import { t } from "../shell/text";
import { Button } from "../ui/Button";
import { Choice, Form, TextField } from "../ui/fields";
import { Section } from "../ui/Panel";
import { useDraft } from "../ui/useDraft";
import { edit, watch } from "./engine";

const SIDES = [8, 16, 32, 48, 64, 128, 256, 1024, 4096, 8192];
const SIDE_FOR_NO_SIZE = 64;
const EDGES = ["torus", "walls"] as const;
const LIMITS = { min: 8, max: 8192 };

const edges = watch(({ board }) => board.edges);
const width = watch(({ board }) => board.width);
const height = watch(({ board }) => board.height);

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
  const board = {
    edges: edges.value ?? "torus",
    width: width.value ?? 0,
    height: height.value ?? 0,
  };
  const typedWidth = useDraft(String(board.width));
  const typedHeight = useDraft(String(board.height));
  // A typed rule can leave the board without edges, and so without a size to change.
  const bounded = board.edges === "infinite" ? "torus" : board.edges;
  const change = (changes: Partial<typeof board>) =>
    edit({ type: "board", ...board, edges: bounded, ...changes });

  function resize() {
    const width = readSide(typedWidth.value);
    const height = readSide(typedHeight.value);
    if (width && height) change({ width, height });
    else refuse(t(width ? "height-invalid" : "width-invalid", LIMITS));
  }

  return (
    <Section title={t("board")}>
      <Choice
        label={t("edges")}
        value={board.edges}
        options={EDGES.map((value) => ({ value, label: t(`edges-${value}`) }))}
        onChange={(edges) =>
          change({
            edges,
            width: board.width || SIDE_FOR_NO_SIZE,
            height: board.height || SIDE_FOR_NO_SIZE,
          })
        }
      />
      <p class="hint">{t("edges-about", board)}</p>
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
