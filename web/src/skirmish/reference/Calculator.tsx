import "./calculator.css";
import type { Schemas } from "../../shell/api.ts";
import { Check, Select } from "../../shell/fields.tsx";
import { slug } from "../../shell/format.ts";
import { useCalculation } from "../../shell/reference/asking.ts";
import { Portrait } from "../art/mod.ts";
import { type Book, type Entry, grouped } from "./book.ts";
import { GAME, go } from "./links.tsx";
import { Results } from "./Results.tsx";

type Chart = Schemas["skirmish.OddsChart"];
const CONDITIONS = { aimed: "Aimed", cover: "In cover", prone: "Prone" };
type Condition = keyof typeof CONDITIONS;

/** Every choice is in the address, so a question can be kept or passed on. */
export function Calculator({ book, asked }: { book: Book; asked: URLSearchParams }) {
  const { models, most_attackers } = book.contents;
  const armed = book.cast.filter(({ weapons }) => weapons.length);
  const named = book.model(asked.get("attacker") ?? ""), hunted = book.model(asked.get("target") ?? "");
  const attacker = named && armed.includes(named) ? named : rival(armed, hunted);
  const target = hunted ?? rival(models, attacker);
  const weapon = attacker.weapons.find(({ name }) => slug(name) === asked.get("weapon")) ?? attacker.weapons[0];
  const attackers = Math.min(most_attackers, Math.max(1, parseInt(asked.get("attackers") ?? "") || 1));
  const open = { aimed: weapon.aims, cover: !weapon.melee, prone: !weapon.melee && target.goes_prone };
  const holds = (name: Condition) => open[name] && asked.has(name);
  const { answer: chart, problem, waiting } = useCalculation<Chart>(
    GAME,
    {
      attacker: attacker.name,
      target: target.name,
      weapon: weapon.name,
      attackers,
      aimed: holds("aimed"),
      cover: holds("cover"),
      prone: holds("prone"),
    } satisfies Schemas["skirmish.OddsQuery"],
  );

  function change(changes: Record<string, string | null>) {
    const all = { ...Object.fromEntries(asked), attacker: attacker.id, target: target.id, ...changes };
    go(`odds?${new URLSearchParams(Object.entries(all).filter(([, value]) => value))}`, true);
  }

  return (
    <div class="calculator">
      <div class="terms card">
        <Picker
          label="Attacker"
          among={armed}
          chosen={attacker}
          onChange={(id) => change({ attacker: id, weapon: null })}
        />
        <div class="pair">
          <label>
            <span class="eyebrow">Weapon</span>
            <Select
              options={attacker.weapons.map(({ name, range }) => [slug(name), `${name}, ${range}`])}
              value={slug(weapon.name)}
              onChange={(to) => change({ weapon: to })}
            />
          </label>
          <label>
            <span class="eyebrow">How many</span>
            <Select
              options={Array.from({ length: most_attackers }, (_, index) => `${index + 1}`)}
              value={`${attackers}`}
              onChange={(to) => change({ attackers: to })}
            />
          </label>
        </div>
        <Picker label="Target" among={book.cast} chosen={target} onChange={(id) => change({ target: id })} />
        {!weapon.melee && (
          <div>
            {(Object.keys(CONDITIONS) as Condition[]).filter((name) => open[name]).map((name) => (
              <Check
                key={name}
                label={CONDITIONS[name]}
                value={holds(name)}
                onChange={(to) => change({ [name]: to ? "yes" : null })}
              />
            ))}
          </div>
        )}
        {!weapon.melee && !weapon.aims && <p class="quiet small">The {weapon.name} cannot be aimed.</p>}
        {!weapon.melee && !target.goes_prone && <p class="quiet small">This target cannot go prone.</p>}
        {target.vehicle && <p class="quiet small">Nobody is aboard, so every hit falls on the vehicle.</p>}
      </div>
      <section class="results card" aria-label="The odds" aria-busy={waiting}>
        {problem && <p class="refusal" role="alert">{problem}</p>}
        {chart && (
          <Results
            chart={chart}
            inches={parseFloat(asked.get("range") ?? "")}
            onRange={(to) => change({ range: `${to}` })}
          />
        )}
      </section>
    </div>
  );
}

/** An ordinary model with a gun, from the other side, to begin with. */
function rival(among: Entry[], other?: Entry): Entry {
  const ordinary = among.filter(({ unique, weapons, vehicle }) => !unique && weapons[0]?.aims && !vehicle);
  const wanted = !other || other.faction === "monster" ? "hero" : "monster";
  return ordinary.find(({ faction }) => faction === wanted) ?? among[0];
}

interface PickerProps {
  label: string;
  among: Entry[];
  chosen: Entry;
  onChange: (id: string) => void;
}

function Picker({ label, among, chosen, onChange }: PickerProps) {
  return (
    <div class="picker">
      <Portrait token={chosen.token} faction={chosen.faction} />
      <label>
        <span class="eyebrow">{label}</span>
        <select value={chosen.id} onChange={(event) => onChange(event.currentTarget.value)}>
          {grouped(among).map(([group, all]) => (
            <optgroup key={group} label={group}>
              {all.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
            </optgroup>
          ))}
        </select>
      </label>
    </div>
  );
}
