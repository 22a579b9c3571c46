import { useSignal } from "@preact/signals";
import type { Json } from "../../shell/api.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { capital } from "../../shell/format.ts";
import { Stepper } from "../../shell/Stepper.tsx";
import { Ticks } from "../../shell/Ticks.tsx";
import { Profile } from "../panel/Profile.tsx";
import { Near, type Props } from "./Attacking.tsx";
import { isOnTable } from "./types.ts";

/** One model's card, with everything about it that the players may change or test. */
export function Keeping({ session, model, play, onClose }: Props) {
  const { view } = session.status.value,
    { id, name, hits, luck, fire, states } = model,
    near = useSignal<string[]>([]),
    strength = useSignal(3);
  const adjust = (changes: Json) => play({ kind: "adjust", model: id, ...changes }),
    playing = view.turn > 0 && isOnTable(model);
  const roll = async (move: Json) => await play({ model: id, ...move }) && onClose();
  const counts: Record<string, [string, number, number]> = {
    hits: ["Hits", hits, model.full_hits],
    luck: ["Luck", luck, 30],
    ...playing && { fire: ["Fire markers", fire, 12] },
  };
  const choice = (label: string, key: string, value: string, options: string[][]) => (
    <label class="setting">
      {label}
      <select value={value} onChange={(event) => adjust({ [key]: event.currentTarget.value })}>
        {options.map(([each, text]) => <option key={each} value={each}>{capital(text)}</option>)}
      </select>
    </label>
  );
  const foes = view.models.filter((each) => each.status === "playing" && each.side !== model.side && !each.vehicle);
  return (
    <Dialog title={name} class="at-the-table" onClose={onClose}>
      <Profile card={model.card} rules={session.rules.value} />
      {model.card.remarks.map((each) => <p key={each} class="small">{each}</p>)}
      {session.problem.value && <p class="refusal" role="alert">{session.problem.value}</p>}
      {playing && (
        <section>
          <div class="buttons">
            {model.ready && (
              <button type="button" onClick={() => roll({ kind: "activate", led: true })}>Follow a Leader</button>
            )}
            {(model.vehicle ? [] : ["Morale", "Str", "Agi", "Int"]).map((stat) => (
              <button
                key={stat}
                type="button"
                class={stat === "Morale" && model.must_test ? "primary" : ""}
                onClick={() => roll({ kind: "test", stat, near: near.value })}
              >
                Test {stat}
              </button>
            ))}
          </div>
          <div class="setting">
            <button
              type="button"
              title="From a fall, a fire or a crash"
              onClick={() => roll({ kind: "hurt", strength: strength.value, near: near.value })}
            >
              Take a Str {strength.value} hit
            </button>
            <Stepper
              name="Str of the hit"
              count={strength.value}
              onStep={(by) => strength.value = Math.max(1, Math.min(30, strength.value + by))}
            />
          </div>
          <Near near={near} among={view.models.filter((each) => each !== model && each.side === model.side)} />
        </section>
      )}
      <section>
        {Object.entries(counts).map(([key, [label, now, most]]) => (
          <div key={key} class="setting">
            {label}{" "}
            <Stepper
              name={label}
              count={now}
              onStep={(by) => now + by >= 0 && now + by <= most && adjust({ [key]: now + by })}
            />
          </div>
        ))}
        <div class="ticks">
          <Ticks
            options={Object.entries(model.possible).filter(([each]) => each !== "bound").map((
              [each, words],
            ) => [each, capital(words)])}
            chosen={states}
            onChange={(to) => adjust({ states: to })}
          />
        </div>
        {choice(
          "It is",
          "status",
          model.status === "down" ? "casualty" : model.status,
          Object.entries(view.whereabouts),
        )}
        {playing && !model.vehicle &&
          choice("Held by", "captor", model.captor ?? "", [
            ["", "nobody"],
            ...foes.map((each) => [each.id, each.name]),
          ])}
        {playing && !model.vehicle &&
          choice("Obeys", "obeys", model.side, view.briefing.sides.map((each) => [each.id, each.name]))}
      </section>
    </Dialog>
  );
}
