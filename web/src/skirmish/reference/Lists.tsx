import { capital, plural } from "../../shell/format.ts";
import { type RuleLine, RuleList } from "../../shell/reference/parts.tsx";
import { Portrait } from "../art/mod.ts";
import { type Arm, armsOf, type Entry, type Topic, type Weapon } from "./book.ts";
import { GAME, Link, ModelLink, RuleLink, WeaponLink } from "./links.tsx";

export const Cast = ({ of }: { of: Entry[] }) => (
  <ul class="tiles">
    {of.map(({ id, name, token, faction, variant_of }) => (
      <li key={id}>
        <ModelLink name={name} class="tile">
          <Portrait token={token} faction={faction} />
          <span>
            <b>{name.split(" (")[0]}</b> <small>{name.match(/ (\(.*)/)?.[1] ?? variant_of}</small>
          </span>
        </ModelLink>
      </li>
    ))}
  </ul>
);

export const Topics = ({ topics }: { topics: Topic[] }) => (
  <ul class="tiles">
    {topics.map(({ id, title, rules }) => (
      <li key={id}>
        <Link path={`topics/${id}`} class="tile">
          <span>
            <b>{title}</b> <small>{plural(rules.length, "rule")}</small>
          </span>
        </Link>
      </li>
    ))}
  </ul>
);

export const Rules = ({ of }: { of: RuleLine[] }) => <RuleList game={GAME} of={of} />;

export const Weapons = ({ of }: { of: Weapon[] }) => (
  <Arms
    of={of.map((weapon) => ({
      ...armsOf(weapon)[0],
      ...!weapon.stock && weapon.versions.length > 1 && { note: "differs by model" },
    }))}
  />
);

export const Arms = ({ of }: { of: Arm[] }) => (
  <table class="arms">
    <thead>
      <tr>{["Weapon", "Range", "Hit", "Str"].map((name) => <th key={name} scope="col">{name}</th>)}</tr>
    </thead>
    <tbody>
      {of.map(({ name, note, range, hit, strength, effects }) => (
        <tr key={name}>
          <th scope="row">
            <WeaponLink name={name} /> {note && <small>{note}</small>}{" "}
            {effects.map(({ label, rule }) => <RuleLink key={label} rule={rule} class="effect">{label}</RuleLink>)}
          </th>
          <td>{capital(range)}</td>
          <td>{hit}</td>
          <td>{capital(strength)}</td>
        </tr>
      ))}
    </tbody>
  </table>
);
