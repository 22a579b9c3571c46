import type { Json } from "../../shell/api.ts";
import { slug } from "../../shell/format.ts";
import { type Path, startsWith, tablesAt } from "../../shell/paths.ts";
import type { Drafting } from "./form/drafting.ts";
import { type Change, countOf, S, tagsOf } from "./form/entries.ts";
import { namesIn } from "./form/schema.ts";

const MOST_AT_ONCE = 99;

/** They wait in reserve, and a trigger brings them on where their side began. */
export function holdBack(draft: Drafting, path: Path, force: Json) {
  const tag = draft.fresh([S, "triggers"], "name", "reinforcements"), owner = draft.get(path.slice(0, 3)) as Json;
  const zone = {
    ...owner.zone as Json,
    id: draft.fresh([S, "zones"], "id", "way-in"),
    name: `where the ${tag} arrive`,
  };
  const enter = { do: "enter", who: slug(tag), zone: zone.id, count: String(Math.min(MOST_AT_ONCE, countOf(force))) };
  const { at: _at, aboard: _aboard, zone: _zone, ...kept } = force;
  draft.change([
    [path, { ...kept, start: "reserve", tags: [...tagsOf(force), tag] }],
    draft.adding([S, "zones"], zone),
    draft.adding([S, "triggers"], {
      name: tag,
      on: "phase",
      side: owner.id,
      when: [{ who: [slug(tag)], is: ["reserve"] }],
      results: [{ on: [4, 5, 6], label: "they arrive", then: [enter] }],
    }),
  ]);
  draft.goTo([S, "triggers", draft.list(S, "triggers").length - 1]);
}

/** A trigger that brought all of a force on at once still does. With the last model goes one that did nothing else. */
export function recount(draft: Drafting, path: Path, force: Json, count: number) {
  const others = draft.list(S, "sides").flatMap((side) => tablesAt(side, ["forces"])).filter((each) => each !== force);
  const own = tagsOf(force).map(slug).filter((tag) => !others.flatMap(tagsOf).map(slug).includes(tag));
  const brings = ([, what]: [Path, Json]) => what.do === "enter" && own.includes(slug(String(what.who)));
  const triggers = draft.list(S, "triggers").map((_, index) => consequences(draft, [S, "triggers", index]));
  if (count > 0) {
    const whole = triggers.flat().filter(brings).filter(([, what]) => Number(what.count ?? 1) === countOf(force));
    const to = String(Math.min(MOST_AT_ONCE, count));
    return draft.change([[[...path, "count"], count], ...whole.map(([at]): Change => [[...at, "count"], to])]);
  }
  const idle = triggers.filter((each) => each.length && each.every(brings)).map(([[at]]) => at.slice(0, 3));
  const named = [...namesIn(draft.root, draft.root, draft.work.data, "zone")];
  const unused = draft.list(S, "zones").flatMap(({ id }, index) => {
    const by = named.filter(([, name]) => name === id);
    return by.length && by.every(([at]) => idle.some((each) => startsWith(at, each))) ? [[S, "zones", index]] : [];
  });
  // From the end, so that the rest keep their places.
  draft.change([path, ...idle, ...unused].reverse().map((each) => [each, undefined]));
}

function consequences(draft: Drafting, trigger: Path): [Path, Json][] {
  const holders = [trigger, ...draft.list(...trigger, "results").map((_, index) => [...trigger, "results", index])];
  return holders.flatMap((at) =>
    draft.list(...at, "then").map((what, index): [Path, Json] => [[...at, "then", index], what])
  );
}
