import { Check, Copy } from "lucide-preact";
import { useState } from "preact/hooks";
import { describeError, t } from "../../shell/text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Panel";
import { TextArea } from "../../ui/TextArea";
import { host, pause } from "../engine";

/** The board as text. A refusal is shown here, beside the text to be put right. */
export function TextDialog({ initial, onClose }: { initial: string; onClose(): void }) {
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState("");
  const [copied, setCopied] = useState<string>();

  async function load() {
    pause();
    const loaded = await host.edit(
      (engine) => engine.apply({ type: "load", text }),
      (error) => setProblem(describeError(error)),
    );
    if (loaded) onClose();
  }
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      setProblem(t("text-copy-failed"));
    }
  }
  function change(typed: string) {
    setText(typed);
    setProblem("");
  }
  return (
    <Dialog title={t("text-title")} onClose={onClose}>
      <TextArea label={t("text-rows")} rows={8} autofocus value={text} onChange={change} />
      {problem ? (
        <p class="lights-problem" role="alert">
          {problem}
        </p>
      ) : (
        <p class="hint">{t("text-hint")}</p>
      )}
      <div class="row">
        <Button kind="primary" label={t("text-load")} onClick={load} />
        <Button
          icon={copied === text ? Check : Copy}
          label={t(copied === text ? "text-copied" : "text-copy")}
          onClick={copy}
        />
      </div>
    </Dialog>
  );
}
