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
  openGame.value = location.hash.match(/^#\/games\/(\w+)$/)?.[1] ?? null;
}
readAddress();
addEventListener("hashchange", readAddress);

export const gameLink = (id: string) => `#/games/${id}`;

function keep({ id, seats }: Schemas["Seating"]): Tokens {
  return tokensOf(id).value = Object.fromEntries(Object.entries(seats).map(([seat, { token }]) => [seat, token]));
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
