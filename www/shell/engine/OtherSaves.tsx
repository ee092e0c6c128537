import { History } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Section } from "../../ui/Panel";
import { formatTime, t } from "../text";
import type { EngineHost } from "./host";
import type { Engine } from "./serve";

/** The way back to work that was done in another tab. Shows nothing if there is none. */
export function OtherSaves<E extends Engine>({ host }: { host: EngineHost<E> }) {
  const [saves, setSaves] = useState<{ key: string; time: number }[]>([]);
  useEffect(() => void host.otherSaves().then(setSaves), [host]);
  if (saves.length === 0) return null;
  return (
    <Section title={t("other-saves")}>
      <p class="hint">{t("other-saves-hint")}</p>
      {saves.map(({ key, time }) => (
        <Button
          key={key}
          icon={History}
          label={formatTime(time)}
          onClick={() => host.switchTo(key)}
        />
      ))}
    </Section>
  );
}
