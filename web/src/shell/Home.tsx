import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import "./home.css";
import { gameLink, hostKey } from "./access.ts";
import { call, Refused, type Schemas } from "./api.ts";
import type { Games } from "./App.tsx";
import { ago } from "./format.ts";
import { Notice } from "./Notice.tsx";
import { referenceAddress } from "./Reference.tsx";

type Listed = Schemas["Listed"];
const SHOWN_AT_FIRST = 3;

export function Home({ games }: { games: Games }) {
  const loaded = useSignal<[Schemas["Offer"][], Listed[]] | Refused | null>(null);
  const secret = hostKey.value;
  useEffect(() => {
    document.title = "Timescoop";
    Promise.all([call<Schemas["Offer"][]>("/offers", { secret }), call<Listed[]>("/games", { secret })])
      .then((both) => loaded.value = both, (error) => loaded.value = error);
  }, [secret]);
  if (!loaded.value) return <Notice title="Timescoop" />;
  if (loaded.value instanceof Refused) {
    const locked = [401, 403].includes(loaded.value.status);
    return (
      <Notice title={locked ? "Open Timescoop by its link" : "Timescoop cannot start"}>
        <p>
          {locked
            ? "The window where you started Timescoop shows a link with a key in it. Open that link once, and this browser will remember it."
            : loaded.value.message}
        </p>
      </Notice>
    );
  }
  const [offers, saved] = loaded.value;
  return (
    <div class="home">
      <header class="masthead">
        <img src="/static/icon.svg" alt="" width={44} height={44} />
        <div>
          <h1>Timescoop</h1>
          <p>Tabletop games, with every rule applied and the exact odds shown.</p>
        </div>
        {offers.filter(({ id }) => games[id]?.Reference).map(({ id, title }) => (
          <a key={id} class="button" href={referenceAddress({ game: id, path: "" })}>
            {offers.length > 1 ? `${title}: reference` : "Reference and odds"}
          </a>
        ))}
      </header>
      <main>
        <Saved title="Carry on" games={saved.filter((game) => !game.result)} />
        {offers.filter(({ id }) => id in games).map((offer) => {
          const { NewGame } = games[offer.id];
          return <NewGame key={offer.id} offer={offer} />;
        })}
        <Saved title="Finished games" games={saved.filter((game) => game.result)} />
      </main>
      <footer>
        An unofficial fan tool. The Doctor Who Miniatures Game is by Graeme Dawson, and Doctor Who belongs to the BBC.
      </footer>
    </div>
  );
}

function Saved({ title, games }: { title: string; games: Listed[] }) {
  const all = useSignal(false);
  if (!games.length) return null;
  return (
    <section>
      <h2 class="eyebrow">{title}</h2>
      <ul class="saved">
        {games.slice(0, all.value ? undefined : SHOWN_AT_FIRST).map((game) => (
          <li key={game.id}>
            <a href={gameLink(game.id)}>
              <strong>{game.title}</strong>
              <span>{players(game)}</span>
              <span class="quiet">{outcome(game)} · {ago(game.updated)}</span>
            </a>
          </li>
        ))}
      </ul>
      {!all.value && games.length > SHOWN_AT_FIRST && (
        <button
          type="button"
          class="link"
          onClick={() => all.value = true}
        >
          Show all {games.length}
        </button>
      )}
    </section>
  );
}

function players({ seats }: Listed): string {
  const people = seats.filter((seat) => seat.player === "human");
  if (people.length === 1) return `${people[0].name}, against the computer`;
  return people.length ? `${people.length} people, one screen` : "The computer against itself";
}

function outcome({ result, seats, progress }: Listed): string {
  if (!result) return progress;
  return result.winner ? `Won by ${seats.find((seat) => seat.id === result.winner)?.name}` : "Drawn";
}
