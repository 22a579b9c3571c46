import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import "./editor.css";
import type { Json } from "../../shell/api.ts";
import { plural } from "../../shell/format.ts";
import type { SheetProblem } from "../table.ts";
import { Outcome, useTask } from "../work.tsx";
import { Editing } from "./blanks.tsx";
import { type Path, valueAt } from "../../shell/paths.ts";
import type { Draft } from "./draft.ts";

/** How long after a keystroke a sheet is checked. */
export const TYPING_MS = 250;

interface Props {
  /** What the draft's changes are to. */
  base: Json;
  draft: Draft;
  problems: SheetProblem[];
  verb: string;
  /** It gives false if the sheet has problems, and throws if it is refused. */
  save(): Promise<boolean>;
  children: ComponentChildren;
}

/** The form round a sheet's blanks. */
export function EditorForm({ base, draft, problems, verb, save, children }: Props) {
  const task = useTask(), form = useRef<HTMLFormElement>(null), sheet = draft.over(base);
  const editing = {
    problems,
    get: (path: Path) => valueAt(sheet, path),
    set: (path: Path, value: unknown) => draft.change(base, path, value),
  };

  async function submit() {
    if (await save()) draft.changes = undefined;
    else showProblem();
  }
  function showProblem() {
    const first = form.current?.querySelector(".rp-problem");
    first?.parentElement?.querySelector<HTMLElement>("input, select, textarea")?.focus();
    first?.scrollIntoView({ block: "center" });
  }

  return (
    <form
      ref={form}
      class="rp-editor"
      data-next
      noValidate
      onSubmit={(event) => (event.preventDefault(), task.run(submit))}
    >
      <Editing.Provider value={editing}>{children}</Editing.Provider>
      <footer>
        <Outcome task={task} />
        {problems.length > 0 && (
          <button type="button" class="link refusal" onClick={showProblem}>
            {plural(problems.length, "problem")}
          </button>
        )}
        <button type="button" onClick={() => draft.changes = undefined}>
          Cancel
        </button>
        <button type="submit" class="primary" aria-busy={task.working.value}>{verb}</button>
      </footer>
    </form>
  );
}
