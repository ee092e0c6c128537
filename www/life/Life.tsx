import "./life.css";
import { useSignal } from "@preact/signals";
import { Hosted } from "../shell/engine/Hosted";
import { t } from "../shell/text";
import { ExhibitLayout, Readout } from "../ui/ExhibitLayout";
import { roomy } from "../ui/media";
import { Panel } from "../ui/Panel";
import { useListeners } from "../ui/useListeners";
import { Board } from "./Board";
import { host } from "./engine";
import { dropping, listenForFiles } from "./files";
import { AgeLegend } from "./look";
import { More } from "./More";
import { Patterns } from "./Patterns";
import { sentence } from "./status";
import { type PanelName, SpeedSlider, Toolbar } from "./Toolbar";

function Readouts() {
  const { generation = 0n, population = 0n } = host.status.value ?? {};
  return (
    <>
      <Readout id="generation" label={t("generation")} value={generation} />
      <Readout id="population" label={t("population")} value={population} />
    </>
  );
}

function View() {
  const panel = useSignal<PanelName>();
  useListeners(listenForFiles);
  const close = () => {
    panel.value = undefined;
  };
  const contents = {
    speed: <SpeedSlider />,
    // On a phone the sheet makes way for the pattern.
    patterns: <Patterns onChosen={() => roomy.value || close()} />,
    more: <More />,
  };
  return (
    <ExhibitLayout
      status={sentence}
      readouts={<Readouts />}
      legend={<AgeLegend />}
      toolbar={<Toolbar panel={panel} />}
      panel={
        panel.value && (
          <Panel key={panel.value} title={t(panel.value)} onClose={close}>
            {contents[panel.value]}
          </Panel>
        )
      }
    >
      <Board key={host.starts.value} />
      {dropping.value && <p class="life-drop">{t("file-drop")}</p>}
    </ExhibitLayout>
  );
}

export default function Life() {
  return (
    <Hosted host={host}>
      <View />
    </Hosted>
  );
}
