import { useEffect, useState } from "preact/hooks";
import { formatNumber, t } from "../../shell/text";
import { Slider } from "../../ui/fields";
import { CLASSIC, dark, perform, pressing, toClear } from "./board";
import { useAnnotations, useAnswer } from "./hooks";
import { Caption, PatternPager } from "./parts";

const MIRROR_SIDES = { first: 6, max: 24 };

/** How many boards need each number of presses. A bar sets one of its boards. */
export function Histogram() {
  const view = useAnswer(
    (engine) => engine.histogram(),
    [],
    ({ seen, boards }) => seen < boards,
  );
  if (!view) return null;
  const { counts, examples, seen, boards } = view;
  const [tallest, busy] = [Math.max(...counts), seen < boards];
  const worst = { boards, presses: counts.length - 1, count: counts.at(-1) };
  return (
    <>
      <Caption busy={busy}>
        {busy ? t("study-histogram-counting", view) : t("study-histogram-done", worst)}
      </Caption>
      <div class="lights-bars">
        {counts.map((count, presses) => (
          <button
            key={presses}
            type="button"
            aria-label={t("study-histogram-bar", { presses, count })}
            onClick={() => perform([CLASSIC, ...toClear(examples[presses] ?? [])])}
          >
            <b>{presses}</b>
            <i style={{ width: `${(100 * count) / tallest}%` }} />
            <span>{formatNumber(count)}</span>
          </button>
        ))}
      </div>
    </>
  );
}

function Mirrors({ complement }: { complement: boolean }) {
  // Pattern 0 of those that light themselves is the empty one, a dull place to start.
  const opening = (side: number) => ({ side, index: 1 });
  const [{ side, index }, setPlace] = useState(opening(MIRROR_SIDES.first));
  const page = useAnswer(
    async (engine) => ({ side, ...(await engine.mirror(side, complement, index)) }),
    [side, index],
  );
  useEffect(() => void (page && perform([...dark(page.side), ...pressing(page.presses)])), [page]);
  useAnnotations({ rings: page?.presses });
  return (
    <>
      <Slider
        label={t("study-side")}
        min={1}
        max={MIRROR_SIDES.max}
        value={side}
        text={t("study-square", { side })}
        onChange={(chosen) => setPlace(opening(chosen))}
      />
      {page && <Caption>{t(complement ? "study-complements" : "study-selves", page)}</Caption>}
      {page && page.count > 0 && (
        <PatternPager
          at={index}
          count={page.count}
          onChange={(at) => setPlace({ side, index: at })}
        />
      )}
    </>
  );
}

export const SelfLighting = () => <Mirrors complement={false} />;
export const ComplementLighting = () => <Mirrors complement />;
