import { toggled } from "./lists.ts";

interface Props {
  /** Each id, with its words. */
  options: string[][];
  chosen: string[];
  onChange(chosen: string[]): void;
}

/** Any number of a few things. */
export function Ticks({ options, chosen, onChange }: Props) {
  return (
    <>
      {options.map(([id, label]) => (
        <label key={id}>
          <input type="checkbox" checked={chosen.includes(id)} onChange={() => onChange(toggled(chosen, id))} /> {label}
        </label>
      ))}
    </>
  );
}
