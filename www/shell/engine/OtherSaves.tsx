import { delMany, get, setMany } from "idb-keyval";
import { History, Trash2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Section } from "../../ui/Panel";
import { notify, reportStorageFailure } from "../notices";
import { addText, formatTime, t } from "../text";
import type { EngineHost } from "./host";
import type { Engine } from "./serve";
import { listSaves, store, timeKey } from "./store";
import { forkOnReload } from "./tab";

const AT_A_TIME = 8;

type Save = { key: string; time: number };

/** The way back to work done in another tab or on a link. Shows nothing if there is none. */
export function OtherSaves<E extends Engine>({ host }: { host: EngineHost<E> }) {
  const [saves, setSaves] = useState<Save[]>([]);
  const [shown, setShown] = useState(AT_A_TIME);

  async function list() {
    const all = host.inSandbox ? [] : await listSaves(host.name).catch(() => []);
    const others = all.filter(({ key }) => key !== host.saveKey);
    if (others.length > 0) await addText("share", "shell");
    setSaves(others);
  }
  async function open({ key }: Save) {
    await host.save();
    history.replaceState(null, "", `#/${host.name}`);
    forkOnReload(host.name, key);
    location.reload();
  }
  async function remove({ key, time }: Save) {
    const bytes = await get(key, store);
    await delMany([key, timeKey(key)], store);
    const entries: [string, unknown][] = [
      [key, bytes],
      [timeKey(key), time],
    ];
    const run = () => setMany(entries, store).then(list, reportStorageFailure);
    const text = t("saves-deleted", { time: formatTime(time) });
    notify({ text, actions: [{ label: t("saves-restore"), run }] });
    await list();
  }

  useEffect(() => void list(), [host]);
  if (saves.length === 0) return null;
  return (
    <Section title={t("saves")}>
      <p class="hint">{t("saves-hint")}</p>
      {saves.slice(0, shown).map((save) => {
        const time = formatTime(save.time);
        return (
          <div key={save.key} style={{ display: "grid", gridTemplateColumns: "1fr auto" }}>
            <Button
              icon={History}
              label={save.key.includes(" link ") ? t("saves-from-link", { time }) : time}
              onClick={() => open(save)}
            />
            <Button
              icon={Trash2}
              iconOnly
              kind="quiet"
              label={t("saves-delete", { time })}
              onClick={() => remove(save).catch(reportStorageFailure)}
            />
          </div>
        );
      })}
      {saves.length > shown && (
        <Button kind="quiet" label={t("saves-older")} onClick={() => setShown(shown + AT_A_TIME)} />
      )}
    </Section>
  );
}
