import { useSignal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { openGame, openLink, seatsIn } from "./access.ts";
import { messageOf, type Schemas } from "./api.ts";
import { Home } from "./Home.tsx";
import { Notice } from "./Notice.tsx";
import { browsing, ReferenceDialog, ReferencePage } from "./Reference.tsx";
import { Session } from "./session.ts";
import { Frame } from "./table/Frame.tsx";

/** What a game's folder gives the shell. */
export interface GamePages {
  NewGame: ComponentType<{ offer: Schemas["Offer"] }>;
  Play: ComponentType<{ session: Session }>;
  Reference?: ComponentType<{ path: string }>;
}
export type Games = Record<string, GamePages>;

export function App({ games }: { games: Games }) {
  const id = openGame.value;
  if (browsing.value) return <ReferencePage games={games} place={browsing.value} />;
  return (
    <>
      {id ? <Table key={`${id} ${openLink.value}`} id={id} games={games} /> : <Home games={games} />}
      <ReferenceDialog games={games} />
    </>
  );
}

function Table({ id, games }: { id: string; games: Games }) {
  const session = useSignal<Session | null>(null);
  const problem = useSignal<string | null>(null);
  useEffect(() => {
    const opening = seatsIn(id).then((tokens) => session.value = new Session(id, tokens));
    opening.catch((error) => problem.value = messageOf(error));
    return () => void opening.then((opened) => opened.close(), () => {});
  }, []);
  const trouble = problem.value ?? session.value?.fatal.value;
  if (trouble) {
    return (
      <Notice title="This game cannot be opened">
        <p>{trouble}</p>
        <a class="button primary" href="#/">Home</a>
      </Notice>
    );
  }
  const status = session.value?.status.value;
  if (!session.value || !status) {
    const why = session.value?.connection.trouble.value;
    if (why) {
      return (
        <Notice title="This game cannot be opened just now">
          <p>{why} Trying again…</p>
          <a class="button primary" href="#/">Home</a>
        </Notice>
      );
    }
    return <Notice title={session.value?.offline.value ? "Waiting for Timescoop to start…" : "Opening the game…"} />;
  }
  const { Play } = games[status.game];
  return (
    <Frame session={session.value}>
      <Play session={session.value} />
    </Frame>
  );
}
