import "./card.css";
import type { Schemas } from "../../shell/api.ts";
import { capital, plural } from "../../shell/format.ts";
import { Portrait } from "../art/mod.ts";

type PaperCard = Schemas["skirmish.PaperCard"];

/** To tick off with a pencil. */
const Boxes = ({ count, round }: { count: number; round?: boolean }) => (
  <span class="boxes" role="img" aria-label={String(count)}>
    {Array.from({ length: count }, (_, index) => <i key={index} class={round ? "round" : ""} />)}
  </span>
);

export const Tallies = ({ card: { model, luck }, label = "Hits" }: { card: PaperCard; label?: string }) => (
  <>
    {label} <Boxes count={Number(model.stats.Hits)} /> {luck > 0 && (
      <>
        Luck <Boxes count={luck} round />
      </>
    )}
  </>
);

export function Card({ card }: { card: PaperCard }) {
  const { model, points, rules } = card;
  const kind = model.vehicle
    ? [`${model.vehicle} vehicle`]
    : [model.faction === "either" ? "either side" : model.faction, model.race];
  return (
    <article class="paper-card" aria-label={`Card: ${model.name}`}>
      <header>
        <Portrait token={model.token} faction={model.faction} />
        <div>
          <h3>{model.name}</h3>
          <small>{capital([...kind, ...model.unique ? ["unique"] : []].join(", "))}</small>
        </div>
        <b>{plural(points, "point")}</b>
      </header>
      <dl>
        {Object.entries(model.stats).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {model.weapons.length > 0 && (
        <table>
          <thead>
            <tr>{["Weapon", "Range", "Hit", "Str"].map((each) => <th key={each}>{each}</th>)}</tr>
          </thead>
          <tbody>
            {model.weapons.map(({ name, range, hit, strength, effects, note }) => (
              <tr key={name}>
                <td>
                  {name} <small>{[...effects.map(({ label }) => label), note].filter(Boolean).join(", ")}</small>
                </td>
                <td>{range}</td>
                <td>{hit}</td>
                <td>{strength}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {Object.entries(rules).map(([label, text]) => (
        <p key={label}>
          <b>{label}.</b> {text}
        </p>
      ))}
      <footer>
        <Tallies card={card} />
      </footer>
    </article>
  );
}
