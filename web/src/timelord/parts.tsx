import "./parts.css";
import { Percent } from "../shell/Percent.tsx";
import { capital, classes } from "../shell/format.ts";
import type { Table } from "./table.ts";
import type { Character, Of, Offer } from "./types.ts";

export function OddsList({ odds }: { odds: Of<"Odds">[] }) {
  return !odds.length ? null : (
    <ul class="tl-odds">
      {odds.map(({ of, chance }) => (
        <li key={of}>
          <Percent chance={chance} /> to {of}
        </li>
      ))}
    </ul>
  );
}

export function OfferButton({ table, offer, onDone }: { table: Table; offer: Offer; onDone?: () => void }) {
  return (
    <button type="button" disabled={!!offer.refusal} onClick={() => (table.play(offer.move), onDone?.())}>
      {offer.label} {offer.chance && <Percent chance={offer.chance} />}
    </button>
  );
}

/** Wounds in words, and as a track from unhurt to dead where the limits are known. */
export function Health({ character }: { character: Character }) {
  const { wounds, light, most, health } = character;
  const words = `${capital(health)}${
    wounds && health !== "dead" ? `, ${wounds}${most === null ? "" : `\u00a0of\u00a0${most}`}` : ""
  }`;
  return (
    <span class={classes("tl-health", !!wounds && "hurt")}>
      {most !== null && light !== null && most <= 24 && (
        <span class="tl-track" aria-hidden="true">
          {Array.from(
            { length: most },
            (_, index) => <i key={index} class={classes(index >= light && "serious", index < wounds && "taken")} />,
          )}
        </span>
      )}
      {words}
    </span>
  );
}

export function Badges({ character }: { character: Character }) {
  return (
    <>
      {character.conditions.filter(({ label }) => label !== "Dead").map(({ label, detail, harmful }) => (
        <span key={label} class={classes("rp-badge", harmful && "harmful")} title={detail}>{label}</span>
      ))}
    </>
  );
}

export const living = (table: Table) =>
  table.view.value.characters.filter(({ here, health }) => here && health !== "dead");
