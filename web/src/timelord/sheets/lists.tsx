import { useContext } from "preact/hooks";
import type { Path } from "../../shell/paths.ts";
import { Editing, More, OneOf, Problem, Rows, Score, Tick, Words } from "../../campaign/sheets/blanks.tsx";
import { Choose } from "../../shell/fields.tsx";
import { capital } from "../../shell/format.ts";
import type { Of } from "../types.ts";
import { COMMON } from "./desk.ts";

type Stock = { stock: Of<"Reference"> };

const PARENTS = COMMON.map(capital);
const KINDS = ["soft", "hard", "blunt", "edged", "thrown", "bow", "firearm", "blaster", "grenade"];
const WEAPON_SCORES = {
  penalty: "Harder by",
  shots: "Shots",
  reload: "Loading",
  spares: "Spares",
  burst: "Burst",
  blast: "Blast",
  thrown: "Thrown",
  size: "Size",
  strength: "Strength",
};
const WEAPON_TICKS = {
  magazine: "Has magazines",
  short: "Works in a crowd",
  improvised: "Uses Brawling",
  built_in: "Part of its owner",
};

export function Specials({ stock: { specials } }: Stock) {
  const all = Object.entries(specials).map(([name, parent]) => ({ name, parent, value: 1, subject: "" }));
  const groups = PARENTS.map((parent) => [parent, all.filter((each) => each.parent === parent)] as const);
  return (
    <Rows
      title="Special abilities"
      field="specials"
      noun="special ability"
      stock={Object.fromEntries(groups.filter(([, members]) => members.length))}
      own={{ name: "", parent: "Control", value: 1, subject: "" }}
    >
      {(path, { name }) => (
        <>
          <Words label="Name" path={[...path, "name"]} />
          <Score label="Value" path={[...path, "value"]} />
          <OneOf label="Adds to" path={[...path, "parent"]} among={PARENTS} fixed={Object.hasOwn(specials, name)} />
          <Words label="Subject" hint="If it has one" path={[...path, "subject"]} />
        </>
      )}
    </Rows>
  );
}

export function Weapons({ stock }: Stock) {
  const folded = [...Object.keys({ ...WEAPON_SCORES, ...WEAPON_TICKS }), "harm", "poison"];
  // The plainest of the stock has every field, at its usual value.
  const own: Of<"Weapon"> = { ...stock.weapons.find(({ kind }) => kind === "blunt")!, name: "" };
  return (
    <Rows title="Weapons" field="weapons" noun="weapon" stock={{ Stock: stock.weapons }} own={own}>
      {(path) => (
        <>
          <Words label="Name" path={[...path, "name"]} />
          <OneOf label="Kind" path={[...path, "kind"]} among={KINDS} />
          <Score label="Wounds" path={[...path, "wounds"]} />
          <Score label="Range" path={[...path, "range"]} />
          <More title="Shots, poison and more" paths={folded.map((field) => [...path, field])}>
            <p class="quiet small">
              With 0 shots it never runs out. Loading is in actions. Burst, blast and thrown are its Wounds when used
              so. Size and Strength are for breaking it.
            </p>
            {Object.entries(WEAPON_SCORES).map(([field, label]) => (
              <Score key={field} label={label} path={[...path, field]} />
            ))}
            <Words label="Kind of harm" hint="Such as heat" path={[...path, "harm"]} />
            <div class="rp-blanks">
              {Object.entries(WEAPON_TICKS).map(([field, label]) => (
                <Tick key={field} label={label} path={[...path, field]} />
              ))}
            </div>
            <Poison stock={stock} path={[...path, "poison"]} />
          </More>
        </>
      )}
    </Rows>
  );
}

function Poison({ stock: { poisons }, path }: Stock & { path: Path }) {
  const { get, set } = useContext(Editing), poison = get(path) as Of<"Poison"> | null;
  const named = (name: string) => poisons.find((each) => each.name === name);
  const names = [...new Set([...poisons.map(({ name }) => name), poison?.name ?? ""])].filter(Boolean);
  return (
    <div class="rp-blanks">
      <Choose
        label="Poison"
        options={[["", "None"], ...names.map((name) => [name, name])]}
        value={poison?.name ?? ""}
        onChange={(to) => set(path, named(to) ?? null)}
      />
      {poison && (
        <>
          <Words label="Its name" path={[...path, "name"]} />
          <Score label="Rating" path={[...path, "rating"]} />
          <OneOf label="Pace" path={[...path, "pace"]} among={["quick", "slow", "dosed", "infection"]} />
          <Score label="Research turns a step" path={[...path, "every"]} />
          <Tick label="Can kill" path={[...path, "lethal"]} />
          <Problem path={path} />
        </>
      )}
    </div>
  );
}

export const Armour = ({ stock }: Stock) => (
  <Rows<Of<"Armour">>
    title="Armour"
    field="armour"
    noun="armour"
    stock={{ Stock: stock.armour }}
    own={{ name: "", value: 1, covers: "body" }}
  >
    {(path) => (
      <>
        <Words label="Name" path={[...path, "name"]} />
        <Score label="Value" path={[...path, "value"]} />
        <OneOf label="Covers" path={[...path, "covers"]} among={["body", "full", "head", "arm", "leg", "hand"]} />
        <Words label="Better against" hint="Such as laser" path={[...path, "against"]} />
        <Tick label="Light" path={[...path, "light"]} />
      </>
    )}
  </Rows>
);

export const WeakPoints = () => (
  <Rows title="Weak points" field="weak_points" noun="weak point" own={{ name: "", size: 6, armour: 0 }}>
    {(path) => (
      <>
        <Words label="Name" path={[...path, "name"]} />
        <Score label="Size" path={[...path, "size"]} />
        <Score label="Armour" path={[...path, "armour"]} />
        <Words label="Only against" hint="Such as gold" path={[...path, "only"]} />
      </>
    )}
  </Rows>
);
