import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import "./fields.css";
import type { Chance } from "../shell/api.ts";
import { capital, percent } from "../shell/format.ts";
import { toggled } from "../shell/lists.ts";

export const Percent = ({ chance }: { chance: Chance }) => <b title={`Exactly ${chance.exact}`}>{percent(chance)}</b>;

interface Field<T> {
  label: ComponentChildren;
  value: T;
  onChange: (value: T) => void;
}

export function Check({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="rp-check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} /> {label}
    </label>
  );
}

/** It keeps what was typed, so a number is never replaced under the fingers. The server says if it will not do. */
export function Amount({ label, value, onChange, low = 0 }: Field<number> & { low?: number }) {
  return (
    <label class="rp-field short">
      <span>{label}</span>
      <input
        type="number"
        inputMode="decimal"
        step="any"
        min={low}
        required
        defaultValue={String(value)}
        onInput={({ currentTarget: { valueAsNumber } }) => Number.isNaN(valueAsNumber) || onChange(valueAsNumber)}
      />
    </label>
  );
}

export function Words({ label, value, onChange, most = 60, hint }: Field<string> & { most?: number; hint?: string }) {
  const shared = {
    value,
    maxLength: most,
    placeholder: hint,
    onInput: (event: Event) => onChange((event.currentTarget as HTMLInputElement).value),
  };
  return (
    <label class="rp-field">
      <span>{label}</span>
      {most > 200 ? <textarea rows={5} {...shared} /> : <input type="text" {...shared} />}
    </label>
  );
}

/** Each option is an id and its label, or a name that is both. */
export function Choose({ label, value, onChange, options }: Field<string> & { options: (string | string[])[] }) {
  return (
    <label class="rp-field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((each) => typeof each === "string" ? [each, capital(each)] : each)
          .map(([id, text]) => <option key={id} value={id}>{text}</option>)}
      </select>
    </label>
  );
}

export function Several(
  { label, value, onChange, among }: Field<string[]> & { among: { id: string; name: string }[] },
) {
  return (
    <fieldset class="rp-several">
      <legend>{label}</legend>
      {among.map(({ id, name }) => (
        <Check
          key={id}
          label={name}
          value={value.includes(id)}
          onChange={() => onChange(toggled(value, id))}
        />
      ))}
    </fieldset>
  );
}

/** A form's values, and a way to bind a field to one of them. */
export function useFields<T extends object>(initial: T) {
  const values = useSignal(initial);
  const bind = <K extends keyof T>(name: K) => ({
    value: values.value[name],
    onChange: (to: T[K]) => void (values.value = { ...values.peek(), [name]: to }),
  });
  return [values.value, bind] as const;
}
