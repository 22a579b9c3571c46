import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { Dialog } from "../../../shell/Dialog.tsx";
import { capital, matches, slug } from "../../../shell/format.ts";
import { Icon } from "../../../shell/Icon.tsx";
import type { Path } from "../../../shell/paths.ts";
import { Portrait, TOKENS } from "../../art/mod.ts";
import type { Term } from "../asking.ts";
import { useDraft } from "./drafting.ts";
import { choicesOf, type Schema } from "./schema.ts";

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
  return (
    <input
      type="number"
      aria-label={label}
      aria-invalid={invalid}
      step={schema.type === "integer" ? 1 : "any"}
      min={schema.minimum}
      max={schema.maximum}
      placeholder={String(schema.default ?? "")}
      value={read(typed.value) === value && (typed.value || document.activeElement?.ariaLabel === label)
        ? typed.value
        : String(value ?? "")}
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
export function Words({ schema, path, label, needed, invalid }: Props) {
  const draft = useDraft(), list = useId(), value = String(draft.get(path) ?? "");
  const words = schema.anyOf?.flatMap((each) => choicesOf(each) ?? []) ??
    draft.terms(schema, path)?.map(({ id }) => id);
  const whole = path.at(-1) === "id" || (path.at(-1) === "name" && path[1] === "items" && path.length === 4);
  function take({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) {
    const text = currentTarget.value, number = schema.anyOf && text && String(Number(text)) === text;
    if (whole && needed && !slug(text)) return void (currentTarget.value = value);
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
        ? <input key={value} type="text" {...shared} defaultValue={value} onChange={take} />
        : <input type="text" autocomplete="off" {...shared} list={words && list} value={value} onInput={take} />}
      {words && <datalist id={list}>{words.map((each) => <option key={each} value={each} />)}</datalist>}
    </>
  );
}

const among = (terms: Term[], value: unknown) => terms.find(({ id }) => slug(id) === slug(String(value)));

export function OneOf({ schema, path, label, needed, invalid, terms }: Props & { terms: Term[] }) {
  const { get, set } = useDraft(), value = get(path) ?? schema.default ?? "", known = among(terms, value);
  return (
    <select
      aria-label={label}
      aria-invalid={invalid}
      value={known?.id ?? String(value)}
      onChange={(event) => set(path, event.currentTarget.value || undefined)}
    >
      {((!needed && schema.default === undefined) || !value) && (
        <option value="">{terms.length ? "None" : "There are none yet"}</option>
      )}
      {value && !known && <option>{String(value)}</option>}
      {terms.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
    </select>
  );
}

/** A list of names, each with its number if it takes one. Without `terms`, any word will do. */
export function Several({ schema, path, label, terms }: Props & { terms?: Term[] }) {
  const { get, set, change } = useDraft(), given = get(path) ?? schema.default ?? [];
  const values: unknown[] = Array.isArray(given) ? given : [given];
  const parts = values.map((each) => {
    const [, name, rating] = String(each).match(/^(.*?)(?:\s*\((\d*\+?)"?\))?$/s)!;
    return { each: String(each), term: terms && (among(terms, each) ?? among(terms, name)), rating };
  });
  const left = terms?.filter((each) => !parts.some(({ term }) => term === each));
  function add(input: HTMLInputElement | HTMLSelectElement) {
    const text = input.value.trim(), rated = terms && among(terms, text)?.rated;
    input.value = "";
    if (text) {
      // What was only the default gives way.
      change([[path, [
        ...get(path) ? values : [],
        schema.items?.type === "integer" ? Number(text) : rated ? `${text} (1)` : text,
      ]]]);
    }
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
            onClick={() => change([[path, values.length > 1 ? values.toSpliced(index, 1) : undefined]])}
          >
            <Icon name="close" />
          </button>
          {term?.about && <small class="quiet">{term.about}</small>}
        </div>
      ))}
      {!left && (
        <input
          type="text"
          aria-label={`Add to ${label}`}
          placeholder="Add…"
          onBlur={(event) => add(event.currentTarget)}
          onKeyDown={(event) => event.key === "Enter" && add(event.currentTarget)}
        />
      )}
      {left && (left.length > 0 || !parts.length) && (
        <select
          aria-label={`Add to ${label}`}
          value=""
          onChange={(event) => add(event.currentTarget)}
        >
          <option value="">{left.length ? "Add…" : "There are none"}</option>
          {left.map(({ id, name, about }) => <option key={id} value={id} title={about}>{name}</option>)}
        </select>
      )}
    </div>
  );
}

export function Token({ schema, path, label }: Props) {
  const { get, set } = useDraft(), search = useSignal<string | null>(null);
  const token = String(get(path) ?? schema.default ?? "generic"),
    named = (id: string) => capital(id.replaceAll("-", " "));
  return (
    <>
      <button type="button" class="token" aria-label={`${label}: ${named(token)}`} onClick={() => search.value = ""}>
        <Portrait token={token} /> {named(token)}
      </button>
      {search.value !== null && (
        <Dialog title="Choose a token" onClose={() => search.value = null}>
          <input
            type="search"
            aria-label="Search the tokens"
            placeholder="Search"
            onInput={(event) => search.value = event.currentTarget.value}
          />
          <div class="tokens">
            {TOKENS.filter((each) => matches(each, search.value!)).map((each) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === token}
                onClick={() => (set(path, each), search.value = null)}
              >
                <Portrait token={each} /> {named(each)}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
