import { useSignal } from "@preact/signals";
import { startGame } from "../access.ts";
import { type Json, messageOf } from "../api.ts";
import { isPerson, REFEREE } from "./names.ts";
import { PlayerChoice } from "./PlayerChoice.tsx";

interface Props {
  game: string;
  setup: Json;
  /** Who plays each seat. Unless the referee's is among them, one is offered. */
  seats: Record<string, string>;
  /** Why the server would refuse the set-up. */
  problem?: string | null;
}

/** The end of any game's set-up. */
export function Start({ game, setup, seats, problem }: Props) {
  const referee = useSignal("nobody"), starting = useSignal(false), failure = useSignal<string | null>(null);
  const seated = referee.value === "nobody" ? seats : { ...seats, [REFEREE]: referee.value };

  async function start() {
    [starting.value, failure.value] = [true, null];
    await startGame({ game, setup, seats: seated }).catch((error) => failure.value = messageOf(error));
    starting.value = false;
  }

  const refusal = problem ?? failure.value, notes = notesOn(seated);
  return (
    <>
      {!(REFEREE in seats) && (
        <div class="setting">
          <span>
            <b>Referee</b> <small class="quiet">Sees every secret, and may change anything.</small>
          </span>
          <PlayerChoice
            label="Who referees"
            others={["nobody"]}
            value={referee.value}
            onChange={(to) => referee.value = to}
          />
        </div>
      )}
      <div class="start">
        {refusal && <p class="refusal" role="alert">{refusal}</p>}
        <button type="button" class="primary" disabled={starting.value || Boolean(problem)} onClick={start}>
          {starting.value ? "Laying the table…" : "Start the game"}
        </button>
        {notes && <p class="quiet small">{notes}</p>}
      </div>
    </>
  );
}

function notesOn({ [REFEREE]: referee, ...sides }: Record<string, string>): string {
  const players = Object.values(sides), here = players.filter((each) => each === "human").length;
  return [
    here > 1 && "People take turns on this screen.",
    here > 0 && referee === "human" && "This screen will show the referee's secrets to its players.",
    [...players, referee].includes("guest") && "You will get a link and a QR code for each friend.",
    !players.some(isPerson) && `The computer plays${players.length > 1 ? " every side" : ""}, and you watch.`,
    players.includes("deep") && "The deep thinker takes about a second a move.",
  ].filter(Boolean).join(" ");
}
