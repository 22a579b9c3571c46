import { useSignal } from "@preact/signals";
import { Check, Choose, useFields, Words } from "../../shell/fields.tsx";
import { FileButton, insist, Outcome, useTask } from "../../campaign/work.tsx";
import type { Json } from "../../shell/api.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { capital } from "../../shell/format.ts";
import { Icon, IconButton } from "../../shell/Icon.tsx";
import { Segments } from "../../shell/Segments.tsx";
import { exportFile, readFile } from "../sheets/files.ts";
import type { Table } from "../table.ts";
import { ATTRIBUTES } from "../types.ts";

const KINDS = { tasks: "Task", skills: "Skill", languages: "Language" };
const EFFECTS = [
  ["1", "1 level harder"],
  ["2", "2 levels harder"],
  ["-1", "1 level easier"],
  ["-2", "2 levels easier"],
  ["0", "Impossible"],
];
const BLANK = {
  name: "",
  task: "",
  needs: "",
  failure: "",
  catastrophe: "",
  conditions: [] as { name: string; shift: string }[],
  attribute: "Intelligence",
  group: "",
  family: "",
  replaces: false,
};

/** What the referee has added to the book, and a form to add more. */
export function Book({ table }: { table: Table }) {
  const kind = useSignal<keyof typeof KINDS>("tasks"), work = useTask();
  const [fields, bind] = useFields(BLANK), { name, conditions } = fields;
  const own = Object.entries(table.view.value.own).flatMap(([what, entries]) =>
    entries.map((each) => ({ what, ...each }))
  );
  const setCondition = (index: number, to: object) =>
    bind("conditions").onChange(conditions.with(index, { ...conditions[index], ...to }));

  function entry(): Json {
    if (kind.value === "skills") return { name, attribute: fields.attribute };
    if (kind.value === "languages") {
      return { name, group: fields.group.trim() || null, family: fields.family.trim() || null };
    }
    return {
      name,
      task: fields.task,
      needs: fields.needs.split(",").filter((each) => each.trim()),
      failure: fields.failure.trim() || null,
      catastrophe: fields.catastrophe.trim() || null,
      conditions: conditions.filter(({ name }) => name.trim()).map(({ name, shift }) => ({
        name,
        shift,
        impossible: shift === "0",
      })),
    };
  }
  async function add() {
    if (!name.trim()) throw new Error("Give it a name first.");
    await insist(table, { kind: "define", additions: { [kind.value]: [{ ...entry(), replaces: fields.replaces }] } });
    for (const field of Object.keys(BLANK) as (keyof typeof BLANK)[]) bind(field).onChange(BLANK[field]);
    return `Added ${name}.`;
  }
  async function importFile(file: File) {
    await insist(table, { kind: "define", additions: (await readFile(table, file)).additions });
    return `Added what ${file.name} holds.`;
  }

  return (
    <Dialog title="Your own tasks and skills" holds={!!name} onClose={() => table.close()}>
      {own.length > 0 && (
        <ul class="tw-own" aria-label="What you have added">
          {own.map((each, index) => (
            <li key={index}>
              <span>
                <b>{each.name}</b>{" "}
                <small class="quiet">{"task" in each ? each.task : capital(each.what.slice(0, -1))}</small>
              </span>
              <IconButton
                name="bin"
                label={`Delete ${each.name}`}
                onClick={() => work.run(() => insist(table, { kind: "forget", what: each.what, name: each.name }))}
              />
            </li>
          ))}
        </ul>
      )}
      <form class="rp-form" onSubmit={(event) => (event.preventDefault(), work.run(add))}>
        <Segments label="What to add" options={KINDS} value={kind.value} onChange={(to) => kind.value = to} />
        <div class="field-row">
          <Words label="Name" {...bind("name")} />
          {kind.value === "tasks" && <Words label="Roll" hint="Average: Chemistry" most={200} {...bind("task")} />}
          {kind.value === "skills" && (
            <Choose label="Listed under" options={Object.keys(ATTRIBUTES).map(capital)} {...bind("attribute")} />
          )}
          {kind.value === "languages" && (
            <>
              <Words label="Group" hint="West Slavic" {...bind("group")} />
              <Words label="Family" hint="Balto-Slavic" {...bind("family")} />
            </>
          )}
        </div>
        {kind.value === "tasks" && (
          <>
            <Words label="Needs, with commas between" hint="a still, grain" most={200} {...bind("needs")} />
            <div class="field-row">
              <Words label="On a failure" most={200} {...bind("failure")} />
              <Words label="On a catastrophe" hint="Leave empty for no check" most={200} {...bind("catastrophe")} />
            </div>
            {conditions.map(({ name, shift }, index) => (
              <div class="field-row" key={index}>
                <Words
                  label={`Condition ${index + 1}`}
                  hint="Night"
                  value={name}
                  onChange={(to) => setCondition(index, { name: to })}
                />
                <Choose
                  label="Makes it"
                  options={EFFECTS}
                  value={shift}
                  onChange={(to) => setCondition(index, { shift: to })}
                />
              </div>
            ))}
            <div>
              <button
                type="button"
                class="link"
                onClick={() => bind("conditions").onChange([...conditions, { name: "", shift: "1" }])}
              >
                Add a condition
              </button>
            </div>
          </>
        )}
        <Check label="It replaces one of the same name" {...bind("replaces")} />
        <Outcome task={work} />
        <div class="buttons">
          <button type="submit" class="primary" data-next>
            Add the {KINDS[kind.value].toLowerCase()}
          </button>
          <FileButton label="Import" onPick={([file]) => work.run(() => importFile(file))} />
          {own.length > 0 && (
            <button type="button" onClick={() => work.run(() => exportFile(table, { book: true }))}>
              <Icon name="download" /> Export
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
