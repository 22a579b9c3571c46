import { useSignal } from "@preact/signals";
import type { Json } from "../../shell/api.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Pick, Several } from "../../shell/fields.tsx";
import { capital } from "../../shell/format.ts";
import { Stepper } from "../../shell/Stepper.tsx";
import { Profile } from "../panel/Profile.tsx";
import { Near } from "./Near.tsx";
import { type AboutModel, isOnTable } from "./types.ts";

const STATS = ["Morale", "Str", "Agi", "Int"];
/** No model has this id. */
const NOBODY = "/";
const MOST_LUCK = 30, MOST_STRENGTH = 30, MOST_FIRE = 12;

/** One model's card, with everything about it that the players may change or test. */
export function Keeping(props: AboutModel) {
  const { session, model, onClose } = props, playing = session.status.value.view.turn > 0 && isOnTable(model);
  return (
    <Dialog title={model.name} class="at-the-table" onClose={onClose}>
      <Profile card={model.card} rules={session.rules.value} />
      {model.card.remarks.map((each) => <p key={each} class="small">{each}</p>)}
      {session.problem.value && <p class="refusal" role="alert">{session.problem.value}</p>}
      {playing && <Rolls {...props} />}
      <Books {...props} playing={playing} />
    </Dialog>
  );
}

function Rolls({ session, model, play, onClose }: AboutModel) {
  const near = useSignal<string[]>([]), strength = useSignal(3);
  const friends = session.status.value.view.models.filter((each) => each !== model && each.side === model.side);
  const roll = async (move: Json) => await play({ model: model.id, ...move }) && onClose();
  return (
    <section>
      <Near near={near} to={model.name} among={friends} />
      <div class="buttons">
        {model.ready && (
          <button type="button" onClick={() => roll({ kind: "activate", led: true })}>Follow a Leader</button>
        )}
        {!model.vehicle && STATS.map((stat) => (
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
        <button type="button" onClick={() => roll({ kind: "hurt", strength: strength.value, near: near.value })}>
          Take a Str {strength.value} hit
        </button>
        <Stepper
          name="Str of the hit"
          count={strength.value}
          onStep={(by) => strength.value = Math.max(1, Math.min(MOST_STRENGTH, strength.value + by))}
        />
      </div>
      <p class="quiet small">That is for a fall, a fire or a crash.</p>
    </section>
  );
}

function Books({ session, model, play, playing }: AboutModel & { playing: boolean }) {
  const { view } = session.status.value,
    adjust = (changes: Json) => play({ kind: "adjust", model: model.id, ...changes });
  const counter = (label: string, key: "hits" | "luck" | "fire", most: number) => (
    <div class="setting">
      {label}
      <Stepper
        name={label}
        count={model[key]}
        onStep={(by) => model[key] + by >= 0 && model[key] + by <= most && adjust({ [key]: model[key] + by })}
      />
    </div>
  );
  // Each choice is a move, so the arrow keys must not make one of every option that they pass.
  const choice = (label: string, key: string, now: string, options: string[][]) => {
    const worded = options.map(([id, text]) => [id, capital(text)]);
    return (
      <div class="setting">
        {label}
        <Pick
          label={label}
          says={worded.find(([id]) => id === now)?.[1]}
          options={worded.filter(([id]) => id !== now)}
          onPick={(to) => adjust({ [key]: to === NOBODY ? "" : to })}
        />
      </div>
    );
  };
  const named = (all: { id: string; name: string }[]) => all.map(({ id, name }) => [id, name]);
  const foes = view.models.filter((each) => each.status === "playing" && each.side !== model.side && !each.vehicle);
  const states = Object.entries(model.possible).filter(([id]) => id !== "bound").map(([id, words]) => ({
    id,
    name: capital(words),
  }));
  return (
    <section>
      {counter("Hits", "hits", model.full_hits)}
      {counter("Luck", "luck", MOST_LUCK)}
      {playing && counter("Fire markers", "fire", MOST_FIRE)}
      {states.length > 0 && (
        <Several
          label="States"
          among={states}
          value={model.states}
          onChange={(to) => adjust({ states: to })}
        />
      )}
      {choice("It is", "status", model.status === "down" ? "casualty" : model.status, Object.entries(view.whereabouts))}
      {playing && !model.vehicle &&
        choice("Held by", "captor", model.captor ?? NOBODY, [[NOBODY, "nobody"], ...named(foes)])}
      {playing && !model.vehicle && choice("Obeys", "obeys", model.side, named(view.briefing.sides))}
    </section>
  );
}
