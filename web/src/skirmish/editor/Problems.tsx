import { useContext } from "preact/hooks";
import { capital } from "../../shell/format.ts";
import { type Path, valueAt } from "../../shell/paths.ts";
import { Editing, nameOf } from "./form/drafting.ts";
import { NOUNS } from "./form/words.ts";

/** The thing that a place is in, by its name or its number, or else the field. */
function thingAt(data: unknown, path: Path): string {
  const depth = path.findLastIndex((step, index) =>
    typeof step === "number" && index <= 4 &&
    !["at", "points", "size", "when", "then"].includes(String(path[index - 1])) &&
    typeof valueAt(data, path.slice(0, index + 1)) === "object"
  );
  const key = path.slice(1).findLast((step) => typeof step === "string");
  if (depth < 0) return key ? `${capital(String(key).replaceAll("_", " "))}:` : "";
  const entry = valueAt(data, path.slice(0, depth + 1)),
    list = String(path[depth - 1]),
    named = list !== "endings" && (nameOf(entry) ?? (path[1] === "map" && String(valueAt(entry, ["kind"]) ?? "")));
  return `${capital(named || `${NOUNS[list] ?? list.replace(/s$/, "")} ${Number(path[depth]) + 1}`).slice(0, 40)}:`;
}

export function Problems({ sound }: { sound: string }) {
  const { draft, review: { errors, warnings, settled } } = useContext(Editing);
  return (
    <section class="problems" aria-label="Problems" aria-live="polite" aria-busy={!settled}>
      {!errors.length && !warnings.length && <p class={settled ? "sound" : "quiet"}>{settled ? sound : "Checking…"}</p>}
      {[...errors, ...warnings].map(({ path, text }, index) => (
        <button
          key={index}
          type="button"
          class={index < errors.length ? "error" : "warning"}
          onClick={() => draft.focus.value = [...path]}
        >
          <span>
            <b>{index < errors.length ? "" : "Warning. "}{thingAt(draft.work.data, path)}</b> {text}
          </span>
        </button>
      ))}
    </section>
  );
}
