import type { ComponentChildren } from "preact";
import { toggled } from "../../shell/lists.ts";
import { RuleLink } from "../reference/links.tsx";
import type { HouseRule } from "../types.ts";

interface TickProps {
  name: string;
  text: ComponentChildren;
  tag?: string;
  checked: boolean;
  onChange: () => void;
}

export function Tick({ name, text, tag, checked, onChange }: TickProps) {
  return (
    <label class="tick">
      <input type="checkbox" checked={checked} onChange={onChange} />
      <span>
        <b>{name}</b> {tag && <span class="modifier">{tag}</span>}
        <span class="quiet small block">{text}</span>
      </span>
    </label>
  );
}

export function Folded({ title, on, children }: { title: string; on: number; children: ComponentChildren }) {
  return (
    <details class="folded">
      <summary>
        {title} {on > 0 && <span class="modifier">{on} on</span>}
      </summary>
      <div>{children}</div>
    </details>
  );
}

interface Props {
  offered: HouseRule[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

export function HouseRules({ offered, chosen, onChange }: Props) {
  const readings = offered.filter(({ ruling }) => ruling), others = offered.filter(({ ruling }) => !ruling);
  const tick = ({ id, name, text, ours, ruling }: HouseRule) => (
    <Tick
      key={id}
      name={name}
      text={<>{text} {ruling && <RuleLink rule={ruling}>The ruling</RuleLink>}</>}
      tag={ruling ? undefined : ours ? "our house rule" : "the book's option"}
      checked={chosen.includes(id)}
      onChange={() => onChange(toggled(chosen, id))}
    />
  );
  return (
    <section>
      {others.length > 0 && <h3>House rules</h3>}
      {others.map(tick)}
      <Folded title="Other readings of the book" on={readings.filter(({ id }) => chosen.includes(id)).length}>
        <p class="quiet small">Where the book is unclear we made a ruling. Tick one to play it the other way.</p>
        {readings.map(tick)}
      </Folded>
    </section>
  );
}
