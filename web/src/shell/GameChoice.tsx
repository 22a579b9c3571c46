import type { Schemas } from "./api.ts";
import type { Games } from "./App.tsx";
import { Icon } from "./Icon.tsx";
import { remembered } from "./memory.ts";
import { referenceAddress } from "./Reference.tsx";

export const lastGame = remembered("game", "");

/** Every game side by side, and under them the set-up of the one that is chosen. */
export function GameChoice({ games, offers }: { games: Games; offers: Schemas["Offer"][] }) {
  const offer = offers.find(({ id }) => id === lastGame.value) ?? offers[0];
  if (!offer) return null;
  const { NewGame, Reference, pages = {} } = games[offer.id];
  return (
    <>
      <section>
        <h2 class="eyebrow">Choose a game</h2>
        <div class="game-choice">
          {offers.map(({ id, title }) => (
            <button
              key={id}
              type="button"
              aria-pressed={id === offer.id}
              onClick={() => lastGame.value = id}
            >
              <Icon name={games[id].NewGame.billing.icon} />
              <b>{title}</b>
              <small>{games[id].NewGame.billing.about}</small>
            </button>
          ))}
        </div>
      </section>
      <section class="new-game">
        <header>
          <h2 class="eyebrow">New {NewGame.billing.campaign ? "campaign" : "game"}</h2>
          <a class="button" href="#/workshop">
            <Icon name="pencil" /> Make your own
          </a>
          {Object.entries(pages).map(([name, { link }]) =>
            link && (
              <a key={name} class="button" href={`#/${name}`}>
                <Icon name={link.icon} /> {link.label}
              </a>
            )
          )}
          {Reference && (
            <a class="button" href={referenceAddress({ game: offer.id, path: "" })}>
              <Icon name="book" /> Reference and odds
            </a>
          )}
        </header>
        <NewGame key={offer.id} offer={offer} />
      </section>
    </>
  );
}
