// The strip under the board, which is empty until there is more to do than press: the edit tools,
// the search and its solutions, the quiet patterns, and the sum that checks a certificate.

import { Waves, X } from "lucide-preact";
import type { LightsView } from "#wasm/lights";
import { t } from "../shell/text";
import { Button } from "../ui/Button";
import { Choice } from "../ui/fields";
import { Pager } from "../ui/Pager";
import { SearchProgress } from "../ui/SearchProgress";
import { toolsFor } from "./board/Board";
import { reached, shownCertificate } from "./board/scene";
import { choose, toggleQuiet } from "./commands";
import { send } from "./engine";
import { countOf } from "./status";
import { editing, type Tool, tool } from "./tools";
import { isProved, type Solvable, solvable } from "./view";

interface Props {
  view: LightsView;
}

function Tools({ view }: Props) {
  const options = toolsFor(view).map((value) => ({ value, label: t(`tool-${value}`) }));
  return <Choice<Tool> label={t("tool")} value={tool.value} options={options} onChange={choose} />;
}

function Search({ view }: Props) {
  const bounds = view.dealing ? undefined : solvable(view)?.remaining;
  return (
    <SearchProgress bounds={bounds} working={view.working} onCommand={(type) => send({ type })} />
  );
}

function Solutions({ view, outlook }: Props & { outlook: Solvable }) {
  const { page, marked, colours } = view;
  const count = countOf(outlook, colours);
  return (
    <Pager
      text={
        page === undefined
          ? t("solution-own", { marked })
          : t("solution-page", { number: page + 1, count, marked })
      }
      previous={t("solution-previous")}
      next={t("solution-next")}
      index={page}
      count={outlook.pages}
      onChange={(index) => send({ type: "page", index })}
    />
  );
}

/** More are never offered, though there may be more. */
const MOST_QUIET_PAGES = 2 ** 31 - 1;

function Quiet({ view, index }: Props & { index: number }) {
  const count = view.quietPages;
  return (
    <div>
      <Pager
        text={t(count < MOST_QUIET_PAGES ? "quiet-page" : "quiet-page-of-many", {
          number: index + 1,
          count,
        })}
        previous={t("quiet-previous")}
        next={t("quiet-next")}
        {...{ index, count }}
        onChange={(index) => send({ type: "quiet", index })}
      />
      {view.help === "solution" && solvable(view) && (
        <Button label={t("quiet-add")} onClick={() => send({ type: "add-quiet" })} />
      )}
      <Button
        icon={X}
        label={t("quiet-hide")}
        iconOnly
        kind="quiet"
        onClick={() => toggleQuiet(view)}
      />
    </div>
  );
}

function Sum({ weights, colours }: { weights: Uint8Array; colours: number }) {
  const terms = [...(reached.value ?? [])].map((cell) => weights[cell] ?? 0).filter(Boolean);
  const total = terms.reduce((sum, weight) => sum + weight, 0);
  const sum = { total, count: terms.length, terms: terms.join(" + ") };
  return (
    <p data-announce data-testid="sum">
      {reached.value ? t(`sum-${colours}`, sum) : t("sum-hint")}
    </p>
  );
}

export function Bars({ view }: Props) {
  const { help, quiet, colours } = view;
  const [outlook, weights] = [solvable(view), shownCertificate(view)];
  const unproved = outlook && !isProved(outlook.remaining);
  const undecided = view.outlook.kind === "thinking" && (help !== "none" || view.stopped);
  const searching = undecided || (help !== "none" && unproved && (view.working || view.stopped));
  const paging = help === "solution" && outlook && outlook.pages > 1 && !view.solved;
  const parts = editing.value
    ? [<Tools key="tools" view={view} />]
    : [
        searching && <Search key="search" view={view} />,
        paging && (
          <div key="solutions">
            <Solutions {...{ view, outlook }} />
            {view.quietPages > 0 && (
              <Button
                icon={Waves}
                label={t("quiet")}
                iconOnly
                aria-pressed={!!quiet}
                onClick={() => toggleQuiet(view)}
              />
            )}
          </div>
        ),
        quiet && <Quiet key="quiet" view={view} index={quiet.index} />,
        weights && <Sum key="sum" {...{ weights, colours }} />,
      ];
  return <div class="board-bar">{parts}</div>;
}
