import { useSignal } from "@preact/signals";
import { useId, useMemo } from "preact/hooks";
import type { Schemas } from "../api.ts";
import { matches } from "../format.ts";
import { IconButton } from "../Icon.tsx";
import { toggled } from "../lists.ts";

type Blank = Schemas["Blank"];

/** More choices than this get a search box. */
const MOST_UNSEARCHED = 15;

interface Props<Value = unknown> {
  blank: Blank;
  value: Value;
  onChange: (value: Value) => void;
}

export function BlankField({ onPoint, ...props }: Props & { onPoint: () => void }) {
  const { blank, value, onChange } = props, { label, choices } = blank;
  switch (blank.kind) {
    case "number":
      return <NumberBlank {...props} />;
    case "flag":
      return <FlagBlank label={label} value={!!value} onChange={onChange} />;
    case "text":
      return <TextBlank label={label} value={String(value ?? "")} required onChange={onChange} />;
    case "point":
      return (
        <div class="blank" role="group" aria-label={label}>
          <span>
            {label}{" "}
            <small class="quiet">{!value ? "not picked yet" : value === blank.value ? "as it is" : "✓ picked"}</small>
          </span>
          <button type="button" onClick={onPoint}>Pick on the board</button>
        </div>
      );
    case "picks":
      return <Ticks blank={blank} value={value as string[] ?? []} onChange={onChange} />;
    case "pick":
      if (choices.length > MOST_UNSEARCHED) {
        return <Ticks blank={blank} value={value === null ? [] : [String(value)]} onChange={([id]) => onChange(id)} />;
      }
      return <Select {...props} />;
  }
}

export function FlagBlank({ label, value, onChange }: { label: string } & Omit<Props<boolean>, "blank">) {
  return (
    <label class="blank flag">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} /> <span>{label}</span>
    </label>
  );
}

interface TextProps {
  label: string;
  value: string;
  placeholder?: string;
  required?: boolean;
  maxLength?: number;
  onChange: (value: string) => void;
}

export function TextBlank({ label, onChange, ...rest }: TextProps) {
  return (
    <label class="blank">
      <span>{label}</span>
      <input type="text" autocomplete="off" {...rest} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

function NumberBlank({ blank: { label, low, high }, value, onChange }: Props) {
  const id = useId(), step = (by: number) => onChange(Math.min(high, Math.max(low, (Number(value) || 0) + by)));
  return (
    <div class="blank">
      <span>
        <label for={id}>{label}</label> <small class="quiet">{low} to {high}</small>
      </span>
      <span class="stepper">
        <IconButton name="minus" label={`Lower ${label}`} onClick={() => step(-1)} />
        <input
          id={id}
          type="number"
          required
          min={low}
          max={high}
          value={value as number ?? ""}
          onInput={({ currentTarget }) => onChange(currentTarget.value && currentTarget.valueAsNumber)}
        />
        <IconButton name="plus" label={`Raise ${label}`} onClick={() => step(1)} />
      </span>
    </div>
  );
}

function Select({ blank: { label, choices }, value, onChange }: Props) {
  const id = useId(), at = choices.findIndex((each) => each.id === value);
  return (
    <div class="blank">
      <label for={id}>{label}</label>
      <select id={id} value={at} onChange={(event) => onChange(choices[Number(event.currentTarget.value)].id)}>
        {at < 0 && <option value={-1} disabled>Choose…</option>}
        {choices.map((each, index) => <option key={each.id} value={index}>{each.label}</option>)}
      </select>
    </div>
  );
}

/** Boxes to tick, or for a single pick, radio buttons. Those that were ticked to begin with come first. */
function Ticks({ blank: { label, choices, kind }, value, onChange }: Props<string[]>) {
  const query = useSignal(""), name = useId(), several = kind === "picks";
  const first = useMemo(() => value, []), rank = (id: string) => Number(!first.includes(id));
  const found = choices.filter((each) => matches(each.label, query.value)).sort((a, b) => rank(a.id) - rank(b.id));
  const toggle = (id: string) => onChange(several ? toggled(value, id) : [id]);
  const ticked = choices.filter(({ id }) => value.includes(id)).map((each) => each.label).join(", ");
  return (
    <fieldset class="ticks">
      <legend>{label}</legend>
      {choices.length > MOST_UNSEARCHED && (
        <>
          <p class="quiet small">{ticked || "None chosen"}</p>
          <input
            type="search"
            aria-label={`Search: ${label}`}
            placeholder="Search"
            value={query.value}
            onInput={(event) => query.value = event.currentTarget.value}
            onKeyDown={(event) =>
              event.key === "Enter" && (event.preventDefault(), found.length === 1 && toggle(found[0].id))}
          />
        </>
      )}
      <div>
        {found.map(({ id, label }) => (
          <label key={id}>
            <input
              type={several ? "checkbox" : "radio"}
              name={name}
              checked={value.includes(id)}
              onChange={() => toggle(id)}
            />
            {label}
          </label>
        ))}
        {!found.length && <p class="quiet">Nothing matches. Try fewer words.</p>}
      </div>
    </fieldset>
  );
}
