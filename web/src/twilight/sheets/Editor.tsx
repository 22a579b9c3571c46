import { useSignal } from "@preact/signals";
import { OneOf, Problem, Prose, Rows, Score, Tick, Words } from "../../campaign/sheets/blanks.tsx";
import type { Draft } from "../../campaign/sheets/draft.ts";
import { EditorForm, TYPING_MS } from "../../campaign/sheets/Editor.tsx";
import { Pick } from "../../shell/fields.tsx";
import { capital } from "../../shell/format.ts";
import { grouped } from "../../shell/lists.ts";
import { useReply } from "../../shell/replies.ts";
import { type Table, useNames } from "../table.ts";
import { ATTRIBUTES, type Names, type Of, type Sheet } from "../types.ts";

const KINDS = ["Rifle", "Pistol", "Melee", "Other"];

interface Props {
  table: Table;
  base: Of<"Sheet">;
  draft: Draft;
  /** Whether its numbers are out of this screen's hands. */
  fixed?: boolean;
  verb: string;
  /** It throws if it is refused. */
  save(sheet: Of<"Sheet">): Promise<void>;
}

export function Editor({ table, base, draft, fixed, verb, save }: Props) {
  const sheet = draft.over(base) as Sheet, names = useNames(table);
  const check = () => table.session.explain<Of<"SheetChecked">>({ kind: "check", sheet });
  const problems = useReply(JSON.stringify(sheet), check, { pause: TYPING_MS }).answer?.problems ?? [];
  async function submit() {
    const checked = await check();
    if (checked.sheet) await save(checked.sheet);
    return !!checked.sheet;
  }
  const stock = Object.fromEntries(
    grouped(names?.weapons.map(({ name, kind }) => ({ name, kind })) ?? [], ({ kind }) => kind),
  );
  return (
    <EditorForm {...{ base, draft, problems, verb }} save={submit}>
      <div class="rp-blanks">
        <Words label="Name" path={["name"]} />
        <Prose label="About" path={["about"]} />
        <Problem path={[]} />
      </div>
      {fixed
        ? <p class="quiet small">After a first evening, levels are bought in a lull, or changed by the referee.</p>
        : names && <Numbers names={names} sheet={sheet} />}
      <Rows<Of<"Weapon">> title="Weapons" field="weapons" noun="weapon" stock={stock} own={{ name: "", kind: "Rifle" }}>
        {(path, { kind, expertise, speciality }) => {
          const firearm = kind === "Rifle" || kind === "Pistol";
          return (
            <>
              <Words label="Name" path={[...path, "name"]} />
              <OneOf label="Kind" path={[...path, "kind"]} among={KINDS} />
              {!fixed && (firearm || !!expertise) && (
                <Score label="Expertise" path={[...path, "expertise"]} blank="absent" />
              )}
              {firearm && <Score label="Recoil" path={[...path, "recoil"]} blank="null" />}
              {!fixed && (kind === "Melee" || speciality) && <Tick label="Speciality" path={[...path, "speciality"]} />}
            </>
          );
        }}
      </Rows>
      <div class="rp-blanks">
        <Prose label="Gear" path={["gear"]} />
        <Prose label="Wounds" path={["wounds"]} />
        <Prose label="Notes" path={["notes"]} />
      </div>
    </EditorForm>
  );
}

function Numbers({ names, sheet }: { names: Names; sheet: Sheet }) {
  const skillOf = (language: string) => `Language (${language})`;
  const all = names.languages.map(({ name }) => name).toSorted();
  // A language stays listed while its level is being retyped.
  const spoken = useSignal(all.filter((name) => sheet.skills[skillOf(name)] || sheet.native.includes(name)));
  return (
    <>
      <section aria-label="Attributes">
        <h3 class="eyebrow">Attributes</h3>
        <div class="rp-scores">
          {[...Object.keys(ATTRIBUTES), "initiative"].map((name) => (
            <Score key={name} label={capital(name)} path={[name]} />
          ))}
        </div>
      </section>
      <section aria-label="Skills">
        <h3 class="eyebrow">Skills</h3>
        <div class="tw-skill-blanks">
          {names.held.filter((name) => !name.startsWith("Language (")).map((name) => (
            <Score key={name} label={name} path={["skills", name]} blank="absent" />
          ))}
        </div>
      </section>
      <section aria-label="Languages">
        <h3 class="eyebrow">Languages</h3>
        {spoken.value.map((name) => (
          <div key={name} class="tw-language">
            <Score label={name} path={["skills", skillOf(name)]} blank="absent" />
            <Tick label="Native: 10, unless you give a level" path={["native"]} member={name} />
          </div>
        ))}
        <Problem path={["native"]} />
        <div class="rp-stock">
          <Pick
            label="Add a language"
            options={all.filter((name) => !spoken.value.includes(name))}
            onPick={(name) => spoken.value = [...spoken.value, name]}
          />
        </div>
      </section>
    </>
  );
}
