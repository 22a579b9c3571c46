import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import "./form.css";
import type { Json } from "../../../shell/api.ts";
import { capital, classes } from "../../../shell/format.ts";
import { Icon, IconButton } from "../../../shell/Icon.tsx";
import { isTable, type Path, startsWith } from "../../../shell/paths.ts";
import { Segments } from "../../../shell/Segments.tsx";
import { nameOf, useDraft, useSnags } from "./drafting.ts";
import { Figure, OneOf, type Props, Several, Spot, Token, Words } from "./inputs.tsx";
import { isSpot, isVerb, itemsOf, resolved, type Schema, verbs } from "./schema.ts";
import { NOUNS, USUAL, VERBS } from "./words.ts";

export function Snags({ path, within }: { path: Path; within?: boolean }) {
  return <>{useSnags(path, within).map((text) => <p key={text} class="snag">{text}</p>)}</>;
}

interface TableProps {
  schema: Schema;
  path: Path;
  /** Just these keys, all on show. */
  only?: string[];
  but?: string[];
  usual?: string[];
}

/** The fields of a table. Ids are made by the editor, so they stay out of the way until they are asked for. */
export function Table({ schema, path, only, but = [], usual }: TableProps) {
  const draft = useDraft(), found = draft.get(path), value = isTable(found) ? found : {}, fields = schema.properties!;
  const asked = useMemo(() => new Set<string>(), [path.join()]),
    redraw = useSignal(0),
    snagged = useSnags([...path, "id"]).length;
  const needed = schema.required ?? [],
    always = only ?? [...needed, ...usual ?? USUAL[schema.def!] ?? []].filter((key) => key !== "id");
  // A field that is emptied as it is typed in must not vanish.
  for (const key of Object.keys(value)) {
    if (value[key] !== undefined && (!["id", "rule"].includes(key) || (key === "id" && snagged))) asked.add(key);
  }
  const keys = only ?? Object.keys(fields).filter((key) => !but.includes(key)),
    shown = keys.filter((key) => always.includes(key) || asked.has(key));
  const strays = only
    ? []
    : Object.keys(value).filter((key) => !Object.hasOwn(fields, key) && value[key] !== undefined);
  function ask(key: string) {
    asked.add(key), redraw.value++;
    if (value[key] === undefined) draft.change([[[...path, key], draft.blank(fields[key], [...path, key])]]);
  }
  const drop = (key: string) => (asked.delete(key), redraw.value++, draft.set([...path, key], undefined));
  return (
    <div class="fields" data-drawn={redraw.value}>
      {shown.map((key) => (
        <Field
          key={key}
          schema={resolved(draft.root, fields[key])}
          path={[...path, key]}
          label={fields[key].title!}
          needed={needed.includes(key)}
          onDrop={always.includes(key) || needed.includes(key) ? undefined : () => drop(key)}
        />
      ))}
      {strays.map((key) => (
        <button key={key} type="button" onClick={() => drop(key)}>Remove the unknown key “{key}”</button>
      ))}
      {shown.length < keys.length && (
        <select
          class="more"
          aria-label="More settings"
          value=""
          onChange={({ currentTarget }) => (ask(currentTarget.value), currentTarget.value = "")}
        >
          <option value="">More settings…</option>
          {keys.filter((key) => !shown.includes(key)).map((key) => (
            <option key={key} value={key}>{fields[key].title}</option>
          ))}
        </select>
      )}
    </div>
  );
}

