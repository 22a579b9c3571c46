import { Modifiers } from "../../shell/Dice.tsx";
import { classes, percent } from "../../shell/format.ts";
import type { Attack } from "../types.ts";

const MOST_RISKS = 3;

export function Outcomes({ attack }: { attack: Attack }) {
  return (
    <span class="outcomes">
      {attack.odds?.outcomes.map(({ name, chance }) => (
        <span key={name} title={chance.exact} class={classes(name === attack.odds?.headline?.name && "headline")}>
          <b>{percent(chance)}</b>
          {name}
        </span>
      ))}
    </span>
  );
}

/** Each roll of an attack with its modifiers, and who else may be hurt. */
export function Workings({ attack: { odds, note } }: { attack: Attack }) {
  if (!odds) return note ? <p>{note}</p> : null;
  const worst = odds.risks.find(({ friend }) => friend);
  const risks = odds.risks.filter((risk, index) => index < MOST_RISKS || risk === worst);
  return (
    <div class="workings">
      {odds.steps.map(({ name, needs, modifiers }, index) => (
        <p key={index}>
          <b>{name}</b> {needs} <Modifiers modifiers={modifiers} />
        </p>
      ))}
      {risks.map(({ text, friend, chance }) => (
        <p key={text} class={friend ? "harmful" : "quiet"} title={chance.exact}>{percent(chance)}: {text}.</p>
      ))}
      {note && <p>{note}</p>}
      {odds.headline && (
        <p class="quiet small">Exactly {odds.headline.chance.exact} {odds.headline.aim}, with no Luck spent.</p>
      )}
    </div>
  );
}
