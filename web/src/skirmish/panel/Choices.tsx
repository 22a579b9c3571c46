import { classes, percent } from "../../shell/format.ts";
import type { Control } from "../control.ts";
import type { Preview } from "../previews.ts";
import { choicesOn } from "../reading.ts";
import type { Action, Attack, Model } from "../types.ts";
import { Outcomes } from "./Odds.tsx";

// Almost any throw can scatter on to somebody, and a warning that is always there goes unread.
const WORTH_A_WARNING = 0.01;

interface Props {
  control: Control;
  target: Model;
  /** The choice that is shown elsewhere, if one is. Refusals are then left out too. */
  besides?: Attack | Action;
}

/** Each thing that the selected model can do to another, with its odds, and why it cannot do the rest. */
export function Choices({ control, target, besides }: Props) {
  const { attacks, deeds } = choicesOn(control.about.value, target.id), at = target.at;
  const isOpen = (each: Attack | Action) => each.move && each !== besides;
  const showing = (preview: Preview) => ({
    onPointerEnter: () => control.show(preview),
    onFocus: () => control.show(preview),
    onPointerLeave: () => control.show(null),
    onBlur: () => control.show(null),
  });
  return (
    <div class="choices">
      {deeds.filter(isOpen).map((action, index) => (
        <button
          type="button"
          key={`deed ${index}`}
          class="attack deed"
          onClick={() => control.use(action)}
          {...showing({ kind: "deed", at, move: action.move, action, target })}
        >
          <span>
            {action.label} <small class="quiet">{action.cost}</small>
          </span>
          <Likelihood action={action} />
        </button>
      ))}
      {attacks.filter(isOpen).map((attack) => (
        <button
          type="button"
          key={attack.label}
          class={classes("attack", attack.melee && "melee")}
          onClick={() => control.play(attack.move!)}
          {...showing({ kind: "attack", at, move: attack.move, attack, target })}
        >
          <span>
            {attack.label}
            {!attack.melee && attack.odds?.risks.some(({ friend, chance }) => friend && chance.p >= WORTH_A_WARNING) &&
              <small class="harmful">may hit a friend</small>}
          </span>
          <Outcomes attack={attack} />
        </button>
      ))}
      {!besides && <Refusals of={[...deeds, ...attacks]} />}
    </div>
  );
}

export function Likelihood({ action: { chance, aim } }: { action: Action }) {
  return chance && (
    <span class="outcomes">
      <span class="headline" title={chance.exact}>
        <b>{percent(chance)}</b>
        {aim}
      </span>
    </span>
  );
}

/** One line for each reason, however many actions it bars. */
export function Refusals({ of }: { of: (Attack | Action)[] }) {
  const reasons = new Set(of.flatMap(({ move, refusal }) => !move && refusal ? [refusal] : []));
  return (
    <>
      {[...reasons].map((reason) => (
        <p key={reason} class="quiet small">
          <b>{of.filter(({ refusal }) => refusal === reason).map(({ label }) => label).join("; ")}:</b> {reason}
        </p>
      ))}
    </>
  );
}

/** Several whose labels begin alike, as in "Change its program: Guard", fold away under those words. */
export function Families({ control, actions }: { control: Control; actions: Action[] }) {
  return (
    <>
      {[...new Set(actions.map(familyOf))].map((family) => (
        <details key={family}>
          <summary class="small">{family}…</summary>
          <div class="actions">
            {actions.filter((action) => familyOf(action) === family).map((action, index) => (
              <ActionButton
                key={index}
                control={control}
                action={action}
                label={action.label.slice(family.length + 2)}
              />
            ))}
          </div>
        </details>
      ))}
    </>
  );
}

export const familyOf = ({ label }: Action) => label.includes(": ") ? label.split(": ")[0] : "";

export function ActionButton(
  { control, action, label = action.label }: { control: Control; action: Action; label?: string },
) {
  const { rule, cost, chance, aim, pointing } = action;
  return (
    <button
      type="button"
      title={control.session.rules.value[rule]}
      aria-pressed={pointing ? control.pointing.value === action : undefined}
      onClick={() => control.use(action)}
    >
      {label}
      {pointing && "…"} <small>{cost}{chance && `, ${percent(chance)} ${aim}`}</small>
    </button>
  );
}
