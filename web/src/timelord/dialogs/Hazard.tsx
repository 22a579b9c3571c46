import { Amount, Check, Choose, Several, useFields, Words } from "../../shell/fields.tsx";
import { Segments } from "../../shell/Segments.tsx";
import { living } from "../parts.tsx";
import { type Table, useReference } from "../table.ts";
import type { Of } from "../types.ts";
import { ForecastDialog } from "./ForecastDialog.tsx";

const KINDS = { hurt: "Wounds", fall: "Fall", poison: "Poison", air: "No air", explode: "Explosion" };
const VERBS = {
  hurt: "Hurt them",
  fall: "Let them fall",
  poison: "Poison them",
  air: "Cut off the air",
  explode: "Set it off",
};
const PACES = [["quick", "Quick"], ["slow", "Slow"], ["dosed", "By repeated doses"], ["infection", "An infection"]];
const AVOIDING = [
  ["", "Nothing"],
  "Control",
  "Gymnastics",
  "Leaping",
  "Mountaineering",
  "Sense of Balance",
  "Swimming",
];

export function Hazard({ table }: { table: Table }) {
  const reference = useReference();
  return reference && <Form table={table} reference={reference} />;
}

function Form({ table, reference: { tables, poisons } }: { table: Table; reference: Of<"Reference"> }) {
  const { scene } = table.view.value, picked = table.picked.value, present = living(table);
  const [values, bind] = useFields({
    kind: "hurt" as keyof typeof KINDS,
    who: picked,
    wounds: 3,
    armour: true,
    harm: "",
    metres: 3,
    onto: "hard",
    avoid: "",
    poison: poisons[0] as Required<Of<"Poison">>,
    secret: false,
    blast: tables.blasts[0].numbers as Record<"wounds" | "primary" | "secondary", number>,
    area: table.character(picked[0])?.area ?? scene.scene.entrance!,
    by: "",
    difficulty: 4,
    presets: 0,
  });
  const { kind, who, wounds, armour, harm, metres, onto, avoid, poison, secret, blast, area, by, difficulty } = values;
  const move = {
    hurt: { who, wounds, armour, harm },
    fall: { who, metres, onto, avoid: avoid || null },
    poison: { who, poison, secret },
    air: { who },
    explode: { area, ...blast, by: by || null, difficulty },
  }[kind];
  /** A field of the poison or the blast. */
  function part<K extends "poison" | "blast", F extends keyof typeof values[K]>(whole: K, name: F) {
    const onChange = (to: typeof values[K][F]) => bind(whole).onChange({ ...values[whole], [name]: to });
    return { value: values[whole][name], onChange };
  }
  function presets<K extends "poison" | "blast">(whole: K, known: [string, typeof values[K]][]) {
    // The fields are made afresh, so that they show the new numbers.
    const start = (to: typeof values[K]) => (bind(whole).onChange(to), bind("presets").onChange(values.presets + 1));
    return (
      <div class="rp-chips" role="group" aria-label="Start from">
        {known.map(([name, to]) => <button type="button" key={name} onClick={() => start(to)}>{name}</button>)}
      </div>
    );
  }
  return (
    <ForecastDialog
      table={table}
      title="Hazard"
      verb={kind === "explode" && by ? "Call for the roll" : VERBS[kind]}
      move={kind === "explode" || who.length ? { kind, ...move } : null}
      lacking={present.length ? "Tick whom it happens to." : "Nobody is in this scene. Bring someone in first."}
      certain={kind === "air"}
    >
      <Segments label="Kind of hazard" options={KINDS} {...bind("kind")} />
      {kind !== "explode" && <Several label="To whom" among={present} {...bind("who")} />}
      {kind === "poison" && presets("poison", poisons.map((each) => [each.name, each as typeof poison]))}
      {kind === "explode" &&
        presets("blast", tables.blasts.map(({ name, numbers }) => [name, numbers as typeof blast]))}
      <div class="field-row" key={`${kind} ${values.presets}`}>
        {kind === "hurt" && (
          <>
            <Amount label="Wounds" {...bind("wounds")} />
            <Words label="Kind of harm, for immunities" hint="heat" {...bind("harm")} />
            <Check label="Armour counts" {...bind("armour")} />
          </>
        )}
        {kind === "fall" && (
          <>
            <Amount label="Metres" {...bind("metres")} />
            <Choose label="Landing" options={tables.landings.map(({ name }) => name)} {...bind("onto")} />
            <Choose label="May be avoided with" options={AVOIDING} {...bind("avoid")} />
          </>
        )}
        {kind === "poison" && (
          <>
            <Words label="Name" {...part("poison", "name")} />
            <Amount label="Rating" low={1} {...part("poison", "rating")} />
            <Choose
              label="Pace"
              options={PACES}
              value={poison.pace}
              onChange={part("poison", "pace").onChange as () => void}
            />
            {poison.pace !== "quick" && <Amount label="Research turns a step" low={1} {...part("poison", "every")} />}
            <Check label="It can kill" {...part("poison", "lethal")} />
            <Check label="Secret until it strikes" {...bind("secret")} />
          </>
        )}
        {kind === "air" && (
          <p class="quiet">Each action turn then makes it harder to hold on. Pick them to give air back.</p>
        )}
        {kind === "explode" && (
          <>
            <Choose label="Where" options={Object.entries(scene.labels)} {...bind("area")} />
            <Amount label="Wounds" {...part("blast", "wounds")} />
            <Amount label="Full, to range" {...part("blast", "primary")} />
            <Amount label="Half, to range" {...part("blast", "secondary")} />
            <Choose
              label="Placed by"
              options={[["", "Nobody"], ...present.map(({ id, name }) => [id, name])]}
              {...bind("by")}
            />
            {by && <Amount label="Difficulty" {...bind("difficulty")} />}
          </>
        )}
      </div>
    </ForecastDialog>
  );
}