function Field({ onDrop, ...props }: Props & { onDrop?: () => void }) {
  const draft = useDraft(), { schema, path, label } = props, item = schema.items && itemsOf(draft.root, schema);
  const nested = !!schema.properties || (!!item && (!!item.properties || isVerb(item)));
  const invalid = useSnags(path, true).length > 0,
    small = ["integer", "number"].includes(schema.type!) || !!schema.anyOf;
  const dropping = onDrop && (
    <button type="button" class="drop" aria-label={`Remove ${label}`} title="Remove" onClick={onDrop}>
      <Icon name="close" />
    </button>
  );
  const help = schema.description && <small class="quiet">{schema.description}</small>;
  if (schema.type === "boolean") {
    const checked = !!(draft.get(path) ?? schema.default);
    return (
      <div class="field">
        <header>
          <label>
            <input type="checkbox" checked={checked} onChange={() => draft.change([[path, !checked]])} /> {label}
          </label>
          {dropping}
        </header>
        {help}
      </div>
    );
  }
  return (
    <div
      class={classes("field", nested && "nested", small && label.length < 12 && !help && "short")}
      role={nested ? "group" : undefined}
      aria-label={nested ? label : undefined}
    >
      <header>
        <span>{label}</span> {dropping}
      </header>
      <Value {...props} invalid={invalid} />
      {help}
      <Snags path={path} within={!nested} />
    </div>
  );
}

function Value(props: Props) {
  const draft = useDraft(), { schema, path } = props;
  if (schema.def === "ZoneSpec" || schema.def === "PlaceSpec") return <Zone {...props} />;
  if (schema.def === "Condition") return <Condition {...props} />;
  if (schema.properties) return <Table schema={schema} path={path} />;
  if (isVerb(schema)) return <Consequence {...props} />;
  if (isSpot(schema)) return <Spot {...props} />;
  if (schema.items) {
    const item = itemsOf(draft.root, schema),
      short = item.type === "integer" || (item.type === "string" && (item.maxLength ?? 0) < 200);
    return short ? <Several {...props} terms={draft.terms(item, path)} /> : <List {...props} />;
  }
  if (schema["x-names"] === "token") return <Token {...props} />;
  if (schema.type === "integer" || schema.type === "number") return <Figure {...props} />;
  const terms = schema["x-names"] !== "weapon" && draft.terms(schema, path);
  return terms ? <OneOf {...props} terms={terms} /> : <Words {...props} />;
}

interface ListProps extends Omit<Props, "label"> {
  /** What each entry comes to, in words. With these, each is folded away. */
  summaries?: (string | null)[];
  first?: (path: Path) => unknown;
}

export function List({ schema, path, summaries, first }: ListProps) {
  const draft = useDraft(), item = itemsOf(draft.root, schema), found = draft.get(path);
  const entries: unknown[] = Array.isArray(found) ? found : [],
    key = String(path.at(-1)),
    noun = NOUNS[key] ?? key.replace(/s$/, "");
  const raise = (index: number) =>
    draft.change([[path, entries.toSpliced(index - 1, 2, entries[index], entries[index - 1])]]);
  const next = [...path, entries.length];
  return (
    <div class="entries">
      {entries.map((entry, index) => {
        const at = [...path, index], label = `${capital(noun)} ${index + 1}`, table = !!item.properties || isVerb(item);
        const buttons = (
          <span class="ends">
            {index > 0 && table && (
              <IconButton
                name="raise"
                label={`Move ${label} up`}
                title="Move up"
                onClick={() => raise(index)}
              />
            )}
            <IconButton name="bin" label={`Remove ${label}`} title="Remove" onClick={() => draft.set(at, undefined)} />
          </span>
        );
        const value = <Value schema={item} path={at} label={label} needed />;
        return summaries
          ? (
            <Folded key={index} path={at} summary={summaries[index] ?? nameOf(entry) ?? `A new ${noun}`}>
              {value} {buttons}
            </Folded>
          )
          : (
            <div key={index} class={classes("entry", table && "boxed")} role="group" aria-label={label}>
              {value} {buttons} {table && <Snags path={at} />}
            </div>
          );
      })}
      {entries.length < (schema.maxItems ?? Infinity) && (
        <button
          type="button"
          class="adding"
          onClick={() => draft.add(path, first?.(next) ?? draft.blank(item, next))}
        >
          <Icon name="plus" /> Add {/^[aeio]/.test(noun) ? "an" : "a"} {noun}
        </button>
      )}
    </div>
  );
}

