import { t } from "../../shell/text";
import { KeyList } from "../../ui/KeyList";
import { Dialog } from "../../ui/Panel";
import { KEYS, listingKeys } from "../keys";
import { EDIT_KEYS } from "./keys";

function close() {
  listingKeys.value = false;
}

export function KeysDialog() {
  return (
    <Dialog title={t("keys")} onClose={close}>
      <div class="life-keys">
        <KeyList title={t("keys-playing")} table={KEYS} />
        <KeyList title={t("keys-editing")} table={EDIT_KEYS} />
      </div>
    </Dialog>
  );
}
