import type { Json, Schemas } from "../../shell/api.ts";
import { asHost } from "../../shell/keeping/shelf.ts";
import { useReply } from "../../shell/replies.ts";
import type { Work } from "../../shell/workshop/work.ts";

export type Kit = Schemas["skirmish.Kit"];
export type Term = Schemas["skirmish.Term"];
export type Look = Schemas["skirmish.Look"];
type Tried = Schemas["skirmish.Tried"];
type Snag = Schemas["skirmish.Snag"];

export const GAME = "skirmish";
/** The lists of a file that the model editor shows. */
export const CAST = { models: "model", variants: "variant", vehicles: "vehicle", weapons: "weapon" } as const;
export type Cast = keyof typeof CAST;

export const consult = <T>(query: Json, work = "", signal?: AbortSignal) =>
  asHost<T>(`/editors/${GAME}?work=${work}`, { body: query, signal });

export const drafted = (query: Json, work = "") =>
  consult<Schemas["skirmish.Drafted"]>(query, work).then(({ data }) => data as Json);

/** What the server makes of the draft. The slower trial waits until a look has found nothing wrong. */
export function useReview(work: Work) {
  const { data } = work, asked = JSON.stringify(data);
  const looked = useReply(asked, (signal) => consult<Look>({ kind: "look", data }, work.id, signal), { pause: 60 });
  const sound = looked.question === asked && looked.answer?.errors.length === 0;
  const trial = useReply(sound ? asked : null, (signal) => consult<Tried>({ kind: "trial", data }, work.id, signal), {
    pause: 200,
  });
  const tried = looked.answer?.errors.length ? undefined : trial.answer,
    trouble = looked.problem ?? (sound ? trial.problem : undefined);
  return {
    look: looked.answer,
    tried,
    errors: [
      ...trouble ? [{ path: [], text: trouble }] : [],
      ...looked.answer?.errors ?? [],
      ...tried?.errors ?? [],
    ] as Snag[],
    warnings: tried?.warnings ?? [],
    settled: looked.question === asked && (!sound || trial.question === asked),
  };
}
export type Review = ReturnType<typeof useReview>;
