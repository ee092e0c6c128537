import { t } from "../../shell/text";
import { Dialog, Section } from "../../ui/Panel";
import { KEYS, type KeyTable, listingKeys } from "../keys";
import { EDIT_KEYS } from "./keys";

function Group({ title, table }: { title: string; table: KeyTable }) {
  return (
    <Section title={title}>
      <dl>
        {Object.keys(table).map((name) => (
          <div key={name}>
            <dt>
              <kbd>{t(`keys-${name}`)}</kbd>
            </dt>
            <dd>{t(`keys-${name}-does`)}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

function close() {
  listingKeys.value = false;
}

export function KeyList() {
  return (
    <Dialog title={t("keys")} onClose={close}>
      <p class="hint">{t("keys-hint")}</p>
      <div class="life-keys">
        <Group title={t("keys-playing")} table={KEYS} />
        <Group title={t("keys-editing")} table={EDIT_KEYS} />
      </div>
    </Dialog>
  );
}
