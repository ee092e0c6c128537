import { Film, Image } from "lucide-preact";
import { useState } from "preact/hooks";
import { download } from "../../shell/download";
import { t } from "../../shell/text";
import { Button } from "../../ui/Button";
import { host } from "../engine";
import { fileName } from "../files";
import { ask, awaited, Busy, hasSelection } from "./asking";

export function Export() {
  const [outcome, setOutcome] = useState("");
  async function savePng() {
    setOutcome("");
    const picture = await host.call((engine) => engine.picture());
    if (picture) download(fileName("png"), picture);
  }
  async function saveGif() {
    setOutcome("");
    const answer = await ask("gif");
    if (answer?.kind !== "gif") return;
    download(fileName("gif"), answer.bytes);
    setOutcome(t(answer.seamless ? "export-seamless" : "export-seam", { frames: answer.frames }));
  }
  const busy = awaited.value === "gif";
  return (
    <div class="section">
      <p class="hint">{t(hasSelection.value ? "export-selection" : "export-board")}</p>
      <div class="life-pairs">
        <Button icon={Image} label={t("export-png")} onClick={savePng} />
        <Button icon={Film} label={t("export-gif")} disabled={busy} onClick={saveGif} />
      </div>
      {busy && <Busy text={t("export-busy")} />}
      <p aria-live="polite">{outcome}</p>
    </div>
  );
}
