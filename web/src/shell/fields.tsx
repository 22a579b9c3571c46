import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import "./fields.css";
import { capital } from "./format.ts";
import { toggled } from "./lists.ts";

interface Field<T> {
  label: ComponentChildren;
  value: T;
  onChange: (value: T) => void;
}

export function Check({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="tick-box">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} /> {label}
    </label>
  );
}

/** It keeps what was typed, so a number is never replaced under the fingers. The server says if it will not do. */
export function Amount({ label, value, onChange, low = 0 }: Field<number> & { low?: number }) {
  return (
    <label class="labelled short">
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
    <label class="labelled">
      <span>{label}</span>
      {most > 200 ? <textarea rows={5} {...shared} /> : <input type="text" {...shared} />}
    </label>
  );
}

/** An id and its words, or a name that is both. */
export type Option = string | readonly string[];

const optionsOf = (options: readonly Option[]) =>
  options.map((each) => typeof each === "string" ? [each, capital(each)] : each)
    .map(([id, text]) => <option key={id} value={id}>{text}</option>);

type Listed = { options: readonly Option[]; class?: string };

/** One choice from a list, where something else on the page shows what it is for. */
export function Select(
  { label, value, onChange, options, ...rest }: Omit<Field<string>, "label"> & Listed & { label?: string },
) {
  return (
    <select
      class={rest.class}
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {optionsOf(options)}
    </select>
  );
}

/** One choice from a list, under its label. */
export function Choose({ label, value, onChange, options }: Field<string> & Listed) {
  return (
    <label class="labelled">
      <span>{label}</span>
      <Select value={value} onChange={onChange} options={options} />
    </label>
  );
}

interface PickProps extends Partial<Listed> {
  label: string;
  /** What it shows, if that is not its label. */
  says?: string;
  onPick(id: string): void;
  /** Options in groups. */
  children?: ComponentChildren;
}

/** A list whose choice is acted on at once, and not kept. */
export function Pick({ label, says = `${label}…`, options = [], onPick, children, ...rest }: PickProps) {
  // On a closed list, an arrow or a letter would act on the first option that it met.
  function open(event: KeyboardEvent) {
    const list = event.currentTarget as HTMLSelectElement;
    const picks = /^(Arrow.+|Page.+|Home|End|\S)$/.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (!picks || !list.showPicker) return;
    event.preventDefault();
    list.showPicker();
  }
  function pick(list: HTMLSelectElement) {
    const id = list.value;
    list.value = "";
    onPick(id);
  }
  return (
    <select
      class={rest.class}
      aria-label={label}
      value=""
      onKeyDown={open}
      onChange={(event) => pick(event.currentTarget)}
    >
      <option value="" disabled>{says}</option>
      {optionsOf(options)}
      {children}
    </select>
  );
}

export function Several(
  { label, value, onChange, among }: Field<string[]> & { among: { id: string; name: string }[] },
) {
  return (
    <fieldset class="tick-group">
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
