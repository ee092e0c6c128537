import { t } from "../shell/text";
import { Section } from "../ui/Panel";
import { catalogue, edit } from "./engine";
import { Library } from "./library/Library";
import { Picture } from "./library/Picture";

/** Patterns wider than this get a whole row. */
const WIDE = 20;

interface Props {
  onChosen(): void;
}

function Presets({ onChosen }: Props) {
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

export function Patterns(props: Props) {
  return (
    <Library {...props}>
      <Presets {...props} />
    </Library>
  );
}
