import { batch, computed, signal } from "@preact/signals";
import { call, Refused, type Schemas } from "./api.ts";
import { remembered } from "./memory.ts";

export type Tokens = Record<string, string>;
export type Seating = Schemas["Seating"];

const MOST_JOINED = 20;

export const hostKey = remembered<string | null>("key", null);
/** The links that this browser has been given, the latest first. */
export const joined = remembered<{ id: string; token: string }[]>("joined", []);
export const advisorsPass = remembered<string | null>("advisors", null);
/** The game whose advisors are being chosen among. */
export const advisorsOf = signal<string | null>(null);
export const openGame = signal<string | null>(null);
/** The token that the open game is held by, unless it is held by its host. */
export const openLink = signal<string | null>(null);
/** A guest's link makes a guest of the host too, in that one tab. */
export const hosting = computed(() => !!openGame.value && !openLink.value && !!hostKey.value);
/** Every token of the game that the host opened last. */
export const seating = signal<Seating | null>(null);
/** The first part of the address, and the rest. */
export const place = signal<[string, string]>(["", ""]);
/** A finished game that is being opened in order to be watched. */
export const toWatch = signal<string | null>(null);
/** A new game whose guests have yet to be sent their links. */
export const uninvited = signal<string | null>(null);

export const gameLink = (id: string) => `#/games/${id}`;
export const joinLink = (id: string, token: string) => `${gameLink(id)}/join/${token}`;

/** What opens the things that anyone at any table may see. */
export const anySecret = () => openLink.value ?? hostKey.value ?? joined.value[0]?.token;

/** Keys and tokens arrive after the #, which browsers never send, and are wiped from the address at once. */
function readAddress() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key) {
    hostKey.value = key;
    history.replaceState(null, "", "/");
  }
  const [, advised = null, pass] = location.hash.match(/^#\/advisor\/(\w+)(?:\/([\w-]+))?/) ?? [];
  if (pass) {
    advisorsPass.value = pass;
    history.replaceState(null, "", `/#/advisor/${advised}`);
  }
  // A link that was pasted from a sentence may end in its full stop.
  const [, id = null, token] = location.hash.match(/^#\/games\/(\w+)(?:\/join\/(\w+))?/) ?? [];
  if (id && token) {
    joined.value = [{ id, token }, ...joined.value.filter((each) => each.token !== token)].slice(0, MOST_JOINED);
    // The tab keeps its own link through a reload, whatever links other tabs open.
    history.replaceState({ token }, "", `/${gameLink(id)}`);
  }
  const known = hostKey.value ? undefined : joined.value.find((each) => each.id === id)?.token;
  const [, page = "", path = ""] = location.hash.match(/^#\/(\w+)\/?(\w*)/) ?? [];
  batch(() => {
    place.value = [page, path];
    advisorsOf.value = advised;
    openGame.value = id;
    openLink.value = history.state?.token ?? known ?? null;
  });
}
readAddress();
// Two pages of a tab's history may differ only in their links.
for (const type of ["hashchange", "popstate"]) addEventListener(type, readAddress);

/** Go to a game that the host has just made. */
export function takeUp({ id, seats }: Seating) {
  if (Object.values(seats).some(({ player }) => player === "guest")) uninvited.value = id;
  location.hash = gameLink(id);
}

export async function startGame(body: Schemas["NewGame"]): Promise<void> {
  takeUp(await call("/games", { secret: hostKey.value, body }));
}

/**
 * The host's screen holds the seats that are played at it and no others, so it is never sent a guest's secrets.
 * The first seat's log is the one shown, and a referee's is the fullest.
 */
export function heldByHost({ seats, spectator }: Seating): Tokens {
  const here = Object.keys(seats).filter((seat) => seats[seat].player === "human")
    .sort((a, b) => Number(b === "referee") - Number(a === "referee"));
  return here.length ? Object.fromEntries(here.map((seat) => [seat, seats[seat].token])) : { spectator };
}

/** The seats that this tab holds in the open game. The host may take them up in any browser. */
export async function seatsIn(id: string): Promise<Tokens> {
  if (openLink.value) return { joined: openLink.value };
  if (!hostKey.value) {
    throw new Refused("This address is not a link to a seat. Ask the host for one from “Players and links”.", 401);
  }
  const found = await call<Seating>(`/games/${id}/tokens`, { secret: hostKey.value, method: "POST" });
  if (openGame.value === id) seating.value = found;
  return heldByHost(found);
}
