import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { Dialog } from "../../../shell/Dialog.tsx";
import { Empty } from "../../../shell/Empty.tsx";
import { Pick, Select } from "../../../shell/fields.tsx";
import { matches, slug } from "../../../shell/format.ts";
import { Icon } from "../../../shell/Icon.tsx";
import type { Path } from "../../../shell/paths.ts";
import { Portrait, TOKENS } from "../../art/mod.ts";
import type { Term } from "../asking.ts";
import { useDraft } from "./drafting.ts";
import { placesNaming } from "./following.ts";
import { choicesOf, type Schema } from "./schema.ts";
import { focusAdder } from "./seeking.ts";
import { termsFor } from "./terms.ts";
import { inWords } from "./words.ts";

export interface Props {
  schema: Schema;
  path: Path;
  label: string;
  needed?: boolean;
  invalid?: boolean;
}

/** What is typed stays as it is typed, for as long as it means the value that is held. */
export function Figure({ schema, path, label, invalid }: Props) {
  const { get, set } = useDraft(), typed = useSignal(""), value = get(path), inList = typeof path.at(-1) === "number";
  const read = (text: string) => text ? Number(text) : inList ? 0 : undefined;
  const isBeingTyped = typed.value || document.activeElement?.ariaLabel === label;
  return (
    <input
      type="number"
      aria-label={label}
      aria-invalid={invalid}
      step={schema.type === "integer" ? 1 : "any"}
      min={schema.minimum}
      max={schema.maximum}
      placeholder={String(schema.default ?? "")}
      value={isBeingTyped && read(typed.value) === value ? typed.value : String(value ?? "")}
      onInput={({ currentTarget }) => (typed.value = currentTarget.value, set(path, read(currentTarget.value)))}
    />
  );
}

export function Spot({ schema, path, label }: Props) {
  const size = path.at(-1) === "size";
  return (
    <span class="spot">
      {(size ? ["width", "depth"] : ["east", "north"]).map((axis, index) => (
        <Figure key={axis} schema={schema.items!} path={[...path, index]} label={`${label}, ${axis}`} />
      ))}
    </span>
  );
}

const LONG = ["story", "briefing", "goal", "notes", "advice"];

