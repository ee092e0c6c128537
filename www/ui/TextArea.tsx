import "./text-area.css";

interface Props {
  label: string;
  value: string;
  onChange(value: string): void;
  rows: number;
}

/** Several lines in a fixed-width face, never wrapped, so that typed rows line up. */
export function TextArea({ label, value, onChange, rows }: Props) {
  return (
    <label class="field text-area">
      {label}
      <textarea
        {...{ value, rows }}
        wrap="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
