import { useContext } from "preact/hooks";
import { capital } from "../../shell/format.ts";
import { type Path, valueAt } from "../../shell/paths.ts";
import { Editing } from "./form/drafting.ts";
import { nameOf } from "./form/entries.ts";
import { inWords, nounFor } from "./form/words.ts";

/** Lists whose entries are only parts of something else. */
const PARTS = ["at", "points", "size", "when", "then"];
const DEEPEST_THING = 4, LONGEST_NAME = 40;

/** The thing that a place is in, by its name or its number, or else the field. */
function thingAt(data: unknown, path: Path): string {
  const entryAt = (depth: number) => valueAt(data, path.slice(0, depth + 1));
  const depth = path.slice(0, DEEPEST_THING + 1).findLastIndex((step, index) =>
    typeof step === "number" && !PARTS.includes(String(path[index - 1])) && typeof entryAt(index) === "object"
  );
  if (depth < 0) return inWords(path.slice(1).findLast((step) => typeof step === "string") ?? "");
  const entry = entryAt(depth),
    list = String(path[depth - 1]),
    numbered = `${nounFor(list)} ${Number(path[depth]) + 1}`;
  const kind = path[1] === "map" ? valueAt(entry, ["kind"]) : undefined;
  // An ending has only what the log will say, which is no name for it.
  return capital(list === "endings" ? numbered : nameOf(entry) ?? String(kind ?? numbered)).slice(0, LONGEST_NAME);
}

export function Problems({ sound }: { sound: string }) {
  const { draft, review: { errors, warnings, settled } } = useContext(Editing);
  return (
    <section class="problems" aria-label="Problems" aria-live="polite" aria-busy={!settled}>
      {!errors.length && !warnings.length && <p class={settled ? "sound" : "quiet"}>{settled ? sound : "Checking…"}</p>}
      {[...errors, ...warnings].map(({ path, text }, index) => {
        const isError = index < errors.length, thing = thingAt(draft.work.data, path);
        return (
          <button key={index} type="button" class={isError ? "error" : "warning"} onClick={() => draft.goTo(path)}>
            <span>
              <b>{!isError && "Warning. "}{thing && `${thing}:`}</b> {text}
            </span>
          </button>
        );
      })}
    </section>
  );
}
