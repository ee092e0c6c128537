// A corner of the board says what its marks mean: the ghost, the selection and the forecast.

import { t } from "../../shell/text";
import { mediaQuery } from "../../ui/media";
import { watch } from "../engine";
import { forecast, ghost } from "./commands";

const byTouch = mediaQuery("(pointer: coarse)");
const canForecast = watch(({ bench }) => bench.canForecast);
const size = watch(
  ({ bench: { selection } }) =>
    selection && t("edit-selected", { width: selection[0], height: selection[1] }),
);

function ForecastLegend() {
  if (!canForecast.value) return <p>{t("forecast-zoom")}</p>;
  return (
    <>
      <p>
        <b aria-hidden>●</b> {t("forecast-born")}
      </p>
      <p>
        <b aria-hidden>✕</b> {t("forecast-dies")}
      </p>
    </>
  );
}

export function Notes() {
  return (
    <div class="life-edit-notes" data-announce>
      {ghost.value && <p>{t(byTouch.value ? "edit-ghost-touch" : "edit-ghost-mouse")}</p>}
      {size.value && <p>{size.value}</p>}
      {forecast.value && <ForecastLegend />}
    </div>
  );
}
