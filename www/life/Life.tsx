import { Hosted } from "../shell/engine/Hosted";
import { EngineHost } from "../shell/engine/host";
import { t } from "../shell/text";
import { ExhibitLayout } from "../ui/ExhibitLayout";
import type { LifeEngine } from "./worker";
import LifeWorker from "./worker?worker";

const host = new EngineHost<LifeEngine>("life", LifeWorker);

export default function Life() {
  return (
    <Hosted host={host}>
      <ExhibitLayout status={t("exhibit-life")} toolbar={null}>
        <canvas />
      </ExhibitLayout>
    </Hosted>
  );
}
