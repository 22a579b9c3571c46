import { useSignal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useRef } from "preact/hooks";
import { Check } from "../../shell/fields.tsx";
import { capital } from "../../shell/format.ts";
import { IconButton } from "../../shell/Icon.tsx";
import type { SheetProblem } from "../table.ts";
import type { Path } from "../../shell/paths.ts";

/** The sheet that the fields inside it edit. */
export const Editing = createContext<{
  get(path: Path): unknown;
  set(path: Path, value: unknown): void;
  problems: SheetProblem[];
}>(null!);

interface Props {
  label: string;
  path: Path;
}

/** A field's problems include those of its parts. A list's or a row's are only its `own`. */
function useCauses(path: Path, own = false): string {
  return useContext(Editing).problems
    .filter((each) =>
      path.every((step, index) => each.path[index] === step) && (!own || each.path.length === path.length)
    )
    .map(({ cause }) => cause).join(" ");
}

export function Problem({ path }: { path: Path }) {
  const causes = useCauses(path, true);
  return causes ? <p class="rp-problem">{causes}</p> : null;
}

function useField({ label, path }: Props, size: string) {
  const { get, set } = useContext(Editing), causes = useCauses(path), id = useId();
  return {
    value: get(path),
    set: (to: unknown) => set(path, to),
    marks: { id, "aria-invalid": !!causes, "aria-describedby": causes ? `${id}-why` : undefined },
    labelled: (control: ComponentChildren) => (
      <div class={`rp-blank rp-blank-${size}`}>
        <label for={id}>{label}</label>
        {control}
        {causes && <p id={`${id}-why`} class="rp-problem">{causes}</p>}
      </div>
    ),
  };
}

export function Words({ hint, ...props }: Props & { hint?: string }) {
  const { value, set, marks, labelled } = useField(props, "words");
  return labelled(
    <input
      type="text"
      autocomplete="off"
      {...marks}
      placeholder={hint}
      value={String(value ?? "")}
      onInput={(event) => set(event.currentTarget.value)}
    />,
  );
}

/** `blank` is what an empty box stands for, if it may be left so. */
export function Score({ blank, ...props }: Props & { blank?: "null" | "absent" }) {
  const { value, set, marks, labelled } = useField(props, "score");
  const empty = blank === "null" ? null : blank ? undefined : "";
  return labelled(
    <input
      type="number"
      inputMode="numeric"
      min={0}
      {...marks}
      value={String(value ?? "")}
      onInput={({ currentTarget: { value } }) => set(value ? Number(value) : empty)}
    />,
  );
}

/** With `lines`, it edits a list, one to a line. */
export function Prose({ lines, ...props }: Props & { lines?: boolean }) {
  const { value, set, marks, labelled } = useField(props, "prose");
  const text = lines ? (value as string[]).join("\n") : String(value);
  return labelled(
    <textarea
      rows={Math.min(8, Math.max(3, text.split("\n").length + 1))}
      {...marks}
      value={text}
      onInput={({ currentTarget: { value } }) => set(lines ? value.split("\n") : value)}
    />,
  );
}

/** `none` words the choice of null. */
export function OneOf({ among, none, fixed, ...props }: Props & { among: string[]; none?: string; fixed?: boolean }) {
  const { value, set, marks, labelled } = useField(props, "choice");
  return labelled(
    <select
      {...marks}
      disabled={fixed}
      value={String(value ?? "")}
      onChange={(event) => set(event.currentTarget.value || null)}
    >
      {none && <option value="">{none}</option>}
      {among.map((each) => <option key={each} value={each}>{capital(each)}</option>)}
    </select>,
  );
}

/** With a `member`, it says whether that is in the list at its path. */
export function Tick({ label, path, member }: Props & { member?: string }) {
  const { get, set } = useContext(Editing), list = get(path) as string[];
  const change = (on: boolean) =>
    set(path, !member ? on : on ? [...list, member] : list.filter((each) => each !== member));
  return <Check label={label} value={member ? list.includes(member) : !!get(path)} onChange={change} />;
}

/** Fields that are folded away, unless one of them has a problem. */
export function More({ title, paths, children }: { title: string; paths: Path[]; children: ComponentChildren }) {
  const { problems } = useContext(Editing), open = useSignal(false);
  const wrong = problems.some((each) => paths.some((path) => path.every((step, index) => each.path[index] === step)));
  return (
    <details open={open.value || wrong} onToggle={(event) => open.value = event.currentTarget.open}>
      <summary>{title}</summary>
      <div class="rp-blanks">{children}</div>
    </details>
  );
}

interface RowsProps<T> {
  title: string;
  field: string;
  /** What one is called, as in "weapon". */
  noun: string;
  /** Those that can be picked, under their headings. */
  stock?: Record<string, T[]>;
  own: T;
  children(path: Path, entry: T): ComponentChildren;
}

/** A list of the sheet's, to add to from stock or with one's own. */
export function Rows<T extends { name: string }>({ title, field, noun, stock, own, children }: RowsProps<T>) {
  const { get, set } = useContext(Editing), entries = get([field]) as T[], picked = useSignal("");
  const adder = useRef<HTMLButtonElement>(null);
  function remove(index: number) {
    set([field, index], undefined);
    adder.current!.focus({ preventScroll: true });
  }
  function add() {
    set([field, entries.length], Object.values(stock ?? {}).flat().find(({ name }) => name === picked.value) ?? own);
    picked.value = "";
  }
  return (
    <section aria-label={title}>
      <h3 class="eyebrow">{title}</h3>
      {entries.map((entry, index) => (
        <div key={index} class="rp-entry" role="group" aria-label={entry.name || `New ${noun}`}>
          <div class="rp-blanks">
            {children([field, index], entry)}
            <Problem path={[field, index]} />
          </div>
          <IconButton
            name="bin"
            label={`Remove ${entry.name || noun}`}
            onClick={() =>
              remove(index)}
          />
        </div>
      ))}
      <Problem path={[field]} />
      <div class="rp-stock">
        {stock && (
          <select
            aria-label={`Which ${noun} to add`}
            value={picked.value}
            onChange={(event) => picked.value = event.currentTarget.value}
          >
            <option value="">One of your own</option>
            {Object.entries(stock).map(([group, all]) => (
              <optgroup key={group} label={group}>
                {all.map(({ name }) => <option key={name} value={name}>{name}</option>)}
              </optgroup>
            ))}
          </select>
        )}
        <button type="button" ref={adder} onClick={add}>Add {noun}</button>
      </div>
    </section>
  );
}
