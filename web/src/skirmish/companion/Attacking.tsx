import { useSignal } from "@preact/signals";
import type { Schemas } from "../../shell/api.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Modifiers } from "../../shell/Dice.tsx";
import { Check, Choose } from "../../shell/fields.tsx";
import { toggled } from "../../shell/lists.ts";
import { Percent } from "../../shell/Percent.tsx";
import { useReply } from "../../shell/replies.ts";
import { Near } from "./Near.tsx";
import { type AboutModel, armsOf, type Figure, isOnTable } from "./types.ts";

type Odds = Schemas["skirmish.OddsBand"];

const SHOT = { aimed: "Aimed", cover: "In cover", rear: "From behind" };
const BLOW = { rear: "From behind", barrier: "Over a barrier", all_or_nothing: "All or Nothing" };

/** Its foes, and then its own side's vehicles, which the enemy may have taken. */
function targetsOf(model: Figure, all: Figure[]): Figure[] {
  const others = all.filter((each) => isOnTable(each) && each !== model);
  return [
    ...others.filter(({ side }) => side !== model.side),
    ...others.filter(({ side, vehicle }) => side === model.side && vehicle),
  ];
}

export function Attacking({ session, model, play, onClose }: AboutModel) {
  const { models } = session.status.value.view, arms = armsOf(model), targets = targetsOf(model, models);
  const weapon = useSignal(arms[0]?.id), target = useSignal(targets[0]?.id), range = useSignal("");
  const terms = useSignal<string[]>([]), near = useSignal<string[]>([]);
  const arm = arms.find(({ id }) => id === weapon.value), foe = targets.find(({ id }) => id === target.value);
  const isShot = !!arm && arm.range !== null;
  const offered = Object.entries(isShot ? SHOT : BLOW).filter(([term]) => term !== "aimed" || arm?.aims);
  const move = {
    kind: "attack",
    model: model.id,
    target: target.value,
    weapon: weapon.value,
    near: near.value,
    ...Object.fromEntries(offered.map(([term]) => [term, terms.value.includes(term)])),
    ...isShot && { range: range.value.replace(",", ".") },
  };
  const question = foe && (!isShot || range.value) ? JSON.stringify(move) : null;
  const reply = useReply(question, () => session.explain<Odds>(move), { pause: 120 });
  const doubt = isShot ? model.why_not_shoot : model.states.includes("stunned") && `${model.name} is stunned.`;
  const friendsOf = (one: Figure) => models.filter((each) => each !== one && each.side === one.side);
  async function roll(event: Event) {
    event.preventDefault();
    if (await play(move)) onClose();
  }
  return (
    <Dialog title={`${model.name} attacks`} class="at-the-table" onClose={onClose}>
      <form onSubmit={roll}>
        <div class="field-row">
          <Choose
            label="Target"
            options={targets.map(({ id, name }) => [id, name])}
            value={target.value}
            onChange={(to) => target.value = to}
          />
          <Choose
            label="Weapon"
            options={arms.map((
              { id, name, range },
            ) => [id, `${name}, ${range === null ? "melee" : `${range / 100}"`}`])}
            value={weapon.value}
            onChange={(to) => weapon.value = to}
          />
          {isShot && (
            <label class="labelled">
              <span>Range in inches, from base to base</span>
              <input
                type="text"
                inputMode="decimal"
                required
                value={range.value}
                onInput={(event) => range.value = event.currentTarget.value}
              />
            </label>
          )}
        </div>
        <div>
          {offered.map(([term, label]) => (
            <Check
              key={term}
              label={label}
              value={terms.value.includes(term)}
              onChange={() => terms.value = toggled(terms.value, term)}
            />
          ))}
        </div>
        <Near near={near} to={model.name} among={friendsOf(model)} />
        {foe && foe.side !== model.side && <Near near={near} to={foe.name} among={friendsOf(foe)} />}
        <div class="forecast" role="status">
          {!foe && <p>There is nobody to attack.</p>}
          {foe && !question && <p class="quiet">Measure the range, and the odds will show here.</p>}
          {doubt && <p class="refusal">{doubt}</p>}
          {question && reply.problem && <p class="refusal">{reply.problem}</p>}
          {question && reply.answer && <Forecast odds={reply.answer} />}
        </div>
        {session.problem.value && !reply.problem && <p class="refusal" role="alert">{session.problem.value}</p>}
        <button type="submit" class="primary" disabled={session.busy.value || !foe}>
          {doubt ? "Roll it anyway" : "Roll it"}
        </button>
      </form>
    </Dialog>
  );
}

function Forecast({ odds: { steps, outcomes: [_unharmed, ...harms] } }: { odds: Odds }) {
  return (
    <>
      {steps.map(({ name, needs, modifiers }, index) => (
        <p key={index} class="figure">
          {name} <b>{needs}</b>
          <span>
            <Modifiers modifiers={modifiers} />
          </span>
        </p>
      ))}
      {harms.map(({ name, chance }) => (
        <p key={name} class="figure outcome">
          {name} <Percent chance={chance} />
        </p>
      ))}
    </>
  );
}
