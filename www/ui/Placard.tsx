import type { ComponentChildren } from "preact";
import { t } from "../shell/text";
import { Button } from "./Button";
import logo from "./logo.svg";

interface Props {
  children: string;
  busy?: boolean;
  /** Offers to reload the page. */
  reload?: boolean;
  actions?: ComponentChildren;
}

/** A message that stands in for a whole exhibit. */
export function Placard({ children, busy, reload, actions }: Props) {
  return (
    <div class={busy ? "placard busy" : "placard"} role={busy ? undefined : "alert"}>
      <img src={logo} alt="" width={56} height={56} />
      <p>{children}</p>
      <div class="row">
        {reload && <Button kind="primary" label={t("reload")} onClick={() => location.reload()} />}
        {actions}
      </div>
    </div>
  );
}
