import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import "./keeping.css";
import { gameLink } from "../access.ts";
import { ago, plural } from "../format.ts";
import { IconButton } from "../Icon.tsx";
import { isPerson, REFEREE } from "../together/names.ts";
import { type Listed, nameOf, type Shelf } from "./shelf.ts";

const SHOWN_AT_FIRST = 3;

export function Saved({ shelf, title, games }: { shelf: Shelf; title: string; games: Listed[] }) {
  const all = useSignal(false);
  if (!games.length) return null;
  return (
    <section>
      <h2 class="eyebrow">{title}</h2>
      <ul class="saved kept">
        {games.slice(0, all.value ? undefined : SHOWN_AT_FIRST).map((game) => (
          <li key={game.id}>
            <a href={gameLink(game.id)}>
              <strong>{nameOf(game)}</strong>
              <span>{shelf.isCampaign(game) ? party(game) : players(game)}</span>
              <span class={game.problem ? "refusal" : "quiet"}>{outcome(game)} · {ago(game.updated)}</span>
            </a>
            <IconButton
              name="more"
              label={`Rename, export or delete ${nameOf(game)}`}
              title="Rename, export or delete"
              onClick={() => shelf.picked.value = game}
            />
          </li>
        ))}
      </ul>
      {games.length > SHOWN_AT_FIRST && (
        <button type="button" class="link" onClick={() => all.value = !all.value}>
          {all.value ? "Show fewer" : `Show all ${games.length}`}
        </button>
      )}
    </section>
  );
}

/** It takes the focus, since the button that had it has gone with its game. */
export function Told({ shelf }: { shelf: Shelf }) {
  const told = shelf.told.value, box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector("button")?.focus(), [told]);
  return (
    <div role="status" class="toast" ref={box}>
      {told && (
        <div class="card">
          <p>{told.text}</p>
          {told.undo && <button type="button" onClick={() => shelf.restore(told.undo!)}>Undo</button>}
          <IconButton name="close" label="Dismiss" onClick={() => shelf.told.value = null} />
        </div>
      )}
    </div>
  );
}

function party({ seats }: Listed): string {
  const count = seats.filter(({ id }) => id !== REFEREE).length;
  return `A campaign, with ${count ? plural(count, "player") : "the referee alone"}`;
}

function players({ seats }: Listed): string {
  const sides = seats.filter(({ id }) => id !== REFEREE), people = sides.filter(({ player }) => isPerson(player));
  const here = people.filter(({ player }) => player === "human"), guests = people.length - here.length;
  const refereed = sides.length < seats.length ? ", refereed" : "";
  if (sides.length === 1) return `${people.length ? sides[0].name : "The computer"}${refereed}`;
  if (!people.length) return sides.length ? `The computer against itself${refereed}` : "";
  if (guests) {
    const hosts = here.length === 1 ? here[0].name : `${here.length} people`;
    return `${here.length ? `${hosts}, with ` : ""}${plural(guests, "guest")}${refereed}`;
  }
  if (here.length > 1) return `${here.length} people, one screen${refereed}`;
  return `${here[0].name}, against the computer${refereed}`;
}

export function outcome({ result, seats, progress, problem }: Listed): string {
  if (problem) return "Cannot be opened";
  if (!result) return progress;
  if (seats.filter(({ id }) => id !== REFEREE).length === 1) return result.winner ? "Won" : "Lost";
  return result.winner ? `Won by ${seats.find((seat) => seat.id === result.winner)?.name}` : "Drawn";
}
