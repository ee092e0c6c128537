import "./puzzle.css";
import { t } from "../shell/text";
import { Button } from "./Button";
import { Form, TextField } from "./fields";
import { readCount } from "./readCount";
import { useDraft } from "./useDraft";

interface Props {
  /** The sides that have a button. */
  squares: number[];
  size?: { width: number; height: number };
  min?: number;
  max: number;
  onChange(width: number, height: number): void;
}

const USUAL_SIDE = 5;

export function SizePicker({ squares, size, min, max, onChange }: Props) {
  const width = useDraft(String(size?.width ?? USUAL_SIDE));
  const height = useDraft(String(size?.height ?? USUAL_SIDE));
  function submit() {
    const [across, down] = [width, height].map(({ value }) =>
      readCount(value, max, "bad-side", min),
    );
    if (across && down) onChange(across, down);
  }
  return (
    <>
      <fieldset class="button-grid" style={{ "--across": 4 }} aria-label={t("size")}>
        {squares.map((side) => (
          <Button
            key={side}
            label={`${side}×${side}`}
            aria-pressed={side === size?.width && side === size.height}
            onClick={() => onChange(side, side)}
          />
        ))}
      </fieldset>
      <Form onSubmit={submit}>
        <TextField label={t("width")} numeric {...width} />
        <TextField label={t("height")} numeric {...height} />
        <Button type="submit" label={t("resize")} />
      </Form>
    </>
  );
}
