import { type Signal, useSignal } from "@preact/signals";
import type { Json, Schemas } from "../../shell/api.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Modifiers } from "../../shell/Dice.tsx";
import { percent } from "../../shell/format.ts";
import { useReply } from "../../shell/replies.ts";
import { Segments } from "../../shell/Segments.tsx";
import { Ticks } from "../../shell/Ticks.tsx";
import { type Figure, isOnTable, type Table, type View } from "./types.ts";

export interface Props {
  session: Table;
  model: Figure;
  play(move: Json): Promise<boolean>;
  onClose(): void;
}

const SHOT = { aimed: "Aimed", cover: "In cover", rear: "From behind" };
const BLOW = { rear: "From behind", barrier: "Over a barrier", all_or_nothing: "All or Nothing" };

/** Only those who have Luck or Morale to lend are asked about. */
export function Near({ among, near }: { among: Figure[]; near: Signal<string[]> }) {
  const helpers = among.filter(({ helps }) => helps);
  return helpers.length === 0 ? null : (
    <fieldset class="ticks">
      <legend>Friends within 6", who may lend Luck or Morale</legend>
      <Ticks
        options={helpers.map(({ id, name }) => [id, name])}
        chosen={near.value}
        onChange={(to) => near.value = to}
      />
    </fieldset>
  );
}

export function Attacking({ session, model, play, onClose }: Props) {
  const { view } = session.status.value,
    arms = model.weapons.filter(({ range }) => model.status !== "down" || range === null);
  const targets = view.models.filter((each) =>
    isOnTable(each) && each.id !== model.id && (each.side !== model.side || each.vehicle)
  )
    .sort((a, b) => Number(a.side === model.side) - Number(b.side === model.side));
  const weapon = useSignal(arms[0]?.id), target = useSignal(targets[0]?.id), range = useSignal("");
  const terms = useSignal<string[]>([]),
    near = useSignal<string[]>([]),
    arm = arms.find(({ id }) => id === weapon.value);
  const shot = !!arm && arm.range !== null,
    offered = Object.entries(shot ? SHOT : BLOW).filter(([term]) => term !== "aimed" || arm?.aims);
  const ticked = Object.fromEntries(offered.map(([term]) => [term, terms.value.includes(term)]));
  const move = {
    kind: "attack",
    model: model.id,
    target: target.value,
    weapon: weapon.value,
    near: near.value,
    ...ticked,
    ...shot && { range: range.value.replace(",", ".") },
  };
  const question = target.value && (!shot || range.value) ? JSON.stringify(move) : null;
  const reply = useReply(question, () => session.explain<Schemas["skirmish.OddsBand"]>(move), { pause: 120 });
  const odds = question && reply.answer, foe = targets.find(({ id }) => id === target.value);
  const doubt = shot ? model.why_not_shoot : model.states.includes("stunned") && `${model.name} is stunned.`;
  async function roll(event: Event) {
    event.preventDefault();
    if (await play(move)) onClose();
  }
  return (
    <Dialog title={`${model.name} attacks`} class="at-the-table" onClose={onClose}>
      <form onSubmit={roll}>
        <label class="setting">
          Target
          <select value={target.value} onChange={(event) => target.value = event.currentTarget.value}>
            {targets.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
          </select>
        </label>
        <label class="setting">
          Weapon
          <select value={weapon.value} onChange={(event) => weapon.value = event.currentTarget.value}>
            {arms.map(({ id, name, range }) => (
              <option key={id} value={id}>{name}, {range === null ? "melee" : `${range / 100}"`}</option>
            ))}
          </select>
        </label>
        {shot && (
          <label class="setting">
            Range in inches
            <input
              type="text"
              inputMode="decimal"
              required
              size={6}
              placeholder="base to base"
              value={range.value}
              onInput={(event) => range.value = event.currentTarget.value}
            />
          </label>
        )}
        <div class="ticks">
          <Ticks options={offered} chosen={terms.value} onChange={(to) => terms.value = to} />
        </div>
        <Near
          near={near}
          among={view.models.filter((each) =>
            each !== model && each !== foe && [model.side, foe?.side].includes(each.side)
          )}
        />
        <div class="forecast" role="status">
          {!targets.length && <p>There is nobody to attack.</p>}
          {doubt && <p class="refusal">{doubt}</p>}
          {question && reply.problem && <p class="refusal">{reply.problem}</p>}
          {odds && odds.steps.map(({ name, needs, modifiers }, index) => (
            <p key={index}>
              <span>{name}</span>{" "}
              <span>
                <Modifiers modifiers={modifiers} /> <b>{needs}</b>
              </span>
            </p>
          ))}
          {odds && odds.outcomes.slice(1).map(({ name, chance }) => (
            <p key={name} class="outcome">
              <span>{name}</span> <b title={chance.exact}>{percent(chance)}</b>
            </p>
          ))}
        </div>
        {session.problem.value && !reply.problem && <p class="refusal" role="alert">{session.problem.value}</p>}
        <button type="submit" class="primary" disabled={session.busy.value || !targets.length}>
          {doubt ? "Roll it anyway" : "Roll it"}
        </button>
      </form>
    </Dialog>
  );
}

const CAUGHT = { clear: "Clear", edge: "Edge", under: "Under" };

export function Blast({ view, play }: { view: View; play: Props["play"] }) {
  const { text, side, on } = view.blast!,
    foesFirst = view.models.toSorted((a, b) => Number(a.side === side) - Number(b.side === side));
  const caught = useSignal<Record<string, keyof typeof CAUGHT>>(on ? { [on]: "under" } : {}),
    near = useSignal<string[]>([]);
  const those = (how: string) => Object.keys(caught.value).filter((id) => caught.value[id] === how);
  return (
    <section class="question card at-the-table" aria-label="The blast">
      <h2>{text} Whom does it cover?</h2>
      <div class="covered">
        {foesFirst.filter(({ status }) => status === "playing").map(({ id, name }) => (
          <div key={id} class="setting">
            {name}
            <Segments
              label={name}
              options={CAUGHT}
              value={caught.value[id] ?? "clear"}
              onChange={(to) => caught.value = { ...caught.value, [id]: to }}
            />
          </div>
        ))}
        <Near near={near} among={view.models} />
      </div>
      <button
        type="button"
        class="primary"
        onClick={() => play({ kind: "blast", under: those("under"), edge: those("edge"), near: near.value })}
      >
        Set it off
      </button>
    </section>
  );
}
