import type { ComponentType } from "preact";
import { advisorsOf, hostKey, joined, openGame, openLink, place } from "./access.ts";
import type { Schemas } from "./api.ts";
import type { MarkedDie } from "./Dice.tsx";
import { Home } from "./Home.tsx";
import type { IconName } from "./Icon.tsx";
import { OpenGame } from "./OpenGame.tsx";
import { browsing, ReferenceDialog, ReferencePage } from "./Reference.tsx";
import type { Part } from "./table/features.ts";
import { AdvisorsPage } from "./together/Advisors.tsx";
import { GuestHome } from "./together/GuestHome.tsx";
import { OpenWork, type WorkshopPages } from "./workshop/OpenWork.tsx";
import { Workshop } from "./workshop/Workshop.tsx";

/** How the home page presents a game. `name` is a short one, and a `campaign` is no contest. */
export interface Billing {
  name: string;
  about: string;
  credit: string;
  icon: IconName;
  campaign?: boolean;
}

/** A game in progress. */
export interface TablePages {
  Play: Part;
  /** Its own `MenuItem`s, for the Table menu. */
  Items?: Part;
  /** For a game whose dice bear symbols. It then asks for real dice itself. */
  MarkedDie?: MarkedDie;
}

/** What a game's folder gives the shell. */
export interface GamePages extends TablePages {
  NewGame: ComponentType<{ offer: Schemas["Offer"] }> & { billing: Billing };
  /** Other kinds of table that its set-up can start, by their ids. */
  tables?: Record<string, TablePages>;
  workshop?: WorkshopPages;
  Reference?: ComponentType<{ path: string }>;
  /** Pages of its own, each at `#/NAME/PATH`. The home page has a button for each that has a `link`. */
  pages?: Record<string, ComponentType<{ path: string }> & { link?: { label: string; icon: IconName } }>;
}
export type Games = Record<string, GamePages>;

export function App({ games }: { games: Games }) {
  const id = openGame.value;
  if (browsing.value) return <ReferencePage games={games} place={browsing.value} />;
  const [name, path] = place.value;
  const Page = new Map(Object.values(games).flatMap(({ pages }) => Object.entries(pages ?? {}))).get(name);
  if (Page) return <Page key={path} path={path} />;
  if (name === "workshop") {
    return (
      <>
        {path
          ? <OpenWork key={path} id={path} pagesOf={(game) => games[game]?.workshop} />
          : <Workshop games={games} />}
        <ReferenceDialog games={games} />
      </>
    );
  }
  const advised = advisorsOf.value;
  if (advised && Object.hasOwn(games, advised)) {
    return <AdvisorsPage game={advised} title={games[advised].NewGame.billing.name} />;
  }
  const Start = hostKey.value || !joined.value.length ? Home : GuestHome;
  return (
    <>
      {id ? <OpenGame key={`${id} ${openLink.value}`} id={id} games={games} /> : <Start games={games} />}
      <ReferenceDialog games={games} />
    </>
  );
}
