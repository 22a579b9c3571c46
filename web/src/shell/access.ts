import { signal } from "@preact/signals";
import { call, type Schemas } from "./api.ts";
import { remembered } from "./memory.ts";

export type Tokens = Record<string, string>;

export const hostKey = remembered<string | null>("key", null);
export const openGame = signal<string | null>(null);

const tokensOf = (id: string) => remembered<Tokens | null>(`seats.${id}`, null);

/** The key arrives after the #, which browsers never send, and is wiped from the address at once. */
function readAddress() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key) {
    hostKey.value = key;
    history.replaceState(null, "", "/");
  }
  const [, id, token] = location.hash.match(/^#\/games\/(\w+)\/join\/([\w-]+)$/) ?? [];
  if (token) {
    tokensOf(id).value = { joined: token };
    history.replaceState(null, "", `/#/games/${id}`);
  }
  openGame.value = location.hash.match(/^#\/games\/(\w+)$/)?.[1] ?? null;
}
readAddress();
addEventListener("hashchange", readAddress);

export const gameLink = (id: string) => `#/games/${id}`;

/** The host's screen holds the sides that are played at it, or else the referee's seat, or else it watches. */
function keep({ id, seats, spectator }: Schemas["Seating"]): Tokens {
  const here = Object.entries(seats).filter(([, { player }]) => player === "human");
  const sides = here.filter(([seat]) => seat !== "referee");
  const held = (sides.length ? sides : here).map(([seat, { token }]) => [seat, token]);
  return tokensOf(id).value = held.length ? Object.fromEntries(held) : { spectator };
}

export async function startGame(body: Schemas["NewGame"]): Promise<void> {
  const seating = await call<Schemas["Seating"]>("/games", { secret: hostKey.value, body });
  keep(seating);
  location.hash = gameLink(seating.id);
}

/** The seats that this browser holds in a game. The host may take them up in any browser. */
export async function seatsIn(id: string): Promise<Tokens> {
  return tokensOf(id).value ?? keep(await call(`/games/${id}/tokens`, { secret: hostKey.value, method: "POST" }));
}
