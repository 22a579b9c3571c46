import { useSignal } from "@preact/signals";
import "./new-game.css";
import { startGame } from "../shell/access.ts";
import { messageOf, type Schemas } from "../shell/api.ts";
import { classes } from "../shell/format.ts";
import { Segments } from "../shell/Segments.tsx";
import { Portrait } from "./art/mod.ts";
import { Scenery } from "./board/Scenery.tsx";
import { HouseRuleText, List } from "./Briefing.tsx";
import type { Lobby } from "./types.ts";

const OPPONENTS: Record<string, [string, string]> = {
  greedy: ["Computer", "It weighs the exact odds, takes cover and goes for the objective."],
  random: ["Easy computer", "It moves at random. Good for learning the controls."],
  human: ["A friend", "You take turns on this screen."],
};

export function NewGame({ offer }: { offer: Schemas["Offer"] }) {
  const lobby = offer.lobby as Lobby;
  const chosen = useSignal(lobby.scenarios[0].layout.briefing.id);
  const names = Object.fromEntries(lobby.scenarios.map(({ layout: { briefing } }) => [briefing.id, briefing.name]));
  const scenario = lobby.scenarios.find(({ layout: { briefing } }) => briefing.id === chosen.value)!;
  return (
    <section class="new-game">
      <h2 class="eyebrow">{offer.title}: a new game</h2>
      {lobby.scenarios.length > 1 && (
        <Segments
          label="Scenario"
          options={names}
          value={chosen.value}
          onChange={(id) => chosen.value = id}
        />
      )}
      <Scenario key={chosen.value} offer={offer} scenario={scenario} />
    </section>
  );
}

interface Props {
  offer: Schemas["Offer"];
  scenario: Lobby["scenarios"][number];
}

function Scenario({ offer, scenario: { layout: { briefing, map, forces, house_rules }, recommended } }: Props) {
  const seat = useSignal(briefing.sides[0].id), opponent = useSignal("greedy"), rules = useSignal(recommended);
  const starting = useSignal(false), problem = useSignal<string | null>(null);
  const side = briefing.sides.find(({ id }) => id === seat.value)!;
  const opponents = Object.entries(OPPONENTS).filter(([id]) => id === "human" || offer.bots.includes(id));

  async function start() {
    starting.value = true;
    const seats = Object.fromEntries(
      briefing.sides.map(({ id }) => [id, id === seat.value ? "human" : opponent.value]),
    );
    await startGame({ game: offer.id, setup: { scenario: briefing.id, house_rules: rules.value }, seats })
      .catch((error) => problem.value = messageOf(error));
    starting.value = false;
  }

  return (
    <article class="scenario card">
      <header>
        <p class="eyebrow">{briefing.setting}</p>
        <h2>{briefing.name}</h2>
        <p>{briefing.story}</p>
      </header>
      <div class="choices">
        <h3>Your side</h3>
        <div class="sides" role="radiogroup" aria-label="Your side">
          {briefing.sides.map(({ id, name, faction }, index) => (
            <label key={id} class={classes(faction, id === seat.value && "chosen")}>
              <b>
                <input
                  type="radio"
                  name="side"
                  checked={id === seat.value}
                  onChange={() =>
                    seat.value = id}
                />{" "}
                {name}
              </b>
              {forces[index].squads.map((squad) => (
                <span key={squad.name} class="squad">
                  <Portrait token={squad.token} faction={faction} />
                  <span>
                    {squad.count > 1 && `${squad.count} × `}
                    {squad.name} <small class="quiet">{squad.weapons.join(", ")}</small>
                  </span>
                </span>
              ))}
            </label>
          ))}
        </div>
        <h3>Your opponent</h3>
        <Segments
          label="Your opponent"
          options={Object.fromEntries(opponents.map(([id, [name]]) => [id, name]))}
          value={opponent.value}
          onChange={(id) => opponent.value = id}
        />
        <p class="quiet small">{OPPONENTS[opponent.value][1]}</p>
        {house_rules.map((rule) => (
          <label key={rule.id} class="house-rule">
            <input
              type="checkbox"
              checked={rules.value.includes(rule.id)}
              onChange={(event) =>
                rules.value = [
                  ...rules.value.filter((id) => id !== rule.id),
                  ...event.currentTarget.checked ? [rule.id] : [],
                ]}
            />
            <HouseRuleText rule={rule} />
          </label>
        ))}
        <button type="button" class="primary" disabled={starting.value} onClick={start}>
          {starting.value ? "Laying the table…" : "Start the game"}
        </button>
        {problem.value && <p class="refusal" role="alert">{problem.value}</p>}
      </div>
      <div class="map">
        <Scenery terrain={map} />
      </div>
      <section class="aims">
        <h3>How to win</h3>
        <p>{side.goal}</p>
        <List items={briefing.scoring} />
      </section>
      {side.advice.length > 0 && (
        <section class="advice">
          <h3>What works for {side.name}</h3>
          <List items={side.advice} />
        </section>
      )}
    </article>
  );
}
