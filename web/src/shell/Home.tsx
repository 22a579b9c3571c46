import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import "./home.css";
import { hostKey } from "./access.ts";
import { call, Refused, type Schemas } from "./api.ts";
import type { Games } from "./App.tsx";
import { GameChoice } from "./GameChoice.tsx";
import { Deleted } from "./keeping/Deleted.tsx";
import { Import } from "./keeping/Import.tsx";
import { Keep } from "./keeping/Keep.tsx";
import { Saved, Told } from "./keeping/Saved.tsx";
import { Shelf } from "./keeping/shelf.ts";
import { Masthead } from "./Masthead.tsx";
import { Notice } from "./Notice.tsx";

export function Home({ games }: { games: Games }) {
  const loaded = useSignal<Schemas["Offer"][] | Refused | null>(null), shelf = useMemo(() => new Shelf(games), []);
  const secret = hostKey.value;
  useEffect(() => {
    document.title = "Timescoop";
    Promise.all([call<Schemas["Offer"][]>("/offers", { secret }), shelf.refresh()])
      .then(([offers]) => loaded.value = offers, (error) => loaded.value = error);
    // Another tab, or a command, may have changed the games meanwhile.
    const refresh = () => shelf.refresh();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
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
  const all = loaded.value;
  const offers = Object.keys(games).flatMap((name) => all.filter(({ id }) => id === name)), saved = shelf.games.value;
  return (
    <div class="home">
      <Masthead says="Tabletop games, with every rule applied and the exact odds shown.">
        <Import />
      </Masthead>
      <main>
        {shelf.trouble.value && <p class="refusal" role="alert">{shelf.trouble.value}</p>}
        <Saved shelf={shelf} title="Carry on" games={saved.filter((game) => !game.result)} />
        <GameChoice games={games} offers={offers} />
        <Saved shelf={shelf} title="Finished games" games={saved.filter((game) => game.result)} />
        <Deleted shelf={shelf} />
        <Told shelf={shelf} />
        <Keep shelf={shelf} />
      </main>
      <footer>
        An unofficial fan tool. {offers.map(({ id }) => games[id].NewGame.billing.credit).join(" ")}{" "}
        Doctor Who belongs to the BBC.
      </footer>
    </div>
  );
}
