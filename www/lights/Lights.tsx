import "./lights.css";
import { useSignal } from "@preact/signals";
import { ZoomIn, ZoomOut } from "lucide-preact";
import type { LightsView } from "#wasm/lights";
import { Hosted } from "../shell/engine/Hosted";
import { t } from "../shell/text";
import { Button } from "../ui/Button";
import { ExhibitLayout, Readout } from "../ui/ExhibitLayout";
import { Panel } from "../ui/Panel";
import { useListeners } from "../ui/useListeners";
import { Board } from "./Board";
import { editing, host, pause } from "./engine";
import { listenForKeys } from "./keys";
import { More } from "./More";
import { Toolbar } from "./Toolbar";
import { canZoom, wantsZoom } from "./zoom";

function sentence({ outlook, goal, presses, help }: LightsView) {
  if (outlook.kind === "impossible") return t("status-impossible", { goal, ...outlook });
  if (editing.value) return t(outlook.remaining ? "status-editing" : "status-editing-solved");
  if (outlook.remaining > 0) return t(`status-help-${help}`, { goal, ...outlook });
  if (outlook.minimum === 0) return t("status-nothing-to-do", { goal });
  return t(presses === outlook.minimum ? "status-perfect" : "status-won", { presses, ...outlook });
}

function Readouts({ view: { presses, outlook, help } }: { view: LightsView }) {
  const solvable = outlook.kind === "solvable" ? outlook : undefined;
  return (
    <>
      <Readout id="presses" label={t("presses")} value={presses} />
      <Readout id="minimum" label={t("minimum")} value={solvable?.minimum ?? t("no-minimum")} />
      {solvable && solvable.remaining > 0 && help !== "none" && (
        <Readout id="remaining" label={t("remaining")} value={solvable.remaining} />
      )}
    </>
  );
}

function Zoom() {
  const zoomed = wantsZoom.value;
  return (
    <div class="lights-zoom">
      {canZoom.value && (
        <Button
          icon={zoomed ? ZoomOut : ZoomIn}
          label={t(zoomed ? "fit" : "zoom")}
          onClick={() => {
            wantsZoom.value = !zoomed;
          }}
        />
      )}
    </div>
  );
}

function View() {
  const more = useSignal(false);
  useListeners((shown) => {
    listenForKeys(shown);
    shown.addEventListener("abort", pause);
  });
  const view = host.status.value;
  if (!view) return null;
  const close = () => {
    more.value = false;
  };
  return (
    <ExhibitLayout
      status={<span class="lights-sentence">{sentence(view)}</span>}
      readouts={<Readouts view={view} />}
      legend={<Zoom />}
      toolbar={<Toolbar view={view} more={more} />}
      panel={
        more.value && (
          <Panel title={t("more")} onClose={close}>
            <More view={view} />
          </Panel>
        )
      }
    >
      <Board view={view} />
    </ExhibitLayout>
  );
}

export default function Lights() {
  return (
    <Hosted host={host}>
      <View />
    </Hosted>
  );
}
