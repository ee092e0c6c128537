import { Cable, Ellipsis, SpellCheck, Triangle } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../shell/text";
import { Button } from "../ui/Button";
import { mode, moreIsOpen } from "./mode";

const MODES = [
  ["try", Cable],
  ["words", SpellCheck],
  ["proof", Triangle],
] as const;

/** The modes and More, around the buttons of the mode on show. */
export function Toolbar({ children }: { children?: ComponentChildren }) {
  return (
    <>
      {MODES.map(([name, icon]) => (
        <Button
          key={name}
          icon={icon}
          label={t(`mode-${name}`)}
          aria-pressed={mode.value === name}
          onClick={() => {
            mode.value = name;
          }}
        />
      ))}
      {children}
      <Button
        icon={Ellipsis}
        label={t("more")}
        aria-expanded={moreIsOpen.value}
        onClick={() => {
          moreIsOpen.value = !moreIsOpen.value;
        }}
      />
    </>
  );
}
