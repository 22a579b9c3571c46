import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { hostKey } from "../../shell/access.ts";
import { call, type Json, messageOf, type Schemas } from "../../shell/api.ts";
import { remembered } from "../../shell/memory.ts";

export type Offer = Schemas["Offer"];
export type Layout = Schemas["skirmish.Layout"];
export type Armoury = Schemas["skirmish.Armoury"];
export type Recruit = Schemas["skirmish.Recruit"];
type Preview = Schemas["skirmish.SetupPreview"];

export const lastScenario = remembered("scenario", "");

/** Long enough for a run of clicks to make one request. */
const PAUSE = 120;

export const ask = <T>(offer: Offer, body: Schemas["skirmish.LobbyQuery"], signal?: AbortSignal) =>
  call<T>(`/offers/${offer.id}`, { secret: hostKey.value, body, signal });

/** What the server makes of a set-up. The last layout stays on show until there is another. */
export function usePreview(offer: Offer, setup: Json | null) {
  const asked = JSON.stringify(setup);
  const last = useSignal<Preview & { asked: string }>({ layout: null, problem: null, points: [], asked });
  useEffect(() => {
    if (!setup) return void (last.value = { layout: null, problem: null, points: [], asked });
    const stop = new AbortController();
    const timer = setTimeout(async () => {
      const { layout, problem, points } = await ask<Preview>(offer, { kind: "preview", setup }, stop.signal)
        .catch((error) => ({ layout: null, problem: messageOf(error), points: [] }));
      if (!stop.signal.aborted) last.value = { layout: layout ?? last.value.layout, problem, points, asked };
    }, PAUSE);
    return () => (clearTimeout(timer), stop.abort());
  }, [asked]);
  return { ...last.value, stale: last.value.asked !== asked };
}

export const replaced = <T>(list: T[], index: number, ...values: T[]) => list.toSpliced(index, 1, ...values);

export const FIRST_SEATING = ["human", "greedy", "greedy", "greedy"];

export const seated = (seats: string[], players: string[]) =>
  Object.fromEntries(seats.map((id, index) => [id, players[index]]));
