// The board's colours, and their legend. Both come from the tokens in life.css.

import type { LifeLook } from "#wasm/life";
import { t } from "../shell/text";
import { tokenColour } from "../shell/theme";
import { ageColours, steady } from "./settings";

const AGES = [1, 2, 4, 8, 16, 32, 64];
const ageToken = (age: number) => `--life-age-${age}`;

export const currentLook = (): LifeLook => ({
  outside: tokenColour("--stage"),
  background: tokenColour("--life-board"),
  gridLine: tokenColour("--life-grid"),
  cursor: tokenColour("--life-cursor"),
  mark: tokenColour("--life-mark"),
  alive: tokenColour("--life-alive"),
  steady: steady.value,
  ages: ageColours.value ? AGES.map(ageToken).map(tokenColour) : [],
});

export function AgeLegend() {
  if (!ageColours.value) return null;
  const stops = AGES.map((age) => `var(${ageToken(age)})`).join();
  return (
    <div class="life-legend" role="img" aria-label={t("legend")} title={t("legend")}>
      <i style={{ background: `linear-gradient(90deg, ${stops})` }} />
      <span>{t("legend-young")}</span>
      <span>{t("legend-old", { age: AGES.at(-1) })}</span>
    </div>
  );
}
