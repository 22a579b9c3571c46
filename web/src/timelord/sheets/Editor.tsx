import type { ComponentChildren } from "preact";
import { More, OneOf, Problem, Prose, Score, Tick, Words } from "../../campaign/sheets/blanks.tsx";
import type { Draft } from "../../campaign/sheets/draft.ts";
import { EditorForm, TYPING_MS } from "../../campaign/sheets/Editor.tsx";
import { capital } from "../../shell/format.ts";
import { useReference } from "../table.ts";
import type { Sheet } from "../types.ts";
import { check, COMMON, useCheck, type WholeSheet } from "./desk.ts";
import { Armour, Specials, WeakPoints, Weapons } from "./lists.tsx";
import { ROLES } from "./roles.tsx";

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
  const stock = useReference(), sheet = draft.over(base) as WholeSheet;
  const tidied = { ...sheet, items: sheet.items.filter((line) => line.trim()) };
  const problems = useCheck(tidied, TYPING_MS).answer?.problems ?? [];

  async function submit() {
    const checked = await check(tidied);
    if (checked.sheet) await save(checked.sheet);
    return !!checked.sheet;
  }

  return (
    <EditorForm base={base} draft={draft} problems={problems} verb={verb} save={submit}>
      <div class="rp-blanks">
        <Words label="Name" path={["name"]} />
        <OneOf label="Role" path={["role"]} among={Object.keys(ROLES)} />
        <Prose label="About" path={["about"]} />
        <Problem path={[]} />
      </div>
      <section aria-label="Common abilities">
        <h3 class="eyebrow">Common abilities</h3>
        <div class="rp-scores">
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
        <div class="rp-blanks">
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
      {children}
    </EditorForm>
  );
}
