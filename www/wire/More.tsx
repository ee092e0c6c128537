import { Redo2 } from "lucide-preact";
import { OtherSaves } from "../shell/engine/OtherSaves";
import { t } from "../shell/text";
import { Button } from "../ui/Button";
import { KeyList } from "../ui/KeyList";
import { Panel, Section } from "../ui/Panel";
import { KEYS, redo } from "./commands";
import { host, type View } from "./engine";
import { moreIsOpen } from "./mode";

export function More({ view }: { view: View }) {
  const close = () => {
    moreIsOpen.value = false;
  };
  return (
    <Panel title={t("more")} onClose={close}>
      <Button icon={Redo2} label={t("redo")} disabled={!view.canRedo} onClick={redo} />
      <Section title={t("about")}>
        <p class="hint">{t("about-text")}</p>
      </Section>
      <Section title={t("handling")}>
        <p class="hint">{t("handling-text")}</p>
      </Section>
      <Section title={t("keys")}>
        <KeyList table={KEYS} />
      </Section>
      <OtherSaves host={host} />
    </Panel>
  );
}
