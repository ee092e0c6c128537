import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Placard } from "../../ui/Placard";
import { visit } from "../routes";
import { sandboxed } from "../sandbox";
import { t } from "../text";
import type { EngineHost } from "./host";
import { openHost } from "./open-host";
import type { Engine } from "./serve";

interface Props<E extends Engine> {
  host: EngineHost<E>;
  children: ComponentChildren;
}

/** Keeps an exhibit's worker alive while it is on show. The children appear once it has a status. */
export function Hosted<E extends Engine>({ host, children }: Props<E>) {
  const sandbox = sandboxed.value;
  openHost.current = host;
  const link = visit.value;
  useEffect(() => host.open(sandbox, link?.saves), [host, sandbox, link]);
  const ready = useComputed(() => host.status.value !== undefined);
  if (link?.problem.value) return <link.Problem />;
  if (host.broken.value) {
    const afresh = <Button label={t("start-afresh")} onClick={() => host.startAfresh()} />;
    return (
      <Placard reload actions={afresh}>
        {t("engine-broken")}
      </Placard>
    );
  }
  return ready.value ? children : <Placard busy>{t("loading")}</Placard>;
}
