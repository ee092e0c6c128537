// The status line: what the engine has proved, or else what there is to do.

import { t } from "../shell/text";
import { watch } from "./engine";

export const sentence = watch(({ fate, about, running, jump, generation, population }) => {
  if (jump) return t("status-jumping");
  if (population === 0n && (!fate || fate.since === 0n)) return t("status-empty");
  if (fate) return t(`status-${fate.kind}`, fate);
  if (running) return t("status-running");
  if (generation > 0n) return t("status-paused");
  return about.name ? t("status-named", { name: about.name.slice(0, 60) }) : t("status-ready");
});
