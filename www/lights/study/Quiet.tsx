import { useEffect, useState } from "preact/hooks";
import { t } from "../../shell/text";
import { Button } from "../../ui/Button";
import { host, latestView } from "../engine";
import {
  dark,
  FIRST_QUIET,
  ownBoard,
  perform,
  type Script,
  SHOW_SOLUTION,
  wiredLike,
} from "./board";
import { Caption } from "./parts";

const SIDES = [4, 6, 9, 19];

async function overlay() {
  if ((await latestView())?.quietPages) await perform([FIRST_QUIET]);
}

/** Offers boards, and lays a quiet pattern over each. The strip under the board pages through them. */
export function QuietBoards() {
  const view = host.status.value;
  const [chosen, setChosen] = useState<Script>();
  const hasQuiet = Boolean(view?.quietPages);
  useEffect(() => void (hasQuiet && overlay()), [hasQuiet, chosen]);
  const show = (board: Script) => perform([...board, SHOW_SOLUTION]).then(() => setChosen(board));
  const own = ownBoard();
  return (
    <>
      <div class="lights-chips">
        {SIDES.map((side) => (
          <Button key={side} label={t("study-square", { side })} onClick={() => show(dark(side))} />
        ))}
        {own && <Button label={t("study-own-board")} onClick={() => show(wiredLike(own))} />}
      </div>
      {view?.quietPages === 0 && (
        <Caption>
          {t(view.outlook.kind === "thinking" ? "study-working" : "study-quiet-none")}
        </Caption>
      )}
    </>
  );
}
