import type { LucideIcon } from "lucide-preact";
import type { ComponentProps } from "preact";

type Props = Pick<
  ComponentProps<"button">,
  "onClick" | "disabled" | "title" | "aria-pressed" | "aria-expanded" | "aria-keyshortcuts"
> & {
  label: string;
  icon?: LucideIcon;
  /** Shows the label only as a tooltip. */
  iconOnly?: boolean;
  kind?: "primary" | "plain" | "quiet";
  type?: "button" | "submit";
};

export function Button({ label, icon: Icon, iconOnly, kind = "plain", type, ...rest }: Props) {
  return (
    <button
      type={type ?? "button"}
      class={`button ${kind}`}
      title={iconOnly ? label : undefined}
      aria-label={iconOnly ? label : undefined}
      {...rest}
    >
      {Icon && <Icon size={20} aria-hidden />}
      {!iconOnly && <span>{label}</span>}
    </button>
  );
}
