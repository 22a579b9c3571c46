import { useSignal } from "@preact/signals";
import { startGame } from "../../shell/access.ts";
import { type Json, messageOf } from "../../shell/api.ts";
import { Icon } from "../../shell/Icon.tsx";
import { toPrint } from "./Print.tsx";

interface Props {
  setup: Json;
  seats: string[];
  disabled: boolean;
}

/** For those who play with real miniatures. */
export function ToTable({ setup, seats, disabled }: Props) {
  const refusal = useSignal(""), players = Object.fromEntries(seats.map((id) => [id, "human"]));
  const start = () =>
    startGame({ game: "companion", setup, seats: players }).catch((error) => refusal.value = messageOf(error));
  return (
    <>
      <button
        type="button"
        title="A scenario sheet with its map, rosters and cards"
        disabled={disabled}
        onClick={() => toPrint({ kind: "papers", setup })}
      >
        <Icon name="print" /> Print
      </button>
      <button
        type="button"
        title="No board: it keeps the rosters and the turn, and rolls the attacks"
        disabled={disabled}
        onClick={start}
      >
        <Icon name="ruler" /> Use real miniatures
      </button>
      {refusal.value && <p class="refusal" role="alert">{refusal.value}</p>}
    </>
  );
}
