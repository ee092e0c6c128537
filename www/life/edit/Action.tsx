import type { LucideIcon } from "lucide-preact";
import { t } from "../../shell/text";
import { focusBoard } from "./ghost";

interface Props {
  /** Its label is the message `edit-<id>`. */
  id: string;
  icon: LucideIcon;
  run(): void;
  /** Whether the message `edit-<id>-name` says in full what the label abbreviates. */
  named?: boolean;
  title?: string;
  pressed?: boolean | undefined;
  disabled?: boolean;
  primary?: boolean;
}

/** A button of the edit bar. A click hands the keys back to the board. */
export function Action({ id, icon: Icon, run, named, title, pressed, disabled, primary }: Props) {
  const name = named ? t(`edit-${id}-name`) : undefined;
  return (
    <button
      type="button"
      class={`button ${primary ? "primary" : "quiet"}`}
      title={title ?? name}
      aria-label={name}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={({ detail: clicks }) => {
        run();
        if (clicks > 0) focusBoard();
      }}
    >
      <Icon size={20} aria-hidden />
      <span>{t(`edit-${id}`)}</span>
    </button>
  );
}
