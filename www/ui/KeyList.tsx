import "./key-list.css";
import type { KeyTable } from "../shell/keys";
import { t } from "../shell/text";

export function KeyList({ table }: { table: KeyTable }) {
  const entries = Object.keys(table).flatMap((name) => [
    <dt key={name}>
      <kbd>{t(`keys-${name}`)}</kbd>
    </dt>,
    <dd key={`${name}-does`}>{t(`keys-${name}-does`)}</dd>,
  ]);
  return <dl class="key-list">{entries}</dl>;
}
