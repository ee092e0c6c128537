// Labelled form controls. Each is a real HTML control, and shows the value it is given.

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Field<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

/** Ties a field to a signal: `<Switch label="…" {...bound(setting)} />`. */
export const bound = <Value,>(signal: Signal<Value>) => ({
  value: signal.value,
  onChange(value: Value) {
    signal.value = value;
  },
});

interface Options<Value> extends Field<Value> {
  options: { value: Value; label: string }[];
}

/** A few alternatives, side by side. */
export function Choice<Value extends string | number>(props: Options<Value>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class="choice">
        {props.options.map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select({ label, value, options, onChange }: Options<string>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="switch">
      {label}
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface SliderProps extends Field<number> {
  min: number;
  max: number;
  /** The value in words. */
  text: string;
}

export function Slider({ label, value, min, max, text, onChange }: SliderProps) {
  const id = useId();
  return (
    <div class="field slider">
      <label for={id}>{label}</label>
      <span aria-hidden>{text}</span>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        value={value}
        aria-valuetext={text}
        style={{ "--filled": `${(100 * (value - min)) / (max - min)}%` }}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** Holds what was typed, as typed: the owner reads it when its form is submitted. */
export function TextField({
  label,
  value,
  onChange,
  numeric,
  autofocus = false,
}: Field<string> & { numeric?: boolean; autofocus?: boolean }) {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        value={value}
        inputMode={numeric ? "numeric" : "text"}
        autofocus={autofocus}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** A row of fields and their submit button, which Enter presses too. */
export function Form({ onSubmit, children }: { onSubmit(): void; children: ComponentChildren }) {
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
