import type { ComponentChildren } from "preact";
import { formatNumber, t } from "../shell/text";

interface Props {
  /** The board. Its parent is a size container, so `100cqmin` is the largest square that fits. */
  children: ComponentChildren;
  /** More controls, right under the board. */
  bar?: ComponentChildren;
  /** A sentence or two. Screen readers announce each change, so keep counters out of it. */
  status: ComponentChildren;
  /** `Readout`s. */
  readouts?: ComponentChildren;
  /** A key to the board's marks or colours. */
  legend?: ComponentChildren;
  /** About seven `Button`s with icons. */
  toolbar: ComponentChildren;
  /** The open `Panel`, if any. */
  panel?: ComponentChildren;
}

export function ExhibitLayout({ children, bar, status, readouts, legend, toolbar, panel }: Props) {
  return (
    <div class="exhibit">
      <div class="stage">{children}</div>
      <div class="caption-frame">
        {bar}
        <div class="caption">
          <dl class="readouts">{readouts}</dl>
          <p id="status" class="status" role="status">
            {status}
          </p>
          <div class="legend">{legend}</div>
        </div>
      </div>
      <fieldset class="toolbar" aria-label={t("controls")}>
        {toolbar}
      </fieldset>
      {panel}
    </div>
  );
}

interface ReadoutProps {
  label: string;
  value: number | bigint | string;
  /** The `data-testid`. The unformatted value is in `data-value`. */
  id: string;
  /** Shown in place of the formatted value. */
  children?: ComponentChildren;
}

export function Readout({ label, value, id, children }: ReadoutProps) {
  return (
    <div>
      <dt>{label}</dt>
      <dd data-testid={id} data-value={String(value)}>
        {children ?? (typeof value === "string" ? value : formatNumber(value))}
      </dd>
    </div>
  );
}
