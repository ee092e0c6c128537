// A browser gives the whole screen only in answer to a press, so after a reload the stored mode has
// its large type at once, and a button for the rest.

import { Maximize } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Switch } from "../ui/fields";
import { useListeners } from "../ui/useListeners";
import { projector } from "./projector";
import { t } from "./text";

export function ProjectorSwitch() {
  const [full, setFull] = useState(Boolean(document.fullscreenElement));
  const [refused, setRefused] = useState(false);
  useListeners((signal) => {
    const follow = () => setFull(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", follow, { signal });
  });
  async function fillScreen() {
    try {
      await document.documentElement.requestFullscreen();
    } catch {
      setRefused(true);
    }
  }
  function turn(on: boolean) {
    projector.value = on;
    setRefused(false);
    if (on) fillScreen();
    else if (full) document.exitFullscreen();
  }
  return (
    <div class="section">
      <Switch label={t("projector")} value={projector.value} onChange={turn} />
      <p class="hint" aria-live="polite">
        {t(refused ? "projector-refused" : "projector-hint")}
      </p>
      {projector.value && !full && !refused && (
        <Button icon={Maximize} label={t("full-screen")} onClick={fillScreen} />
      )}
    </div>
  );
}
