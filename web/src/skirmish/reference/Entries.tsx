import { useSignal } from "@preact/signals";
import { hostKey, openGame } from "../../shell/access.ts";
import { messageOf } from "../../shell/api.ts";
import { capital } from "../../shell/format.ts";
import { Section } from "../../shell/reference/parts.tsx";
import { Portrait } from "../art/mod.ts";
import { startWork } from "../editor/New.tsx";
import { toPrint } from "../paper/Print.tsx";
import type { Trait } from "../types.ts";
import { armsOf, type Book, type Entry, type Rule, type Weapon } from "./book.ts";
import { Link, ModelLink, OddsLink } from "./links.tsx";
import { Arms, Cast, Rules, Weapons } from "./Lists.tsx";

export function ModelPage({ book, model }: { book: Book; model: Entry }) {
  const { name, variant_of } = model, profile = variant_of ?? name;
  const kin = book.cast.filter((each) => each !== model && (each.variant_of ?? each.name) === profile);
  const kind = model.vehicle
    ? [`${model.vehicle} vehicle`]
    : [model.faction === "either" ? "either side" : model.faction, model.race, `${model.era} technology`];
  const refusal = useSignal("");
  const copy = () =>
    startWork({ what: model.vehicle ? "vehicle" : "model", like: name }).catch((error) =>
      refusal.value = messageOf(error)
    );
  return (
    <article class="entry card" aria-label={name}>
      <header>
        <Portrait token={model.token} faction={model.faction} />
        <div>
          <h2>{name}</h2>
          <p class="quiet">
            {[...kind, ...model.unique ? ["unique"] : []].map(capital).join(" · ")}
            {variant_of && (
              <>
                {" · Based on "}
                <ModelLink name={variant_of} />
              </>
            )}
          </p>
        </div>
      </header>
      <dl class="figures">
        {Object.entries(model.stats).map(([stat, value]) => (
          <div key={stat}>
            <dt>{stat}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {model.weapons.length > 0 && <Arms of={model.weapons} />}
      <Section title="Abilities" of={explained(book, model.abilities)} as={Rules} />
      {Object.entries(model.options).map(([option, changes]) => (
        <p key={option}>
          <b>Option: {option}.</b> {changes && `${changes}.`}
        </p>
      ))}
      <div class="buttons">
        {model.weapons.length > 0 && <OddsLink attacker={name} class="button">Odds when it attacks</OddsLink>}
        <OddsLink target={name} class="button">Odds against it</OddsLink>
        {model.vehicle && <Link path="topics/vehicles" class="button">Rules for vehicles</Link>}
        {hostKey.value && !openGame.value && (
          <>
            <button type="button" onClick={() => toPrint({ kind: "cards", models: [name] })}>Print its card</button>
            <button type="button" onClick={copy}>Make your own from it</button>
          </>
        )}
      </div>
      {refusal.value && <p class="refusal" role="alert">{refusal.value}</p>}
      <Section title="From the same profile" of={kin} as={Cast} />
    </article>
  );
}

export function WeaponPage({ book, weapon }: { book: Book; weapon: Weapon }) {
  const effects = armsOf(weapon).flatMap((arm) => arm.effects);
  return (
    <article class="entry card" aria-label={weapon.name}>
      <div>
        <h2>{weapon.name}</h2>
        <p class="quiet">
          {weapon.stock ? "A stock weapon. A profile may give it other figures." : "A model's own weapon."}
        </p>
      </div>
      {weapon.stock && <Arms of={[weapon.stock]} />}
      <Section title="Effects" of={explained(book, effects)} as={Rules} />
      {weapon.versions.map(({ arms, carriers }) => (
        <section key={carriers[0]}>
          <Arms of={arms} />
          <h3 class="eyebrow">Carried with these figures by</h3>
          <Cast of={book.cast.filter(({ name }) => carriers.includes(name))} />
        </section>
      ))}
    </article>
  );
}

export function RulePage({ book, rule }: { book: Book; rule: Rule }) {
  const topic = book.topicOf(rule), among = (traits: Trait[]) => traits.some((each) => each.rule === rule.id);
  const weapons = book.contents.weapons.filter((each) => armsOf(each).some(({ effects }) => among(effects)));
  return (
    <article class="entry card" aria-label={rule.title}>
      <div>
        <h2>{rule.title}</h2>
        <p class="quiet">
          <Link path={`topics/${topic.id}`}>{topic.title}</Link> · <code>{rule.id}</code>
        </p>
      </div>
      <p class="summary">{rule.summary}</p>
      <Section
        title="See also"
        of={topic.rules.filter((each) => each !== rule && each.family === rule.family)}
        as={Rules}
      />
      <Section title="Models that have it" of={book.cast.filter(({ abilities }) => among(abilities))} as={Cast} />
      <Section title="Weapons that have it" of={weapons} as={Weapons} />
    </article>
  );
}

/** Each trait once, under its own label, which may have a rating. */
function explained(book: Book, traits: Trait[]) {
  const byLabel = new Map(traits.map(({ label, rule }) => [label, rule]));
  return [...byLabel].map(([title, id]) => ({ id, title, summary: book.rules.get(id)?.summary ?? "" }));
}
