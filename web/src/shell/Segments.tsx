import { useId } from "preact/hooks";

interface Props<T extends string> {
  label: string;
  options: Partial<Record<T, string>>;
  value: T;
  onChange: (value: T) => void;
}

/** One choice among a few, as radio buttons in a row. */
export function Segments<T extends string>({ label, options, value, onChange }: Props<T>) {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as T[]).map((id) => (
        <label key={id}>
          <input type="radio" name={name} checked={id === value} onChange={() => onChange(id)} />
          <span>{options[id]}</span>
        </label>
      ))}
    </div>
  );
}
