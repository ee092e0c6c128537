import "./life.css";
import { signal, useSignal, useSignalEffect } from "@preact/signals";
import { Hosted } from "../shell/engine/Hosted";
import { refuse } from "../shell/notices";
import { lessonId, visit } from "../shell/routes";
import { formatNumber, t } from "../shell/text";
import { ExhibitLayout, Readout } from "../ui/ExhibitLayout";
import { roomy } from "../ui/media";
import { Panel } from "../ui/Panel";
import { useListeners } from "../ui/useListeners";
import { Board } from "./Board";
import { catalogue, host, watch } from "./engine";
import { dropping, listenForFiles } from "./files";
import { askForGeneration, GoTo } from "./GoTo";
import { listingKeys } from "./keys";
import { AgeLegend } from "./look";
import { brief } from "./numbers";
import { Overlays } from "./Overlays";
import { sentence } from "./status";
import { Doors, type PanelName, SpeedSlider, Toolbar } from "./Toolbar";
import { editing, floating } from "./view";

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

/** Loads code and its text when first wanted. The text goes when the exhibit does. */
function usePart<Part extends object>(
  wanted: () => boolean,
  load: () => Promise<Part & { ready?(): Promise<void> }>,
): Partial<Part> {
  const part = useSignal<Part>();
  useSignalEffect(() => {
    if (!wanted() || part.peek()) return;
    load()
      .then(async (code) => {
        await code.ready?.();
        part.value = code;
      })
      .catch(() => refuse(t("panel-failed")));
  });
  return part.value ?? {};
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

const untouched = watch(
  ({ generation, running, canUndo, about }) =>
    generation === 0n && !running && !canUndo && !about.name,
);

/** On a phone, Learn is only an icon, which a newcomer would not think to press. */
function Invitation() {
  if (!untouched.value || lessonId.value || visit.value) return null;
  return (
    <a class="life-invitation" href="#/life?lesson=rules">
      {t("what-is-life")}
    </a>
  );
}

function View() {
  const panel = useSignal<PanelName>();
  const { Explore, ExploreOverlays } = usePart(
    () => panel.value === "explore",
    () => import("./explore"),
  );
  const { EditBar, EditOverlays } = usePart(
    () => editing.value || listingKeys.value,
    () => import("./edit"),
  );
  useListeners(listenForFiles);
  useSignalEffect(() => {
    if (panel.value) loadPanels();
  });
  useSignalEffect(() => {
    // However a piece came to float, its controls are in the edit bar.
    if (floating.value) editing.value = true;
  });
  useSignalEffect(() => {
    // On a phone a sheet would hide the bar.
    if ((floating.value || editing.value) && !roomy.peek()) panel.value = undefined;
  });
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
      bar={editing.value && EditBar && <EditBar />}
      status={
        <>
          {sentence}
          <Invitation />
        </>
      }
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
      {EditOverlays && <EditOverlays />}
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
