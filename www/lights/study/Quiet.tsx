import { Plus } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../../shell/text";
import { Button } from "../../ui/Button";
import { host } from "../engine";
import { dark, ownBoard, perform, SHOW_SOLUTION, wiredLike } from "./board";
import { Caption, PatternPager } from "./parts";

const SIDES = [4, 5, 6, 9, 11, 19];

const overlay = (index: number) => perform([{ type: "quiet", index }]);

/** Pages through the quiet patterns of whatever board is on show. */
export function QuietPatterns() {
  const view = host.status.value;
  const count = view?.quietPages ?? 0;
  const bare = count > 0 && !view?.quiet;
  useEffect(() => void (bare && overlay(0)), [bare]);
  if (!view) return null;
  const { outlook, quiet, help, marked } = view;
  if (outlook.kind === "thinking") return <Caption>{t("study-working")}</Caption>;
  if (count === 0) return <Caption>{t("study-quiet-none")}</Caption>;
  const marking = help === "solution" && outlook.kind === "solvable";
  return (
    <>
      <PatternPager at={quiet?.index ?? 0} count={count} onChange={overlay} />
      {marking && (
        <>
          <Button
            icon={Plus}
            label={t("study-quiet-add")}
            disabled={!quiet}
            onClick={() => perform([{ type: "add-quiet" }])}
          />
          <Caption>{t("study-quiet-marked", { marked })}</Caption>
        </>
      )}
    </>
  );
}

export function QuietBoards() {
  const own = ownBoard();
  return (
    <>
      <div class="lights-chips">
        {SIDES.map((side) => (
          <Button
            key={side}
            label={t("study-square", { side })}
            onClick={() => perform([...dark(side), SHOW_SOLUTION])}
          />
        ))}
        {own && (
          <Button
            label={t("study-own-board")}
            onClick={() => perform([...wiredLike(own), SHOW_SOLUTION])}
          />
        )}
      </div>
      <QuietPatterns />
    </>
  );
}
