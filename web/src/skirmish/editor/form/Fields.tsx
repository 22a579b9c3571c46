import type { ComponentChildren } from "preact";
import { useMemo, useReducer } from "preact/hooks";
import "./form.css";
import type { Json } from "../../../shell/api.ts";
import { Check, Pick, Select } from "../../../shell/fields.tsx";
import { capital, classes } from "../../../shell/format.ts";
import { Icon, IconButton } from "../../../shell/Icon.tsx";
import { isTable, type Path } from "../../../shell/paths.ts";
import { Segments } from "../../../shell/Segments.tsx";
import { useDraft, useSnags } from "./drafting.ts";
import { nameOf } from "./entries.ts";
import { Folded, Snags } from "./Folded.tsx";
import { Figure, Names, OneOf, type Props, Spot, Text, Token } from "./inputs.tsx";
import { isSpot, isVerb, itemsOf, resolved, type Schema, verbs } from "./schema.ts";
import { focusAdder, useSought } from "./seeking.ts";
import { termsFor } from "./terms.ts";
import { nounFor, USUAL, VERBS } from "./words.ts";

const IDS = ["id", "rule"];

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
  const needed = schema.required ?? [];
  const always = only ?? [...needed, ...usual ?? USUAL[schema.def!] ?? []].filter((key) => key !== "id");
  const written = Object.keys(value).filter((key) => value[key] !== undefined);
  const hidden = useSnags([...path, "id"]).length ? ["rule"] : IDS;
  // Once on show a field stays, or it would vanish when it is emptied to be typed in.
  const asked = useMemo(() => new Set<string>(), [path.join()]), [, redraw] = useReducer<object, void>(() => ({}), {});
  for (const key of written) if (!hidden.includes(key)) asked.add(key);
  const keys = only ?? Object.keys(fields).filter((key) => !but.includes(key));
  const shown = keys.filter((key) => always.includes(key) || asked.has(key));
  const spare = keys.filter((key) => !shown.includes(key)).sort((a, b) =>
    Number(IDS.includes(a)) - Number(IDS.includes(b))
  );
  const strays = only ? [] : written.filter((key) => !Object.hasOwn(fields, key));
  function ask(key: string) {
    const at = [...path, key];
    asked.add(key);
    if (value[key] === undefined) draft.change([[at, draft.blank(fields[key], at)]]);
    draft.seek(at);
    redraw();
  }
  function drop(key: string, event: Event) {
    focusAdder(event);
    asked.delete(key);
    draft.set([...path, key], undefined);
  }
  return (
    <div class="fields">
      {shown.map((key) => (
        <Field
          key={key}
          schema={resolved(draft.root, fields[key])}
          path={[...path, key]}
          label={fields[key].title!}
          needed={needed.includes(key)}
          onDrop={always.includes(key) || needed.includes(key) ? undefined : (event) => drop(key, event)}
        />
      ))}
      {strays.map((key) => (
        <button key={key} type="button" onClick={(event) => drop(key, event)}>Remove the unknown key “{key}”</button>
      ))}
      {spare.length > 0 && (
        <Pick
          class="more adds"
          label="More settings"
          options={spare.map((key) => [key, fields[key].title!])}
          onPick={ask}
        />
      )}
    </div>
  );
}

function Field({ onDrop, ...props }: Props & { onDrop?: (event: Event) => void }) {
  const draft = useDraft(), { schema, path, label } = props, item = schema.items && itemsOf(draft.root, schema);
  const nested = !!schema.properties || (!!item && (!!item.properties || isVerb(item)));
  const invalid = useSnags(path, true).length > 0, part = useSought(path);
  const small = ["integer", "number"].includes(schema.type!) || !!schema.anyOf;
  const dropping = onDrop && (
    <button type="button" class="drop" aria-label={`Remove ${label}`} title="Remove" onClick={onDrop}>
      <Icon name="close" />
    </button>
  );
  const help = schema.description && <small class="quiet">{schema.description}</small>;
  if (schema.type === "boolean") {
    return (
      <div class="field" ref={part}>
        <header>
          <Check
            label={label}
            value={!!(draft.get(path) ?? schema.default)}
            onChange={(to) => draft.change([[path, to]])}
          />
          {dropping}
        </header>
        {help}
      </div>
    );
  }
  return (
    <div
      ref={part}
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
    return short ? <Names {...props} terms={termsFor(draft, item, path)} /> : <List {...props} />;
  }
  if (schema["x-names"] === "token") return <Token {...props} />;
  if (schema.type === "integer" || schema.type === "number") return <Figure {...props} />;
  const terms = schema["x-names"] !== "weapon" && termsFor(draft, schema, path);
  return terms ? <OneOf {...props} terms={terms} /> : <Text {...props} />;
}

interface ListProps extends Omit<Props, "label"> {
  /** What each entry comes to, in words. With these, each is folded away. */
  summaries?: (string | null)[];
  first?: (path: Path) => unknown;
}

export function List({ schema, path, summaries, first }: ListProps) {
  const draft = useDraft(), item = itemsOf(draft.root, schema), found = draft.get(path);
  const entries: unknown[] = Array.isArray(found) ? found : [], next = [...path, entries.length];
  const noun = nounFor(String(path.at(-1))), ofTables = !!item.properties || isVerb(item);
  function raise(index: number) {
    draft.change([[path, entries.toSpliced(index - 1, 2, entries[index], entries[index - 1])]]);
    draft.goTo([...path, index - 1]);
  }
  function entry(value: unknown, index: number) {
    const at = [...path, index], label = `${capital(noun)} ${index + 1}`;
    const contents = (
      <>
        <Value schema={item} path={at} label={label} needed />
        <span class="ends">
          {index > 0 && ofTables && (
            <IconButton
              name="raise"
              label={`Move ${label} up`}
              title="Move up"
              onClick={() => raise(index)}
            />
          )}
          <button
            type="button"
            class="icon"
            aria-label={`Remove ${label}`}
            title="Remove"
            onClick={(event) => (focusAdder(event), draft.set(at, undefined))}
          >
            <Icon name="bin" />
          </button>
        </span>
      </>
    );
    return summaries
      ? <Folded key={index} path={at} summary={summaries[index] ?? nameOf(value) ?? `A new ${noun}`}>{contents}</Folded>
      : <Entry key={index} path={at} label={label} boxed={ofTables}>{contents}</Entry>;
  }
  return (
    <div class="entries">
      {entries.map(entry)}
      {entries.length < (schema.maxItems ?? Infinity) && (
        <button
          type="button"
          class="adding adds"
          onClick={() => draft.seek(draft.add(path, first?.(next) ?? draft.blank(item, next)))}
        >
          <Icon name="plus" /> Add {/^[aeio]/.test(noun) ? "an" : "a"} {noun}
        </button>
      )}
    </div>
  );
}

function Entry(
  { path, label, boxed, children }: { path: Path; label: string; boxed: boolean; children: ComponentChildren },
) {
  return (
    <div ref={useSought(path)} class={classes("entry", boxed && "boxed")} role="group" aria-label={label}>
      {children} {boxed && <Snags path={path} />}
    </div>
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
      <Select
        label={label}
        value={verb}
        options={[...known.keys()].map((each) => [each, VERBS[each] ?? each])}
        onChange={pick}
      />
      {kind && <Table key={verb} schema={kind} path={path} but={["do"]} />}
    </>
  );
}
