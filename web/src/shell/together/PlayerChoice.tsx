import { Select } from "../fields.tsx";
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
  const options = players.map((id) => [id, playerName(id)]);
  return <Select class="player" label={label} options={options} value={value} onChange={onChange} />;
}
