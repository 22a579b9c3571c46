import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import "../home.css";
import { joined, joinLink } from "../access.ts";
import { call, messageOf, Refused, type Schemas } from "../api.ts";
import type { Games } from "../App.tsx";
import { ago, plural } from "../format.ts";
import { Masthead } from "../Masthead.tsx";
import { referenceAddress } from "../Reference.tsx";

type Joined = Schemas["Joined"] & { token: string };

/** The games that this browser has been given links to. */
export function GuestHome({ games }: { games: Games }) {
  const found = useSignal<Joined[] | null>(null), problem = useSignal<string | null>(null);
  useEffect(() => {
    document.title = "Timescoop";
    Promise.all(joined.value.map(({ token }) => opened(token))).then((each) => {
      found.value = each.flat().sort((a, b) => b.game.updated - a.game.updated);
      // The first link is the one that opens the reference, so it must be one that works.
      joined.value = joined.value.toSorted((a, b) => Number(works(b)) - Number(works(a)));
    }, (error) => problem.value = messageOf(error));
  }, []);
  const works = ({ token }: { token: string }) => found.value!.some((each) => each.token === token);
  const dead = found.value ? joined.value.filter((each) => !works(each)).length : 0;
  const kinds = [...new Set(found.value?.map(({ game }) => game.game))].filter((id) => games[id]?.Reference);
  return (
    <div class="home">
      <Masthead says="You are a guest here. The host starts games, and sends you a link to each.">
        {kinds.map((game) => (
          <a key={game} class="button" href={referenceAddress({ game, path: "" })}>
            Reference and odds{kinds.length > 1 && ` (${games[game].NewGame.billing.name})`}
          </a>
        ))}
      </Masthead>
      <main>
        {problem.value && <p class="refusal" role="alert">{problem.value}</p>}
        <Shelf title="Carry on" seats={found.value?.filter(({ game }) => !game.result)} />
        <Shelf title="Finished games" seats={found.value?.filter(({ game }) => game.result)} />
        {dead > 0 && (
          <p>
            {plural(dead, "link")} of yours no longer{" "}
            {dead === 1 ? "works" : "work"}: the host has made a new one, or deleted the game.{" "}
            {dead < joined.value.length
              ? (
                <button
                  type="button"
                  class="link"
                  onClick={() => joined.value = joined.value.filter(works)}
                >
                  Forget {dead === 1 ? "it" : "them"}
                </button>
              )
              : "Ask the host for another."}
          </p>
        )}
      </main>
      <footer>If you are the host, open the link that Timescoop showed when it started.</footer>
    </div>
  );
}

async function opened(token: string): Promise<Joined[]> {
  try {
    return (await call<Schemas["Joined"][]>("/joined", { secret: token })).map((each) => ({ ...each, token }));
  } catch (error) {
    if (error instanceof Refused && error.status === 403) return [];
    throw error;
  }
}

function Shelf({ title, seats }: { title: string; seats?: Joined[] }) {
  return !seats?.length ? null : (
    <section>
      <h2 class="eyebrow">{title}</h2>
      <ul class="saved">
        {seats.map(({ game, seat, token }) => (
          <li key={game.id + token}>
            <a href={joinLink(game.id, token)}>
              <strong>{game.name ?? game.title}</strong>
              <span>{game.seats.find(({ id }) => id === seat)?.name ?? "Watching"}</span>
              <span class="quiet">{game.result?.text ?? game.progress} · {ago(game.updated)}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
