import { useSignal } from "@preact/signals";
import "./new-game.css";
import { toggled } from "../shell/lists.ts";
import type { Schemas } from "../shell/api.ts";
import type { Billing } from "../shell/App.tsx";
import { Check, Select } from "../shell/fields.tsx";
import { Segments } from "../shell/Segments.tsx";
import { Advisors } from "../shell/together/Advisors.tsx";
import { PlayerChoice } from "../shell/together/PlayerChoice.tsx";
import { Start } from "../shell/together/Start.tsx";
import { Assumed, CardList } from "./Cards.tsx";
import { NeedPicker } from "./NeedPicker.tsx";
import { Count } from "./Count.tsx";
import { type Face, GAME, type Of } from "./types.ts";

const MOST_WINS = 50;

export function NewGame({ offer }: { offer: Schemas["Offer"] }) {
  return (
    <div class="td-new">
      <section class="card" aria-label="Advisor">
        <h2>At a real table</h2>
        <p>
          The advisor sits beside the board game. Tap in your dice, and it lights up the best move, with the exact odds.
          It remembers each player's cards.
        </p>
        <Advisors game={GAME} inviting />
      </section>
      <OnScreen offer={offer} />
    </div>
  );
}

NewGame.billing = {
  name: "Time of the Daleks",
  about: "Get the best move in the board game's dice challenge, or play it",
  credit: "Doctor Who: Time of the Daleks (2017) is by Gale Force Nine.",
  icon: "die",
} satisfies Billing;

function OnScreen({ offer }: { offer: Schemas["Offer"] }) {
  const lobby = offer.lobby as Of<"Lobby">, { cards, limits } = lobby;
  const mode = useSignal<"run" | "single">("run"), run = mode.value === "run";
  const doctor = useSignal(lobby.doctor), others = useSignal<string[] | null>(null), player = useSignal("human");
  const wins = useSignal(lobby.wins), daleks = useSignal<number | null>(null), tokens = useSignal(2);
  const need = useSignal<Face[]>([]), house = useSignal<Record<string, boolean>>({});

  const first = cards.find(({ name }) => name === doctor.value)?.starts_with;
  const names = others.value ?? (first ? [first] : []), markers = daleks.value ?? (run ? lobby.daleks : 0);
  const held = (kind: string) => cards.filter((card) => card.kind === kind && names.includes(card.name));
  const team = [...cards.filter(({ name }) => name === doctor.value), ...held("companion"), ...held("timey-wimey")];
  const doctors = cards.filter(({ kind }) => kind === "doctor").map(({ name }) => [name, name]);
  const room = { companion: limits.companions, "timey-wimey": limits.equipment };
  const setup = {
    doctor: doctor.value,
    companions: held("companion").map(({ name }) => name),
    equipment: held("timey-wimey").map(({ name }) => name),
    daleks: markers,
    house_rules: house.value,
    ...run ? { wins: wins.value } : { need: need.value, tokens: tokens.value },
  };
  return (
    <section class="card" aria-label="On screen">
      <h2>On screen</h2>
      <Segments
        label="What to play"
        options={{ run: "A run", single: "One Challenge" }}
        value={mode.value}
        onChange={(to) => mode.value = to}
      />
      {run
        ? (
          <p>
            Meet Challenges one after another, gathering Companions, before the Daleks overrun you. The tiles are
            invented.
          </p>
        )
        : <NeedPicker need={need.value} most={limits.dice} onChange={(to) => need.value = to} />}
      <label class="setting">
        <b>Doctor</b>
        <Select options={doctors} value={doctor.value} onChange={(to) => doctor.value = to} />
      </label>
      <CardList of={team} />
      <Assumed among={team} />
      <details>
        <summary>Other cards, and house rules</summary>
        <p class="quiet small">
          Start with up to {limits.companions} Companions and {limits.equipment} Timey-Wimey cards.
        </p>
        <div class="td-toggles">
          {cards.map(({ name, kind }) =>
            kind !== "doctor" && (
              <button
                key={name}
                type="button"
                aria-pressed={names.includes(name)}
                disabled={!names.includes(name) && held(kind).length >= room[kind]}
                onClick={() => others.value = toggled(names, name)}
              >
                {name}
              </button>
            )
          )}
        </div>
        {Object.entries(lobby.house_rules).map(([id, text]) => (
          <Check
            key={id}
            label={text}
            value={!!house.value[id]}
            onChange={(to) => house.value = { ...house.value, [id]: to }}
          />
        ))}
      </details>
      {run
        ? (
          <Count
            name="Challenges to win"
            count={wins.value}
            least={1}
            most={MOST_WINS}
            onChange={(to) => wins.value = to}
          />
        )
        : <Count name="Sonic tokens" count={tokens.value} most={limits.tokens} onChange={(to) => tokens.value = to} />}
      <Count name="Dalek markers" count={markers} most={limits.daleks} onChange={(to) => daleks.value = to} />
      <div class="setting">
        <b>Played by</b>
        <PlayerChoice
          label="Who plays the Doctor"
          others={offer.bots}
          value={player.value}
          onChange={(to) => player.value = to}
        />
      </div>
      <Start
        game={GAME}
        setup={setup}
        seats={{ doctor: player.value }}
        problem={run || need.value.length ? null : "Tap the symbols that the Challenge needs."}
      />
    </section>
  );
}
