import "./text-area.css";

interface Props {
  label: string;
  value: string;
  onChange(value: string): void;
  rows: number;
  autofocus?: boolean;
}

/** Several lines in a fixed-width face, never wrapped, so that typed rows line up. */
export function TextArea({ label, value, onChange, rows, autofocus = false }: Props) {
  return (
    <label class="field text-area">
      {label}
      <textarea
        {...{ value, rows, autofocus }}
        wrap="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
