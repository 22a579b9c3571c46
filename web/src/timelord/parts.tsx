import type { ComponentChildren } from "preact";
import "./parts.css";
import { toggled } from "../shell/lists.ts";
import type { Chance } from "../shell/api.ts";
import { capital, classes, percent } from "../shell/format.ts";
import type { Table } from "./table.ts";
import type { Character, Of, Offer } from "./types.ts";

export const Percent = ({ chance }: { chance: Chance }) => <b title={`Exactly ${chance.exact}`}>{percent(chance)}</b>;

export function OddsList({ odds }: { odds: Of<"Odds">[] }) {
  return !odds.length ? null : (
    <ul class="tl-odds">
      {odds.map(({ of, chance }) => (
        <li key={of}>
          <Percent chance={chance} /> to {of}
        </li>
      ))}
    </ul>
  );
}

export function OfferButton({ table, offer, onDone }: { table: Table; offer: Offer; onDone?: () => void }) {
  return (
    <button type="button" disabled={!!offer.refusal} onClick={() => (table.play(offer.move), onDone?.())}>
      {offer.label} {offer.chance && <Percent chance={offer.chance} />}
    </button>
  );
}

/** Wounds in words, and as a track from unhurt to dead where the limits are known. */
export function Health({ character }: { character: Character }) {
  const { wounds, light, most, health } = character;
  const words = `${capital(health)}${
    wounds && health !== "dead" ? `, ${wounds}${most === null ? "" : `\u00a0of\u00a0${most}`}` : ""
  }`;
  return (
    <span class={classes("tl-health", !!wounds && "hurt")}>
      {most !== null && light !== null && most <= 24 && (
        <span class="tl-track" aria-hidden="true">
          {Array.from(
            { length: most },
            (_, index) => <i key={index} class={classes(index >= light && "serious", index < wounds && "taken")} />,
          )}
        </span>
      )}
      {words}
    </span>
  );
}

export function Badges({ character }: { character: Character }) {
  return (
    <>
      {character.conditions.filter(({ label }) => label !== "Dead").map(({ label, detail, harmful }) => (
        <span key={label} class={classes("tl-badge", harmful && "harmful")} title={detail}>{label}</span>
      ))}
    </>
  );
}

interface Field<T> {
  label: ComponentChildren;
  value: T;
  onChange: (value: T) => void;
}

export function Check({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="tl-check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} /> {label}
    </label>
  );
}

/** It keeps what was typed, so a number is never replaced under the fingers. The server says if it will not do. */
export function Amount({ label, value, onChange, low = 0 }: Field<number> & { low?: number }) {
  return (
    <label class="tl-field short">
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
    <label class="tl-field">
      <span>{label}</span>
      {most > 200 ? <textarea rows={5} {...shared} /> : <input type="text" {...shared} />}
    </label>
  );
}

/** Each option is an id and its label, or a name that is both. */
export function Choose({ label, value, onChange, options }: Field<string> & { options: (string | string[])[] }) {
  return (
    <label class="tl-field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((each) => typeof each === "string" ? [each, capital(each)] : each)
          .map(([id, text]) => <option key={id} value={id}>{text}</option>)}
      </select>
    </label>
  );
}

export function Several({ label, value, onChange, among }: Field<string[]> & { among: Character[] }) {
  return (
    <fieldset class="tl-several">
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

export const living = (table: Table) =>
  table.view.value.characters.filter(({ here, health }) => here && health !== "dead");
