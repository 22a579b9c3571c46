import { useSignal } from "@preact/signals";
import { Modifiers } from "../../shell/Dice.tsx";
import { classes } from "../../shell/format.ts";
import { ModelLink, OddsLink, RuleLink, WeaponLink } from "../reference/links.tsx";
import type { Card, Trait } from "../types.ts";

/** A model's numbers as they are now, with its weapons and abilities. */
export function Profile({ card, rules }: { card: Card; rules: Record<string, string> }) {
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
        {card.stats.map(({ name, now, printed }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd class={classes(now > printed && "raised", now < printed && "harmful")}>
              {now} {now !== printed && <s aria-label={`usually ${printed}`}>{printed}</s>}
            </dd>
          </div>
        ))}
      </dl>
      {card.stats.filter(({ changes }) => changes.length).map(({ name, changes }) => (
        <p key={name} class="small">
          <b>{name}</b> <Modifiers modifiers={changes} />
        </p>
      ))}
      {card.weapons.map(({ name, range, placed, hit, strength, effects, uses_left, listed }) => (
        <p key={name} class={classes("small", uses_left === 0 && "quiet")}>
          <b>{listed ? <WeaponLink name={listed}>{name}</WeaponLink> : name}</b>{" "}
          {placed ? "placed" : `${range === null ? "melee" : `${range / 100}"`}, hits on ${hit}+`}
          {strength !== null && `, Str ${strength}`}
          {uses_left !== null && <b>, {uses_left || "none"} left</b>} {effects.map(chip)}
        </p>
      ))}
      <p>{card.abilities.map(chip)}</p>
      {asked.value && (
        <p class="explained small" ref={(element) => element?.scrollIntoView({ block: "nearest" })}>
          <b>{asked.value.label}.</b> {rules[asked.value.rule]} <RuleLink rule={asked.value.rule}>More</RuleLink>
        </p>
      )}
      <p class="links small">
        <ModelLink name={card.profile}>Full profile</ModelLink>
        <OddsLink attacker={card.profile}>Its odds by range</OddsLink>
        <OddsLink target={card.profile}>Odds against it</OddsLink>
      </p>
    </div>
  );
}
