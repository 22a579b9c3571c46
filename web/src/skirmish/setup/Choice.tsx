import type { Schemas } from "../../shell/api.ts";
import { replaced } from "./asking.ts";
import { Stepper } from "../../shell/Stepper.tsx";

/** Past this many alike, counting is quicker than picking for each. */
const MOST_LISTED = 3;

interface Props {
  choice: Schemas["skirmish.ChoiceOffer"];
  taken: string[];
  onChange: (taken: string[]) => void;
}

export function Choice(props: Props) {
  const { label, most, picks } = props.choice;
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      {most > MOST_LISTED && picks.length <= MOST_LISTED ? <Counted {...props} /> : <Listed {...props} />}
    </fieldset>
  );
}

function Listed({ choice: { label, picks, fewest, most }, taken, onChange }: Props) {
  return (
    <>
      {[...taken, ...taken.length < most ? [""] : []].map((pick, slot) => (
        <select
          key={slot}
          aria-label={most > 1 ? `${label} ${slot + 1}` : label}
          value={pick}
          onChange={({ currentTarget: { value } }) => onChange(replaced(taken, slot, ...value ? [value] : []))}
        >
          {(!pick || taken.length > fewest) && <option value="">{pick || !slot ? "None" : "Add another…"}</option>}
          {picks.map((each) => <option key={each}>{each}</option>)}
        </select>
      ))}
    </>
  );
}

/** When the number is fixed, more of one pick means fewer of another. */
function Counted({ choice: { picks, fewest, most }, taken, onChange }: Props) {
  function step(pick: string, by: number) {
    const other = taken.findLastIndex((each) => each !== pick), own = taken.lastIndexOf(pick);
    if (by > 0 && taken.length < most) onChange([...taken, pick]);
    else if (by > 0 && other >= 0) onChange(replaced(taken, other, pick));
    else if (by < 0 && own >= 0) {
      const instead = taken.length > fewest ? [] : [picks.find((each) => each !== pick) ?? pick];
      onChange(replaced(taken, own, ...instead));
    }
  }
  return (
    <>
      {picks.map((pick) => (
        <span key={pick} class="counted">
          {pick}
          <Stepper name={pick} count={taken.filter((each) => each === pick).length} onStep={(by) => step(pick, by)} />
        </span>
      ))}
    </>
  );
}
