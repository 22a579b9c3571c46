import { Pick } from "../../shell/fields.tsx";
import { IconButton } from "../../shell/Icon.tsx";
import { Stepper } from "../../shell/Stepper.tsx";
import type { Changes, Dial } from "./studies.ts";

const KINDS: Record<Dial["kind"], string> = {
  count: "Forces",
  clock: "Clocks",
  points: "Victory points",
  rule: "House rules",
  stat: "Profiles",
};

const shown = ({ kind }: Dial, value: number) => kind === "rule" ? ["off", "on"][value] : value;

export function DialOptions({ dials }: { dials: Dial[] }) {
  return (
    <>
      {Object.entries(KINDS).map(([kind, label]) => {
        const some = dials.filter((each) => each.kind === kind);
        return some.length > 0 && (
          <optgroup key={kind} label={label}>
            {some.map((each) => (
              <option key={each.id} value={each.id}>{each.label} ({shown(each, each.value)})</option>
            ))}
          </optgroup>
        );
      })}
    </>
  );
}

interface Props {
  label: string;
  dials: Dial[];
  changes: Changes;
  onChange: (changes: Changes) => void;
}

/** The numbers of a scenario that have been given other values, and a way to add one. */
export function Numbers({ label, dials, changes, onChange }: Props) {
  const set = ({ id, least, most }: Dial, to: number) =>
    onChange({ ...changes, [id]: Math.max(least, Math.min(most, to)) });
  function add(id: string) {
    const dial = dials.find((each) => each.id === id)!;
    set(dial, dial.value + (dial.value < dial.most ? 1 : -1));
  }
  return (
    <>
      {dials.filter(({ id }) => id in changes).map((dial) => (
        <div key={dial.id} class="setting change">
          <span>
            {dial.label} <small class="quiet">was {shown(dial, dial.value)}</small>
          </span>
          {dial.kind === "rule"
            ? <b>{shown(dial, changes[dial.id])}</b>
            : <Stepper name={dial.label} count={changes[dial.id]} onStep={(by) => set(dial, changes[dial.id] + by)} />}
          <IconButton
            name="close"
            label={`Remove the change: ${dial.label}`}
            onClick={() => onChange(Object.fromEntries(Object.entries(changes).filter(([id]) => id !== dial.id)))}
          />
        </div>
      ))}
      <Pick label={label} onPick={add}>
        <DialOptions dials={dials.filter(({ id }) => !(id in changes))} />
      </Pick>
    </>
  );
}
