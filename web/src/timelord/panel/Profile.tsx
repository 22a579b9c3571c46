import { classes } from "../../shell/format.ts";
import { IconButton } from "../../shell/Icon.tsx";
import { Badges, Health, OfferButton } from "../parts.tsx";
import type { Table } from "../table.ts";
import { Token } from "../Token.tsx";
import type { Character } from "../types.ts";
import { Prose } from "./Story.tsx";

/** One character: how they are, and what can be done for them. A `brief` one leaves room for a fight. */
export function Profile({ table, character, brief }: { table: Table; character: Character; brief?: boolean }) {
  const { id, name, conditions, weapons, secret } = character;
  return (
    <article class="rp-card tl-profile" aria-label={name} data-next={!table.runs || undefined}>
      <header>
        <Token character={character} />
        <div>
          <h2>{name}</h2>
          <span class="tl-state">
            <Health character={character} />
            {brief && <Badges character={character} />}
          </span>
        </div>
        {table.picked.value.includes(id) && (
          <IconButton
            name="close"
            label={`Close ${name}'s card`}
            onClick={() => table.picked.value = []}
          />
        )}
      </header>
      {!brief && conditions.map(({ label, detail, harmful }) => (
        <p key={label} class="small">
          <b class={classes(harmful && "harmful")}>{label}.</b> {detail}
        </p>
      ))}
      {weapons.length > 0 && (
        <p class="quiet small">{weapons.map(({ name, state }) => state ? `${name} (${state})` : name).join(" · ")}</p>
      )}
      {secret && !brief && (
        <div class="tl-secret small">
          <Prose text={secret} />
        </div>
      )}
      <Deeds table={table} character={character} />
    </article>
  );
}

function Deeds({ table, character }: { table: Table; character: Character }) {
  const { id, sheet, wounds, health, shown, player, here, conscious } = character, { fight } = table.view.value;
  const opens = (name: string, label: string) => (
    <button type="button" onClick={() => table.open(name, id)}>{label}</button>
  );
  const does = (label: string, move: object) => (
    <button
      type="button"
      onClick={() => table.play({ who: [id], ...move })}
    >
      {label}
    </button>
  );

  return (
    <div class="buttons">
      {sheet && opens("sheet", "Sheet")}
      {table.plays && health !== "dead" && ((wounds > 0 && !fight) || (character.poisoned && table.runs)) &&
        opens("tend", "Tend")}
      {table.plays && character.offers.map((offer) => <OfferButton key={offer.label} table={table} offer={offer} />)}
      {table.runs && (
        <>
          {!player && here &&
            does(shown === "hidden" ? "Reveal" : "Hide", {
              kind: "recast",
              shown: shown === "hidden" ? "seen" : "hidden",
            })}
          {!here && does("Bring into the scene", { kind: "recast", here: true })}
          {character.airless && does("Give air", { kind: "air", airless: false })}
          {conscious && !fight && opens("research", "Research")}
          {opens("details", "Details")}
          <button type="button" onClick={() => table.session.sheet.value = { name: "amend", about: id }}>
            Overrule
          </button>
        </>
      )}
    </div>
  );
}
