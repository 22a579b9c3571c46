import { playerName } from "./names.ts";

interface Props {
  label: string;
  /** Who is offered besides people: a game's bots, or "nobody". */
  others: string[];
  value: string;
  onChange: (player: string) => void;
}

export function PlayerChoice({ label, others, value, onChange }: Props) {
  const players = ["human", "guest", ...others.toSorted((a, b) => Number(a === "random") - Number(b === "random"))];
  return (
    <select
      class="player"
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {players.map((id) => <option key={id} value={id}>{playerName(id)}</option>)}
    </select>
  );
}
