import type { ComponentChildren } from "preact";
import "./tasks.css";
import { Amount, Check, Choose } from "../../shell/fields.tsx";
import { capital, plural } from "../../shell/format.ts";
import { toggled } from "../../shell/lists.ts";
import { ATTRIBUTES, type Names, type Task, type Terms } from "../types.ts";

export const DIFFICULTIES = ["Very Easy", "Easy", "Average", "Difficult", "Very Difficult"];
const SPOKEN = ["talk", "identify", "disguise"], ARMED = ["fire", "clear", "melee"];
// No character's id has a space in it.
const NUMBER = "a number";

/** The terms that a task starts with. The language carries over from the last. */
export const termsFor = (task: Task, language = "Polish"): Terms => ({
  task: task.id,
  ...task.open && { difficulty: "Average" },
  ...SPOKEN.includes(task.worked!) && { language },
});

interface Props {
  task: Task;
  terms: Terms;
  onChange(terms: Terms): void;
  names?: Names;
  /** Who could oppose or listen, and the weapons that they hold. */
  people?: { id: string; name: string }[];
  weapons?: Names["weapons"];
  /** More to go among the rarer options. */
  children?: ComponentChildren;
}

/** A task's heading, and everything that the referee can say about it. */
export function Switches({ task, terms, onChange, names, people = [], weapons = [], children }: Props) {
  const set = (change: Partial<Terms>) => onChange({ ...terms, ...change });
  const { conditions = [], lacking = [], shift = 0 } = terms, spoken = SPOKEN.includes(task.worked!);
  const kinds = task.worked === "melee" ? ["Melee"] : ["Rifle", "Pistol"];
  const arms = [...weapons, ...names?.weapons ?? []].filter(({ kind }) => kinds.includes(kind)).map(({ name }) => name);
  const chip = (label: string, hint: string, on: boolean, onClick: () => void) => (
    <button type="button" key={label} aria-pressed={on} onClick={onClick}>
      {label} <small>{hint}</small>
    </button>
  );
  return (
    <section class="tw-switches" aria-label={task.name}>
      <header>
        <h2>{task.name}</h2>
        <p class="quiet">{[task.name !== task.notation && task.notation, task.time].filter(Boolean).join(" · ")}</p>
      </header>
      {task.about && <p class="small">{task.about}</p>}
      {task.conditions.length + task.needs.length > 0 && (
        <div class="rp-chips" role="group" aria-label="Conditions">
          {task.conditions.map(({ name, effect }) =>
            chip(name, effect, conditions.includes(name), () => set({ conditions: toggled(conditions, name) }))
          )}
          {task.needs.map((need) =>
            chip(
              `Without ${need}`,
              "impossible",
              lacking.includes(need),
              () => set({ lacking: toggled(lacking, need) }),
            )
          )}
        </div>
      )}
      <div class="field-row">
        <Choose
          label="Difficulty"
          options={[...task.open ? [] : [["", "As written"]], "Automatic", ...DIFFICULTIES, "Impossible"]}
          value={terms.difficulty ?? ""}
          onChange={(to) => set({ difficulty: to || null })}
        />
        {spoken && names && (
          <Choose
            label="Language"
            options={[
              ...task.worked === "talk" && typeof terms.against === "string" ? [["", "Whichever serves best"]] : [],
              ...names.languages.map(({ name }) => name).toSorted(),
            ]}
            value={terms.language ?? ""}
            onChange={(to) => set({ language: to || null })}
          />
        )}
        {ARMED.includes(task.worked!) && (
          <Choose
            label="Weapon"
            options={[["", "Their own"], ...task.worked === "melee" ? ["Bare hands"] : [], ...new Set(arms)]}
            value={terms.weapon ?? ""}
            onChange={(to) => set({ weapon: to || null })}
          />
        )}
        {task.worked === "fire" && (
          <Choose
            label="Shots"
            options={[..."12345"]}
            value={String(terms.shots ?? 1)}
            onChange={(to) => set({ shots: Number(to) })}
          />
        )}
        {task.worked !== "identify" && <Opponent {...{ task, terms, set, names, people, spoken }} />}
      </div>
      <details>
        <summary>More options</summary>
        <div class="field-row">
          <Choose
            label="Move it by"
            options={[-3, -2, -1, 0, 1, 2, 3].map((
              by,
            ) => [String(by), by ? `${plural(Math.abs(by), "level")} ${by > 0 ? "harder" : "easier"}` : "Nothing"])}
            value={String(shift)}
            onChange={(to) => set({ shift: Number(to) })}
          />
          <Check
            label="Check for catastrophe"
            value={terms.catastrophe ?? task.risky}
            onChange={(to) => set({ catastrophe: to })}
          />
          {children}
        </div>
      </details>
    </section>
  );
}

interface OpponentProps extends Pick<Props, "task" | "terms" | "names"> {
  set(change: Partial<Terms>): void;
  people: { id: string; name: string }[];
  spoken: boolean;
}

function Opponent({ task, terms, set, names, people, spoken }: OpponentProps) {
  const { against } = terms, bare = typeof against === "number";
  const number = !spoken ? "A bare number" : task.worked === "talk" ? "Someone of a given level" : "Not a native";
  function choose(to: string) {
    set({
      against: to === NUMBER ? 4 : to || null,
      using: null,
      ...spoken && { language: task.worked === "talk" && to && to !== NUMBER ? null : terms.language ?? "Polish" },
    });
  }
  return (
    <>
      <Choose
        label={spoken ? "Listener" : "Opposed by"}
        options={[
          ["", spoken ? "A native speaker" : "Nobody"],
          [NUMBER, number],
          ...people.map(({ id, name }) => [id, name]),
        ]}
        value={bare ? NUMBER : against ?? ""}
        onChange={choose}
      />
      {bare && <Amount label="Their level" value={against} onChange={(to) => set({ against: to })} />}
      {typeof against === "string" && !spoken && names && (
        <Choose
          label="Who uses"
          options={[["", "The same asset"], ...Object.keys(ATTRIBUTES).map(capital), ...names.held]}
          value={terms.using ?? ""}
          onChange={(to) => set({ using: to || null })}
        />
      )}
    </>
  );
}

export function Consequences({ task }: { task: Task }) {
  const told = Object.entries(task.consequences);
  return !told.length ? null : (
    <dl class="tw-consequences small">
      {told.map(([outcome, text]) => (
        <div key={outcome}>
          <dt>{capital(outcome)}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
