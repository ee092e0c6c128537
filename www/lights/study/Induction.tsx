import { CornerLeftUp, Pencil, ZoomIn } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../shell/text";
import { Button } from "../../ui/Button";
import { host } from "../engine";
import { editing, tool } from "../tools";
import { fromDark, perform, wiring } from "./board";
import { numbered, useAnnotations, useAnswer } from "./hooks";
import { Caption, isUnfit, Stepper, Unfitting } from "./parts";

/** A smaller case that has been entered: the lamp it leaves out, and the frame to return to. */
interface Descent {
  lamp: number;
  from: number;
}

function Proof() {
  const [{ path, at }, setPlace] = useState({ path: [] as Descent[], at: 0 });
  const leftOut = path.map(({ lamp }) => lamp);
  const answer = useAnswer(
    async (engine) => ({ path, steps: await engine.induction(leftOut) }),
    [path],
  );
  const steps = answer && !isUnfit(answer.steps) ? answer.steps : [];
  const step = steps[answer?.path === path ? at : 0];
  const made = step?.made;
  const lamp = made && "lamp" in made ? made.lamp : undefined;
  const missing = made?.kind === "without" || made?.kind === "lucky" ? made.lamp : undefined;

  useEffect(() => void (step && !editing.peek() && perform(fromDark(step.presses))), [step]);
  useAnnotations({
    labels: numbered(host.status.value?.lamps.length ?? 0),
    rings: step?.presses,
    dimmed: made?.kind === "without" ? [...leftOut, made.lamp] : leftOut,
  });
  if (answer && isUnfit(answer.steps)) return <Unfitting why={answer.steps} />;
  if (!made) return null;

  function go(to: Descent[], frame: number) {
    tool.value = "press";
    setPlace({ path: to, at: frame });
  }
  const above = path.at(-1);
  const figures = { ...made, lamp: (lamp ?? 0) + 1, presses: step.presses.length };
  return (
    <>
      <Stepper at={at} count={steps.length} onChange={(frame) => go(path, frame)} />
      <Caption>{t(`study-induction-${made.kind}`, { ...figures, absent: path.length })}</Caption>
      <div class="lights-chips">
        {missing !== undefined && (
          <Button
            icon={ZoomIn}
            label={t("study-induction-enter")}
            onClick={() => go([...path, { lamp: missing, from: at }], 0)}
          />
        )}
        {above && (
          <Button
            icon={CornerLeftUp}
            label={t("study-induction-return", { lamp: above.lamp + 1 })}
            onClick={() => go(path.slice(0, -1), above.from)}
          />
        )}
      </div>
    </>
  );
}

/** The theorem's proof on the board on show. It starts again whenever the wiring changes. */
export const Induction = () => <Proof key={wiring.value} />;

export function OwnInduction() {
  const toggle = () => {
    tool.value = editing.peek() ? "press" : "place";
  };
  return (
    <>
      <Button
        icon={Pencil}
        label={t("study-edit-graph")}
        aria-pressed={editing.value}
        onClick={toggle}
      />
      <Induction />
    </>
  );
}
