import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import "./reference.css";
import type { Games } from "./App.tsx";
import { Dialog } from "./Dialog.tsx";
import { Notice } from "./Notice.tsx";

/** A place in one game's reference. A path is the game's own, except that a rule is always at `rules/ID`. */
interface Place {
  game: string;
  path: string;
}

/** The reference as a page of its own, at an address. */
export const browsing = signal(placeInAddress());
/** The reference over another page, which keeps its address. The last place is the one on show. */
const trail = signal<Place[]>([]);

addEventListener("hashchange", () => {
  browsing.value = placeInAddress();
  trail.value = [];
});

function placeInAddress(): Place | null {
  const found = location.hash.match(/^#\/reference\/(\w+)\/?(.*)$/);
  return found && { game: found[1], path: found[2] };
}

export const referenceAddress = ({ game, path }: Place) => `#/reference/${game}/${path}`;

/** `instead` leaves no step to go back through, as suits typing in a search box. */
export function lookUp(place: Place, instead = false) {
  if (!browsing.value) {
    trail.value = [...trail.value.slice(0, instead ? -1 : undefined), place];
    return;
  }
  history[instead ? "replaceState" : "pushState"](null, "", referenceAddress(place));
  browsing.value = place;
}

interface LinkProps extends Place {
  class?: string;
  label?: string;
  current?: boolean;
  children: ComponentChildren;
}

/** It never leaves a game or a half-made set-up, unless it is asked for in a new tab. */
export function ReferenceLink({ game, path, label, current, children, ...rest }: LinkProps) {
  const onClick = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    lookUp({ game, path });
  };
  return (
    <a
      href={referenceAddress({ game, path })}
      class={rest.class ?? "look-up"}
      title={label}
      aria-label={label}
      aria-current={current ? "page" : undefined}
      onClick={onClick}
    >
      {children}
    </a>
  );
}

export function ReferencePage({ games, place: { game, path } }: { games: Games; place: Place }) {
  useEffect(() => void (document.title = "Reference · Timescoop"), []);
  useLayoutEffect(() => scrollTo(0, 0), [path.split("?")[0]]);
  const Reference = games[game]?.Reference;
  if (!Reference) {
    return (
      <Notice title="There is no such reference">
        <a class="button primary" href="#/">Home</a>
      </Notice>
    );
  }
  return (
    <div class="home">
      <header class="masthead">
        <img src="/static/icon.svg" alt="" width={44} height={44} />
        <h1>{games[game].NewGame.billing.name} reference</h1>
        <a class="button" href="#/">Home</a>
      </header>
      <main>
        <Reference path={path} />
      </main>
    </div>
  );
}

export function ReferenceDialog({ games }: { games: Games }) {
  const place = trail.value.at(-1), Reference = place && games[place.game].Reference;
  useLayoutEffect(() => document.querySelector(".consulting dialog")?.scrollTo(0, 0), [trail.value.length]);
  if (!Reference) return null;
  return (
    <div class="consulting">
      <Dialog title="Reference" onClose={() => trail.value = []}>
        {trail.value.length > 1 && (
          <button
            type="button"
            class="back"
            onClick={() => trail.value = trail.value.slice(0, -1)}
          >
            ‹ Back
          </button>
        )}
        <Reference path={place.path} />
      </Dialog>
    </div>
  );
}