/** A name that others refer to changes only once it is typed in full, so that they can follow it. */
export function Text({ schema, path, label, needed, invalid }: Props) {
  const draft = useDraft(),
    list = useId(),
    typed = useSignal<string | null>(null),
    value = String(draft.get(path) ?? "");
  const words = schema.anyOf?.flatMap((each) => choicesOf(each) ?? []) ??
    termsFor(draft, schema, path)?.map(({ id }) => id);
  const whole = path.at(-1) === "id" || placesNaming(draft.kit, draft.work.data, path).length > 0;
  function take({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) {
    const text = currentTarget.value, number = schema.anyOf && text && String(Number(text)) === text;
    typed.value = null;
    if (whole && needed && !slug(text)) return;
    draft.set(path, number ? Number(text) : text || (needed ? "" : undefined));
  }
  const shared = {
    "aria-label": label,
    "aria-invalid": invalid,
    placeholder: String(schema.default ?? ""),
    maxLength: schema.maxLength,
  };
  if (path.slice(-2).some((each) => LONG.includes(String(each)))) {
    return <textarea {...shared} rows={Math.min(8, 2 + Math.floor(value.length / 45))} value={value} onInput={take} />;
  }
  return (
    <>
      {whole
        ? (
          <input
            type="text"
            {...shared}
            value={typed.value ?? value}
            onInput={({ currentTarget }) => typed.value = currentTarget.value}
            onChange={take}
          />
        )
        : <input type="text" autocomplete="off" {...shared} list={words && list} value={value} onInput={take} />}
      {words && <datalist id={list}>{words.map((each) => <option key={each} value={each} />)}</datalist>}
    </>
  );
}

const among = (terms: Term[], value: unknown) => terms.find(({ id }) => slug(id) === slug(String(value)));

export function OneOf({ schema, path, label, needed, invalid, terms }: Props & { terms: Term[] }) {
  const { get, set } = useDraft(), value = get(path) ?? schema.default ?? "", known = among(terms, value);
  const options = terms.map(({ id, name }) => [id, name]), mayBeNone = !needed && schema.default === undefined;
  if (value && !known) options.unshift([String(value), String(value)]);
  if (mayBeNone || !value) options.unshift(["", terms.length ? "None" : "There are none yet"]);
  return (
    <Select
      label={label}
      class={invalid ? "invalid" : undefined}
      value={known?.id ?? String(value)}
      options={options}
      onChange={(to) => set(path, to || undefined)}
    />
  );
}

/** A list of names, each with its number if it takes one. Without `terms`, any word will do. */
export function Names({ schema, path, label, terms }: Props & { terms?: Term[] }) {
  const { get, set, change } = useDraft(), given = get(path) ?? schema.default ?? [];
  const values: unknown[] = Array.isArray(given) ? given : [given];
  const parts = values.map((each) => {
    const [, name, rating] = String(each).match(/^(.*?)(?:\s*\((\d*\+?)"?\))?$/s)!;
    return { each: String(each), term: terms && (among(terms, each) ?? among(terms, name)), rating };
  });
  const left = terms?.filter((each) => !parts.some(({ term }) => term === each));
  function add(text: string) {
    const rated = terms && among(terms, text)?.rated;
    const entry = schema.items?.type === "integer" ? Number(text) : rated ? `${text} (1)` : text;
    // What was only the default gives way.
    change([[path, get(path) ? [...values, entry] : [entry]]]);
  }
  function addTyped(input: HTMLInputElement) {
    if (input.value.trim()) add(input.value.trim());
    input.value = "";
  }
  function remove(index: number, event: Event) {
    focusAdder(event);
    change([[path, values.length > 1 ? values.toSpliced(index, 1) : undefined]]);
  }
  return (
    <div class="several">
      {parts.map(({ each, term, rating }, index) => (
        <div key={index} class={term?.about ? "term explained" : "term"}>
          <b>{term && (rating !== undefined || !term.rated) ? term.name : each}</b>
          {term && rating !== undefined && (
            <input
              type="text"
              inputMode="numeric"
              aria-label={`${term.name}, number`}
              value={rating}
              onInput={({ currentTarget: { value } }) =>
                set([...path, index], `${term.id} (${value.replace(/[^\d]/g, "")})`)}
            />
          )}
          <button
            type="button"
            aria-label={`Remove ${term?.name ?? each}`}
            onClick={(event) => remove(index, event)}
          >
            <Icon name="close" />
          </button>
          {term?.about && <small class="quiet">{term.about}</small>}
        </div>
      ))}
      {!left && (
        <input
          type="text"
          class="adds"
          aria-label={`Add to ${label}`}
          placeholder="Add…"
          onBlur={(event) => addTyped(event.currentTarget)}
          onKeyDown={(event) => event.key === "Enter" && addTyped(event.currentTarget)}
        />
      )}
      {left && (left.length > 0 || !parts.length) && (
        <Pick class="adds" label={`Add to ${label}`} says={left.length ? "Add…" : "There are none"} onPick={add}>
          {left.map(({ id, name, about }) => <option key={id} value={id} title={about}>{name}</option>)}
        </Pick>
      )}
    </div>
  );
}

export function Token({ schema, path, label }: Props) {
  const { get, set } = useDraft(), search = useSignal<string | null>(null);
  const token = String(get(path) ?? schema.default ?? "generic");
  const found = TOKENS.filter((each) => matches(each, search.value ?? ""));
  return (
    <>
      <button type="button" class="token" aria-label={`${label}: ${inWords(token)}`} onClick={() => search.value = ""}>
        <Portrait token={token} /> {inWords(token)}
      </button>
      {search.value !== null && (
        <Dialog title="Choose a token" onClose={() => search.value = null}>
          <input
            type="search"
            aria-label="Search the tokens"
            placeholder="Search"
            onInput={(event) => search.value = event.currentTarget.value}
          />
          {!found.length && <Empty says="No token has that name. Try fewer letters." />}
          <div class="tokens">
            {found.map((each) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === token}
                onClick={() => (set(path, each), search.value = null)}
              >
                <Portrait token={each} /> {inWords(each)}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
