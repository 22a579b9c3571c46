import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import "./editor.css";
import type { Json } from "../../shell/api.ts";
import { capital, plural } from "../../shell/format.ts";
import { useReference } from "../table.ts";
import type { Sheet } from "../types.ts";
import { check, COMMON, useCheck, type WholeSheet } from "./desk.ts";
import { type Draft, type Path, valueAt, withValue } from "./draft.ts";
import { Editing, More, OneOf, Problem, Prose, Score, Tick, Words } from "./fields.tsx";
import { Armour, Specials, WeakPoints, Weapons } from "./lists.tsx";
import { ROLES } from "./roles.tsx";
import { Outcome, useTask } from "./tasks.tsx";

const TYPING_MS = 250;
const TERRAIN = ["easy", "obstructed", "extreme", "water", "stairs", "impassable"];

interface Props {
  /** What the draft's changes are to. */
  base: Sheet;
  draft: Draft;
  verb: string;
  /** It throws if it is refused. */
  save(sheet: Sheet): Promise<void>;
  /** More to fill in, just above the buttons. */
  children?: ComponentChildren;
}

export function Editor({ base, draft, verb, save, children }: Props) {
  const stock = useReference(), task = useTask(), form = useRef<HTMLFormElement>(null);
  const present = () => ({ ...base, ...draft.changes }) as WholeSheet, sheet = present();
  const tidied = { ...sheet, items: sheet.items.filter((line) => line.trim()) };
  const problems = useCheck(tidied, TYPING_MS).answer?.problems ?? [];
  const editing = {
    problems,
    get: (path: Path) => valueAt(sheet, path),
    set([field, ...within]: Path, value: unknown) {
      draft.changes = { ...draft.changes, [field]: withValue((present() as Json)[field], within, value) };
    },
  };

  async function submit() {
    const checked = await check(tidied);
    if (!checked.sheet) return showProblem();
    await save(checked.sheet);
    draft.changes = undefined;
  }
  function showProblem() {
    const first = form.current?.querySelector(".tl-problem");
    first?.parentElement?.querySelector<HTMLElement>("input, select, textarea")?.focus();
    first?.scrollIntoView({ block: "center" });
  }

  return (
    <form ref={form} class="tl-editor" noValidate onSubmit={(event) => (event.preventDefault(), task.run(submit))}>
      <Editing.Provider value={editing}>
        <div class="tl-blanks">
          <Words label="Name" path={["name"]} />
          <OneOf label="Role" path={["role"]} among={Object.keys(ROLES)} />
          <Prose label="About" path={["about"]} />
          <Problem path={[]} />
        </div>
        <section aria-label="Common abilities">
          <h3 class="eyebrow">Common abilities</h3>
          <div class="tl-editor-commons">
            {COMMON.map((ability) => <Score key={ability} label={capital(ability)} path={[ability]} />)}
          </div>
          <Tick label="Has hands, to punch and grapple with" path={["hands"]} />
        </section>
        {stock && (
          <>
            <Specials stock={stock} />
            <Weapons stock={stock} />
            <Armour stock={stock} />
          </>
        )}
        <WeakPoints />
        <section aria-label="Carries">
          <h3 class="eyebrow">Carries</h3>
          <div class="tl-blanks">
            <Prose label="Items, one to a line" path={["items"]} lines />
            <OneOf label="Shield" path={["shield"]} among={["none", "buckler", "shield"]} />
            {["lockpick", "bandages", "drugs"].map((kit) => (
              <Tick key={kit} label={capital(kit)} path={["kit"]} member={kit} />
            ))}
          </div>
        </section>
        <More title="Regeneration, terrain and source" paths={[["regenerations"], ["becomes"], ["terrain"]]}>
          <Score label="Regenerations used" path={["regenerations"]} blank="null" />
          <Words label="Next body" hint="The name on its sheet" path={["becomes"]} />
          <OneOf
            label="Source of the numbers"
            path={["source"]}
            among={["book", "recovered", "assumed"]}
            none="Your own"
          />
          <p class="quiet small">What each kind of ground costs this character to cross, if not the usual:</p>
          {TERRAIN.map((ground) => (
            <Score key={ground} label={capital(ground)} path={["terrain", ground]} blank="absent" />
          ))}
        </More>
      </Editing.Provider>
      {children}
      <footer>
        <Outcome task={task} />
        {problems.length > 0 && (
          <button type="button" class="link refusal" onClick={showProblem}>
            {plural(problems.length, "problem")}
          </button>
        )}
        <button type="button" onClick={() => draft.changes = undefined}>
          {draft.touched ? "Discard" : "Cancel"}
        </button>
        <button type="submit" class="primary" aria-busy={task.working.value}>{verb}</button>
      </footer>
    </form>
  );
}
