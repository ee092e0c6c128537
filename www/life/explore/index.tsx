// The Explore panel: what is on the board, its run through time, other rules, and pictures of it.

import "./explore.css";
import { signal } from "@preact/signals";
import { addText, t } from "../../shell/text";
import { bound, Choice } from "../../ui/fields";
import { Census } from "./Census";
import { Chart } from "./Chart";
import { Compare } from "./Compare";
import { Export } from "./Export";
import { Identify } from "./Identify";
import { Scrubber } from "./Scrubber";

export { Panes as ExploreOverlays } from "./Panes";

const TABS = {
  objects: [Identify, Census],
  time: [Scrubber, Chart],
  compare: [Compare],
  export: [Export],
};
type Tab = keyof typeof TABS;

const tab = signal<Tab>("objects");

export async function ready() {
  await Promise.all([addText("life-explore"), addText("life-settled")]);
}

export function Explore() {
  const options = (Object.keys(TABS) as Tab[]).map((value) => ({
    value,
    label: t(`explore-${value}`),
  }));
  return (
    <div class="life-explore">
      <div class="life-explore-tabs">
        <Choice label={t("explore-tabs")} options={options} {...bound(tab)} />
      </div>
      {TABS[tab.value].map((Part) => (
        <Part key={Part} />
      ))}
    </div>
  );
}
