import { useSignal } from "@preact/signals";
import { dropRepeat } from "../../shell/clicks.ts";
import { classes, percent, plural } from "../../shell/format.ts";
import { IconButton } from "../../shell/Icon.tsx";
import { Portrait } from "../art/mod.ts";
import type { Control, Mode } from "../control.ts";
import type { About, Action, Card, Model, Target, Trait } from "../types.ts";
import { Outcomes } from "./Odds.tsx";
import { condition } from "./Roster.tsx";

// Almost any throw can scatter on to somebody, and a warning that is always there goes unread.
const WORTH_A_WARNING = 0.01;

export function ModelPanel({ control, model }: { control: Control; model: Model }) {
  const about = control.about.value;
  const counters = Object.entries(about?.card.counters ?? {}).map(([name, left]) => `${name} ${left}`);
  return (
    <section class="model" aria-label={model.name}>
      <header>
        <Portrait token={model.token} faction={model.faction} />
        <div>
          <h2>{model.name}</h2>
          <p class="quiet small">
            {[`${model.hits} of ${plural(model.full_hits, "Hit")}`, ...counters, condition(model)].filter(Boolean).join(
              " · ",
            )}
          </p>
        </div>
        <IconButton name="close" label="Deselect" onClick={() => control.select(null)} />
      </header>
      {about?.card.items.map((item) => <p key={item} class="carrying">Carrying the {item}</p>)}
      {about?.refusal && <p class="refusal">{about.refusal}</p>}
      {about && model.can_act && <Orders control={control} model={model} about={about} />}
      {about && <Profile card={about.card} rules={control.session.rules.value} />}
    </section>
  );
}

function Orders({ control, model, about }: { control: Control; model: Model; about: About }) {
  const legal = (target: Target) => target.attacks.filter(({ move }) => move);
  const shut = about.targets.filter((target) => !legal(target).length);
  const charges = about.targets.filter((target) =>
    legal(target).length && legal(target).every(({ path }) => path.length)
  );
  const open = about.targets.filter((target) => !shut.includes(target) && !charges.includes(target));
  const list = (targets: Target[]) =>
    targets.map((target) => <Attacks key={target.id} control={control} target={target} />);
  const mode = (label: string, to: Mode, note: string) => (
    <button
      type="button"
      aria-pressed={JSON.stringify(control.mode.value) === JSON.stringify(to)}
      onClick={() => control.setMode(to)}
    >
      {label} <small>{note}</small>
    </button>
  );
  const lucky = control.view.value.lucky && control.session.status.value.asks.reroll !== "always";
  return (
    <fieldset class="orders" disabled={!control.live.value} onClickCapture={dropRepeat}>
      {about.warning && <p class="explained small">{about.warning}</p>}
      {about.reach && (
        <p class="legend small">
          <span class="walk">Move</span>
          {about.reach.run.length > 0 && <span class="run">Run (both actions)</span>}
          <span class="rough">If the die allows</span>
        </p>
      )}
      <div class="actions">
        {about.actions.filter(({ move }) => move).map((action) => (
          <Button key={action.label} control={control} action={action} />
        ))}
        {about.turning?.move && mode("Turn…", { kind: "face" }, about.turning.cost)}
        {about.throws.map((weapon) => mode(`${weapon} at a spot…`, { kind: "throw", weapon }, "1 action"))}
        {model.prone && about.reach && mode("Crawl", { kind: "crawl" }, "stay prone")}
      </div>
      {lucky && model.actions !== 0 && (
        <label class="small">
          <input
            type="checkbox"
            checked={control.askLuck}
            onChange={(event) => control.askLuck.value = event.currentTarget.checked}
          />{" "}
          Offer me Luck on the next action
        </label>
      )}
      {list(open)}
      {charges.length > 0 && (
        <details>
          <summary class="small">Charge into melee: {charges.length} in reach</summary>
          {list(charges)}
        </details>
      )}
      {shut.length > 0 && model.actions !== 0 && !about.warning && (
        <details>
          <summary class="quiet small">
            {shut.length < about.targets.length
              ? `${shut.length} more cannot be attacked`
              : "No enemy can be attacked from here"}: why?
          </summary>
          {list(shut)}
        </details>
      )}
      {model.actions !== 0 && !about.warning &&
        about.actions.filter(({ move }) => !move).map(({ label, refusal }) => (
          <p key={label} class="quiet small">
            <b>{label}:</b> {refusal}
          </p>
        ))}
    </fieldset>
  );
}

function Attacks({ control, target }: { control: Control; target: Target }) {
  const enemy = control.view.value.models.find(({ id }) => id === target.id)!;
  return (
    <div class="attacks" role="group" aria-label={enemy.name}>
      <h3>
        {enemy.name}{" "}
        <span class="quiet">{[target.distance, enemy.stunned && "stunned"].filter(Boolean).join(", ")}</span>
      </h3>
      {target.attacks.map((attack) =>
        attack.move
          ? (
            <button
              type="button"
              key={attack.label}
              class={classes("attack", attack.melee && "melee")}
              onClick={() => control.play(attack.move!)}
              onPointerEnter={() => control.show(attack, enemy)}
              onFocus={() => control.show(attack, enemy)}
              onPointerLeave={() => control.show(null, enemy)}
              onBlur={() => control.show(null, enemy)}
            >
              <span>
                {attack.label}
                {attack.odds?.risks.some(({ friend, chance }) => friend && chance.p >= WORTH_A_WARNING) &&
                  !attack.melee && <small class="harmful">may hit a friend</small>}
              </span>
              <Outcomes attack={attack} />
            </button>
          )
          : (
            <p key={attack.label} class="quiet small">
              <b>{attack.label}:</b> {attack.refusal}
            </p>
          )
      )}
    </div>
  );
}

function Button({ control, action: { label, rule, cost, move, chance, aim } }: { control: Control; action: Action }) {
  return (
    <button type="button" title={control.session.rules.value[rule]} onClick={() => control.play(move!)}>
      {label} <small>{cost}{chance && `, ${percent(chance)} ${aim}`}</small>
    </button>
  );
}

function Profile({ card, rules }: { card: Card; rules: Record<string, string> }) {
  const asked = useSignal<Trait | null>(null);
  const chip = (trait: Trait) => (
    <button
      type="button"
      key={trait.label}
      class="chip"
      aria-pressed={asked.value?.label === trait.label}
      onClick={() => asked.value = asked.value?.label === trait.label ? null : trait}
    >
      {trait.label}
    </button>
  );
  return (
    <div class="profile">
      <dl class="stats">
        {Object.entries(card.stats).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {card.weapons.map(({ name, range, hit, strength, effects }) => (
        <p key={name} class="small">
          <b>{name}</b> {range === null ? "melee" : `${range / 100}"`}, hits on{" "}
          {hit}+{strength !== null && `, Str ${strength}`} {effects.map(chip)}
        </p>
      ))}
      <p>{card.abilities.map(chip)}</p>
      {asked.value && (
        <p class="explained small" ref={(element) => element?.scrollIntoView({ block: "nearest" })}>
          <b>{asked.value.label}.</b> {rules[asked.value.rule]}
        </p>
      )}
    </div>
  );
}
