import "./puzzle.css";
import { useState } from "preact/hooks";
import type { CodedError } from "../shell/engine/errors";
import { describeError, t } from "../shell/text";
import { Button } from "./Button";
import { CopyButton } from "./CopyButton";
import { Dialog } from "./Panel";
import { TextArea } from "./TextArea";

interface Props {
  initial: string;
  /** Resolves to true if the text was taken. */
  onLoad(text: string, onRefusal: (error: CodedError) => void): Promise<boolean | undefined>;
  onClose(): void;
}

/**
 * A board as text, worded by the exhibit's `text-…` messages. A refusal is shown here, beside the
 * text to be put right.
 */
export function TextDialog({ initial, onLoad, onClose }: Props) {
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState("");

  async function load() {
    if (await onLoad(text, (error) => setProblem(describeError(error)))) onClose();
  }
  function change(typed: string) {
    setText(typed);
    setProblem("");
  }
  return (
    <Dialog title={t("text-title")} onClose={onClose}>
      <TextArea label={t("text-rows")} rows={8} autofocus value={text} onChange={change} />
      {problem ? (
        <p class="problem-text" role="alert">
          {problem}
        </p>
      ) : (
        <p class="hint">{t("text-hint")}</p>
      )}
      <div class="row">
        <Button kind="primary" label={t("text-load")} onClick={load} />
        <CopyButton text={text} label={t("text-copy")} onFailure={setProblem} />
      </div>
    </Dialog>
  );
}
