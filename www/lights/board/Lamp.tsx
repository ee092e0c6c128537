import { useMemo } from "preact/hooks";
import { lampName } from "./names";
import { lookOf, NO_LAMP, type Scene } from "./scene";

interface Props {
  scene: Scene;
  cell: number;
  /** Where it is, in words. */
  place: string;
  isTabStop: boolean;
  /** Its position, for the style sheet. */
  x: number;
  y: number;
}

/** A lamp as a real button. Memoised, because a press changes few of them. */
export function Lamp({ scene, cell, place, isTabStop, x, y }: Props) {
  const { colours, codes, labels } = scene;
  const code = codes[cell] ?? 0;
  return useMemo(() => {
    const look = lookOf(scene, code);
    const { value, mark, quiet, weight, steps, goal, label } = look;
    const three = colours === 3;
    return (
      <button
        type="button"
        class="lights-lamp"
        value={cell}
        tabIndex={isTabStop ? 0 : -1}
        aria-label={lampName(place, look, colours, three)}
        aria-pressed={three || value === NO_LAMP ? undefined : value === 1}
        data-value={value}
        data-dimmed={look.dimmed > 0}
        data-reached={look.reached > 0}
        style={{ "--x": x, "--y": y }}
      >
        {quiet > 0 && <i class="lights-quiet" data-twice={quiet === 2} />}
        {look.ringed > 0 && <i class="lights-ring" />}
        {goal > 0 && <i class="lights-goal" data-value={goal} />}
        {mark > 0 && (
          <i class="lights-mark" data-dot={mark === 1 && !label}>
            {mark === 2 && !label && mark}
          </i>
        )}
        {weight > 0 && (
          <i class="lights-weight" data-counts={steps > 0}>
            {three && weight}
          </i>
        )}
        {three && steps > 0 && <i class="lights-steps">×{steps}</i>}
        {label && <i class="lights-label">{label}</i>}
      </button>
    );
  }, [cell, code, colours, labels.join(), place, isTabStop, x, y]);
}

export const cellOf = ({ target }: Event) =>
  target instanceof HTMLButtonElement ? Number(target.value) : undefined;
