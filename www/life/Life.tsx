import "./life.css";
import { type Signal, signal, useSignal, useSignalEffect } from "@preact/signals";
import { Hosted } from "../shell/engine/Hosted";
import { refuse } from "../shell/notices";
import { formatNumber, t } from "../shell/text";
import { ExhibitLayout, Readout } from "../ui/ExhibitLayout";
import { roomy } from "../ui/media";
import { Panel } from "../ui/Panel";
import { useListeners } from "../ui/useListeners";
import { Board } from "./Board";
import { catalogue, host } from "./engine";
import { dropping, listenForFiles } from "./files";
import { askForGeneration, GoTo } from "./GoTo";
import { AgeLegend } from "./look";
import { brief } from "./numbers";
import { Overlays } from "./Overlays";
import { sentence } from "./status";
import { Doors, type PanelName, SpeedSlider, Toolbar } from "./Toolbar";

const panels = signal<typeof import("./panels") | undefined>(undefined);

async function loadPanels() {
  try {
    const code = await import("./panels");
    catalogue.value = (await host.call((engine) => engine.catalogue())) ?? catalogue.value;
    panels.value = code;
  } catch {
    refuse(t("panel-failed"));
  }
}

type Explorer = typeof import("./explore") & { ready?(): Promise<void> };

/** Its text goes when the exhibit does, so each visit loads it afresh. */
async function loadExplorer(loaded: Signal<Explorer | undefined>) {
  try {
    const code: Explorer = await import("./explore");
    await code.ready?.();
    loaded.value = code;
  } catch {
    refuse(t("panel-failed"));
  }
}

function Readouts() {
  const { generation = 0n, population = 0n } = host.status.value ?? {};
  const digits = roomy.value ? 13 : 8;
  return (
    <>
      <Readout id="generation" label={t("generation")} value={generation}>
        <button
          type="button"
          class="life-generation"
          title={t("go-to")}
          aria-label={t("go-to-from", { generation })}
          onClick={askForGeneration}
        >
          {brief(generation, digits)}
        </button>
      </Readout>
      <Readout id="population" label={t("population")} value={population}>
        <span title={formatNumber(population)}>{brief(population, digits)}</span>
      </Readout>
    </>
  );
}

function View() {
  const panel = useSignal<PanelName>();
  const explorer = useSignal<Explorer>();
  useListeners(listenForFiles);
  useSignalEffect(() => {
    if (panel.value) loadPanels();
    if (panel.value === "explore" && !explorer.peek()) loadExplorer(explorer);
  });
  const { Explore, ExploreOverlays } = explorer.value ?? {};
  const { More, Patterns } = panels.value ?? {};
  const close = () => {
    panel.value = undefined;
  };
  const contents = {
    speed: <SpeedSlider />,
    // On a phone the sheet makes way for the pattern.
    patterns: Patterns && <Patterns onChosen={() => roomy.value || close()} />,
    explore: Explore && <Explore />,
    more: More && <More />,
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
      <Doors panel={panel} />
      <Overlays />
      {ExploreOverlays && <ExploreOverlays />}
      <GoTo />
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
