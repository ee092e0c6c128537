import { t } from "../shell/text";
import { Section } from "../ui/Panel";
import { catalogue, edit } from "./engine";

type Preset = (typeof catalogue.value.presets)[number];

/** Small patterns are drawn in a frame this many cells high, so that their cells match in size. */
const SMALLEST_FRAME = 5;
/** Patterns wider than this get a whole row. */
const WIDE = 20;

function Picture({ width, height, cells }: Preset) {
  const frame = Math.max(height, SMALLEST_FRAME);
  return (
    <svg viewBox={`0 ${(height - frame) / 2} ${width} ${frame}`} aria-hidden="true">
      {cells.map(([x, y]) => (
        <rect key={`${x} ${y}`} x={x + 0.06} y={y + 0.06} width={0.88} height={0.88} rx={0.2} />
      ))}
    </svg>
  );
}

export function Patterns({ onChosen }: { onChosen(): void }) {
  const { presets } = catalogue.value;
  const families = [...new Set(presets.map(({ family }) => family))];
  return families.map((family) => (
    <Section key={family} title={t(`family-${family}`)}>
      <p class="hint">{t(`family-${family}-about`)}</p>
      <div class="life-presets">
        {presets
          .filter((preset) => preset.family === family)
          .map((preset) => (
            <button
              key={preset.id}
              type="button"
              class={preset.width > WIDE ? "button life-wide" : "button"}
              onClick={() => edit({ type: "preset", id: preset.id }, onChosen)}
            >
              <Picture {...preset} />
              {t(`preset-${preset.id}`)}
            </button>
          ))}
      </div>
    </Section>
  ));
}
