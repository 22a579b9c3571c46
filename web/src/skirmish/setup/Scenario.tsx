import { useSignal } from "@preact/signals";
import type { Schemas } from "../../shell/api.ts";
import { classes } from "../../shell/format.ts";
import { PlayerChoice } from "../../shell/together/PlayerChoice.tsx";
import { Start } from "../../shell/together/Start.tsx";
import { Portrait } from "../art/mod.ts";
import { List } from "../Briefing.tsx";
import { ToLab } from "../lab/ToLab.tsx";
import { ToTable } from "../paper/ToTable.tsx";
import { ModelLink } from "../reference/links.tsx";
import { FIRST_SEATING, type Offer, replaced, seated, usePreview } from "./asking.ts";
import { Choice } from "./Choice.tsx";
import { HouseRules } from "./HouseRules.tsx";
import { Table } from "./Table.tsx";

interface Props {
  offer: Offer;
  scenario: Schemas["skirmish.ScenarioOffer"];
}

export function Scenario({ offer, scenario }: Props) {
  const players = useSignal(FIRST_SEATING), rules = useSignal(scenario.recommended);
  const picked = useSignal<Record<string, string[]>>({});
  const asked = { scenario: scenario.layout.briefing.id, choices: picked.value };
  const preview = usePreview(offer, Object.keys(picked.value).length ? asked : null);
  const layout = preview.layout ?? scenario.layout, { briefing, forces, house_rules } = layout;
  const mine = players.value.indexOf("human"), side = briefing.sides[Math.max(0, mine)];
  const kept = rules.value.filter((id) => house_rules.some((rule) => rule.id === id));
  const setup = { ...asked, house_rules: kept };

  const takeSeat = (index: number) =>
    players.value = players.value.with(mine < 0 ? index : mine, players.value[index]).with(index, "human");

  return (
    <article class="scenario card">
      <header>
        <p class="eyebrow">{briefing.setting}</p>
        <h2>{briefing.name}</h2>
        <p>{briefing.story}</p>
      </header>
      <div class="choices">
        {briefing.sides.map(({ id, name }, index) => (
          <section key={id} aria-label={name} class={classes("force", `side-${index}`, index === mine && "chosen")}>
            <header>
              <label>
                <input
                  type="radio"
                  name="side"
                  checked={index === mine}
                  onChange={() =>
                    takeSeat(index)}
                />
                <b>{name}</b>
              </label>
              <PlayerChoice
                label={`Who plays ${name}`}
                others={offer.bots}
                value={players.value[index]}
                onChange={(player) =>
                  players.value = replaced(players.value, index, player)}
              />
            </header>
            <div class="squads">
              {forces[index].squads.map(({ name, model, token, count, weapons, note }, line) => (
                <span key={line} class="squad">
                  <Portrait token={token} side={index} />
                  <span>
                    {count > 1 && `${count} × `}
                    <ModelLink name={model}>{name}</ModelLink>
                    <small class="quiet">{[...weapons, note].filter(Boolean).join(", ")}</small>
                  </span>
                </span>
              ))}
            </div>
            {scenario.choices.filter(({ side }) =>
              side === id
            ).map((choice) => (
              <Choice
                key={choice.id}
                choice={choice}
                taken={picked.value[choice.id] ?? choice.default}
                onChange={(taken) => picked.value = { ...picked.value, [choice.id]: taken }}
              />
            ))}
          </section>
        ))}
        <HouseRules offered={house_rules} chosen={rules.value} onChange={(chosen) => rules.value = chosen} />
        <div class="buttons uses">
          <ToLab setup={setup} disabled={!!preview.problem} />
          <ToTable setup={setup} seats={briefing.sides.map(({ id }) => id)} disabled={!!preview.problem} />
        </div>
        <Start
          game={offer.id}
          setup={setup}
          seats={seated(briefing.sides.map(({ id }) => id), players.value)}
          problem={preview.problem}
        />
      </div>
      <div class="ground">
        <Table layout={layout} />
        <section>
          <h3>How to win</h3>
          {side.briefing && <p>{side.briefing}</p>}
          <p>{side.goal}</p>
          <List items={briefing.scoring} />
        </section>
      </div>
      <div class="advice">
        {Object.entries({ "Special rules": briefing.notes, [`What works for ${side.name}`]: side.advice })
          .filter(([, items]) => items.length).map(([title, items]) => (
            <section key={title}>
              <h3>{title}</h3>
              <List items={items} />
            </section>
          ))}
      </div>
    </article>
  );
}
