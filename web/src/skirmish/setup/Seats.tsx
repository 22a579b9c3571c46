import { useSignal } from "@preact/signals";
import { startGame } from "../../shell/access.ts";
import { type Json, messageOf } from "../../shell/api.ts";
import type { Offer } from "./asking.ts";

const PLAYERS: Record<string, string> = { human: "A person", greedy: "Computer", random: "Easy computer" };

export const FIRST_SEATING = ["human", "greedy", "greedy", "greedy"];

interface PlayerProps {
  offer: Offer;
  side: string;
  value: string;
  onChange: (player: string) => void;
}

export function Player({ offer, side, value, onChange }: PlayerProps) {
  return (
    <select
      aria-label={`Who plays ${side}`}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {Object.keys(PLAYERS).filter((id) => id === "human" || offer.bots.includes(id)).map((id) => (
        <option key={id} value={id}>{PLAYERS[id]}</option>
      ))}
    </select>
  );
}

interface StartProps {
  offer: Offer;
  setup: Json;
  seats: string[];
  players: string[];
  /** Why the server would refuse the set-up. */
  problem?: string | null;
}

export function Start({ offer, setup, seats, players, problem }: StartProps) {
  const starting = useSignal(false), failure = useSignal<string | null>(null);
  const seated = players.slice(0, seats.length), people = seated.filter((each) => each === "human").length;
  const obstacle = problem ?? (people ? null : "Nobody is playing. Give a side to a person.");

  async function start() {
    [starting.value, failure.value] = [true, null];
    await startGame({ game: offer.id, setup, seats: Object.fromEntries(seats.map((id, at) => [id, seated[at]])) })
      .catch((error) => failure.value = messageOf(error));
    starting.value = false;
  }

  const refusal = obstacle ?? failure.value;
  return (
    <div class="start">
      {refusal && <p class="refusal" role="alert">{refusal}</p>}
      <button type="button" class="primary" disabled={starting.value || Boolean(obstacle)} onClick={start}>
        {starting.value ? "Laying the table…" : "Start the game"}
      </button>
      {people > 1 && <p class="quiet small">People take turns on this screen.</p>}
      {seated.includes("random") && <p class="quiet small">The easy computer moves at random.</p>}
    </div>
  );
}