/** It opens when something in it is in focus, and draws nothing until then. */
export function Folded(
  { path, summary, children }: { path: Path; summary: ComponentChildren; children: ComponentChildren },
) {
  const focus = useDraft().focus.value, open = useSignal(false), element = useRef<HTMLDetailsElement>(null);
  const snagged = useSnags(path, true).length > 0;
  useEffect(() => {
    if (!focus || !startsWith(focus, path)) return;
    open.value = true;
    requestAnimationFrame(() => element.current?.scrollIntoView({ block: "nearest" }));
  }, [focus]);
  return (
    <details
      ref={element}
      class={classes("folding", snagged && "snagged")}
      open={open.value}
      onToggle={(event) => open.value = event.currentTarget.open}
    >
      <summary>{summary}</summary>
      {open.value && (
        <div>
          <Snags path={path} /> {children}
        </div>
      )}
    </details>
  );
}

const FORMS = { points: "A shape", from_edge: "Along edges", at: "A circle" };
const OF_FORM = { points: ["points"], from_edge: ["from_edge", "edges"], at: ["at", "radius"] };

export function Zone({ schema, path }: Omit<Props, "label">) {
  const draft = useDraft(),
    zone = (draft.get(path) ?? {}) as Json,
    [x, y] = draft.middle(),
    every = Object.values(OF_FORM).flat();
  const form = (Object.keys(FORMS) as (keyof typeof FORMS)[]).find((each) => zone[each] !== undefined) ?? "from_edge";
  function reform(to: keyof typeof FORMS) {
    const kept = Object.fromEntries(Object.entries(zone).filter(([key]) => !every.includes(key)));
    const square = [[x - 4, y - 3], [x + 4, y - 3], [x + 4, y + 3], [x - 4, y + 3]];
    const made = {
      points: { points: square },
      from_edge: { from_edge: 6, edges: ["south"] },
      at: { at: [x, y], radius: 3 },
    };
    draft.change([[path, { ...kept, ...made[to] }]]);
  }
  return (
    <>
      <Segments label="Form of the zone" options={FORMS} value={form} onChange={reform} />
      {form === "points"
        ? <Corners schema={schema} path={path} />
        : <Table schema={schema} path={path} only={OF_FORM[form]} />}
      <Table schema={schema} path={path} but={every} />
    </>
  );
}

export const Corners = ({ schema, path }: Omit<Props, "label">) => (
  <Folded path={[...path, "points"]} summary="Its corners, as numbers">
    <Table schema={schema} path={path} only={["points"]} />
  </Folded>
);

const CLOCK = ["clock", "stopped"], BOUNDS = ["at_least", "at_most"];

function Condition({ schema, path }: Props) {
  const draft = useDraft(), ofClock = draft.get([...path, "clock"]) !== undefined;
  const clock = draft.blank(schema.properties!.clock, [...path, "clock"]);
  const ofModels = Object.keys(schema.properties!).filter((key) => ![...CLOCK, ...BOUNDS].includes(key));
  return (
    <>
      <Segments
        label="It is about"
        options={{ models: "Some models", clock: "A clock" }}
        value={ofClock ? "clock" : "models"}
        onChange={(to) => draft.change([[path, to === "clock" ? { clock, at_most: 0 } : {}]])}
      />
      <Table
        key={ofClock}
        schema={schema}
        path={path}
        but={ofClock ? ofModels : CLOCK}
        usual={ofClock ? ["clock", ...BOUNDS] : ["who", "is", "in", ...BOUNDS]}
      />
    </>
  );
}

function Consequence({ schema, path, label }: Props) {
  const draft = useDraft(),
    known = verbs(draft.root, schema),
    verb = String(draft.get([...path, "do"])),
    kind = known.get(verb);
  const pick = (to: string) => draft.change([[path, { ...draft.blank(known.get(to)!, path) as Json, do: to }]]);
  return (
    <>
      <select aria-label={label} value={verb} onChange={(event) => pick(event.currentTarget.value)}>
        {[...known.keys()].map((each) => <option key={each} value={each}>{VERBS[each] ?? each}</option>)}
      </select>
      {kind && <Table key={verb} schema={kind} path={path} but={["do"]} />}
    </>
  );
}
