import { Check, Copy } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../shell/text";
import { Button } from "./Button";

interface Props {
  text: string;
  label: string;
  iconOnly?: boolean;
  onFailure(message: string): void;
}

/** Shows a tick for as long as the text is the one that it copied. */
export function CopyButton({ text, label, iconOnly, onFailure }: Props) {
  const [copied, setCopied] = useState<string>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      onFailure(t("text-copy-failed"));
    }
  }
  const done = copied === text;
  return (
    <Button
      icon={done ? Check : Copy}
      label={done ? t("text-copied") : label}
      iconOnly={iconOnly}
      onClick={copy}
    />
  );
}
