import { dropRepeat } from "../../shell/clicks.ts";
import { Check } from "../../shell/fields.tsx";
import { percent, plural } from "../../shell/format.ts";
import { Portrait } from "../art/mod.ts";
import type { Control } from "../control.ts";
import type { Mode } from "../previews.ts";
import { choicesOn, conditions, modelIn } from "../reading.ts";
import type { About, Model } from "../types.ts";
import { ActionButton, Choices, Families, familyOf, Refusals } from "./Choices.tsx";

const UNFOLDED = 2;

/** All that the selected model can do: by itself, and then to each other model. */
export function Orders({ control, model, about }: { control: Control; model: Model; about: About }) {
  const view = control.view.value;
  const own = about.actions.filter(({ target }) => !target || target === model.id || target === model.aboard);
  const deeds = about.actions.filter((action) => !own.includes(action));
  const ids = new Set([...about.targets.map(({ id }) => id), ...deeds.map(({ target }) => target!)]);
  const others = [...ids].map((id) => ({ target: modelIn(view, id)!, ...choicesOn(about, id) }));
  const rank = ({ attacks, deeds }: typeof others[number]) =>
    attacks.some(({ move, melee, path }) => move && melee && !path.length)
      ? 0
      : deeds.some(({ move }) => move)
      ? 1
      : attacks.some(({ move, melee }) => move && !melee)
      ? 2
      : 3;
  const open = others.filter(({ open }) => open).sort((a, b) => rank(a) - rank(b));
  const shut = others.filter(({ open }) => !open), barred = own.filter(({ move }) => !move);
  const usable = own.filter(({ move }) => move);
  const folded = usable.filter((action) =>
    familyOf(action) && usable.filter((other) => familyOf(other) === familyOf(action)).length > UNFOLDED
  );
  const mode = (label: string, to: Mode, note: string) => (
    <button
      type="button"
      key={label}
      aria-pressed={JSON.stringify(control.mode.value) === JSON.stringify(to)}
      onClick={() => control.setMode(to)}
    >
      {label} <small>{note}</small>
    </button>
  );
  const lucky = view.lucky && control.session.status.value.asks.reroll !== "always";
  const busy = model.can_act && model.actions !== 0;
  return (
    <fieldset class="orders" disabled={!control.live.value} onClickCapture={dropRepeat}>
      {about.warning && <p class="explained small">{about.warning}</p>}
      {about.reach && (
        <p class="legend small">
          <span class="walk">{about.drives ? "Drive" : "Move"}</span>
          {about.reach.run.length > 0 && (
            <span class="run">{about.drives ? "Both actions" : "Run (both actions)"}</span>
          )}
          {about.reach.rough.length > 0 && <span class="rough">If the die allows</span>}
        </p>
      )}
      <div class="actions">
        {usable.filter((action) => !folded.includes(action)).map((action, index) => (
          <ActionButton key={index} control={control} action={action} />
        ))}
        {about.turning?.move && mode("Turn…", { kind: "face" }, about.turning.cost)}
        {about.throws.map((weapon) => mode(`${weapon} at a spot…`, { kind: "throw", weapon }, "1 action"))}
        {model.prone && about.reach && mode("Crawl", { kind: "crawl" }, "stay prone")}
      </div>
      <Families control={control} actions={folded} />
      {open.map((each, index) => (
        <Against
          key={each.target.id}
          control={control}
          target={each.target}
          open={index < UNFOLDED && rank(each) < 3}
        />
      ))}
      {busy && barred.length <= UNFOLDED && !about.warning && <Refusals of={barred} />}
      {busy && barred.length > (about.warning ? 0 : UNFOLDED) && (
        <details>
          <summary class="quiet small">{plural(barred.length, "action")} cannot be used now: why?</summary>
          <Refusals of={barred} />
        </details>
      )}
      {busy && shut.length > 0 && !about.warning && (
        <details>
          <summary class="quiet small">
            {open.length ? `${shut.length} more cannot be attacked` : "No enemy can be attacked from here"}: why?
          </summary>
          {shut.map(({ target }) => <Against key={target.id} control={control} target={target} open />)}
        </details>
      )}
      {lucky && (busy || model.can_fight) && (
        <Check
          label={<small>Offer me Luck on the next action</small>}
          value={control.askLuck.value}
          onChange={(to) => control.askLuck.value = to}
        />
      )}
    </fieldset>
  );
}

function Against({ control, target, open }: { control: Control; target: Model; open: boolean }) {
  const about = control.about.value, { attacks, deeds } = choicesOn(about, target.id);
  const distance = about?.targets.find(({ id }) => id === target.id)?.distance;
  const deed = deeds.find(({ move }) => move), attack = attacks.find(({ move }) => move);
  const chance = deed ? deed.chance : attack?.odds?.headline?.chance;
  return (
    <details class="against" aria-label={target.name} open={open}>
      <summary
        onPointerEnter={() => control.hovered.value = target.id}
        onPointerLeave={() => control.hovered.value = null}
      >
        <Portrait token={target.token} side={target.rim} />
        <b>{target.name}</b>
        <span class="quiet">{[distance, conditions(control.view.value, target)[0]].filter(Boolean).join(", ")}</span>
        <span class="best">{(deed ?? attack)?.label}</span>
        {chance && <b class="chance">{percent(chance)}</b>}
      </summary>
      <Choices control={control} target={target} />
    </details>
  );
}
