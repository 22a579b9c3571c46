import { computed, effect, untracked } from "@preact/signals";
import { heldByHost, hostKey, type Seating, seating, seatsIn, type Tokens } from "../access.ts";
import { call, messageOf, Refused } from "../api.ts";
import { sleep } from "../prefs.ts";
import type { Session } from "../session.ts";

const RETRY_MS = 1000;

/** The seats that this tab holds, as soon as the server answers. Null once they are no longer `wanted`. */
export async function awaitSeats(id: string, wanted: () => boolean, waiting = () => {}): Promise<Tokens | null> {
  while (wanted()) {
    try {
      const tokens = await seatsIn(id);
      return wanted() ? tokens : null;
    } catch (error) {
      if (!(error instanceof Refused && [0, 429].includes(error.status))) throw error;
      waiting();
      await sleep(RETRY_MS);
    }
  }
  return null;
}

/** Keep the host's screen at the right seats, whichever tab or script changes them. Returns a way to stop. */
export function followSeats(session: Session, fail: (why: string) => void): () => void {
  const players = computed(() => session.live.value[0]?.seats.map(({ id, player }) => `${id} ${player}`).join());
  let asked = 0;
  const stop = effect(() => {
    const seated = players.value, ending = session.ending.value;
    if (ending ? ending !== "no seat" : !seated) return;
    const mine = ++asked;
    untracked(() => awaitSeats(session.id, () => mine === asked))
      .then((tokens) => tokens && session.hold(tokens), (error) => fail(messageOf(error)));
  });
  return () => (asked++, stop());
}

export const handOver = (session: Session, seat: string, player: string) =>
  change(session, `/seats/${encodeURIComponent(seat)}`, { method: "PUT", body: { player } });

export const reissue = (session: Session, seat: string) =>
  change(session, `/seats/${encodeURIComponent(seat)}/token`, { method: "POST" });

async function change(session: Session, path: string, options: Parameters<typeof call>[1]) {
  seating.value = await call<Seating>(`/games/${session.id}${path}`, { ...options, secret: hostKey.value });
  session.hold(heldByHost(seating.value));
}
