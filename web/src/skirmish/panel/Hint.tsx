import { percent } from "../../shell/format.ts";
import type { Control, Preview } from "../control.ts";
import type { Model, Route } from "../types.ts";
import { Outcomes, Workings } from "./Odds.tsx";

/** What is being pointed at, in words, with a button to go ahead where there is no second click. */
export function Hint({ control }: { control: Control }) {
  const preview = control.preview.value, pinned = control.pinned.value;
  if (!preview || !control.live.value || (!pinned && ["spot", "face"].includes(preview.kind))) return null;
  return (
    <section class={pinned ? "hint card pinned" : "hint card"} aria-live="polite">
      {preview.kind === "route" && <Going route={preview.route} models={control.view.value.models} />}
      {preview.kind === "attack" && (
        <>
          <header>
            <h3>{preview.attack.label}: {preview.target?.name ?? "the ground"}</h3>
            <Outcomes attack={preview.attack} />
          </header>
          {preview.attack.refusal && <p class="refusal">{preview.attack.refusal}</p>}
          {preview.attack.path.length > 0 && <NoShot control={control} target={preview.target?.id} />}
          <Workings attack={preview.attack} />
        </>
      )}
      {pinned && (
        <div class="buttons">
          {preview.move && (
            <button type="button" class="primary" onClick={() => control.confirm()}>{verb(preview)}</button>
          )}
          <button type="button" onClick={() => control.cancel()}>{preview.move ? "Cancel" : "Close"}</button>
        </div>
      )}
    </section>
  );
}

function Going(
  { route: { move, refusal, length, arrives, notes, targets }, models }: { route: Route; models: Model[] },
) {
  if (!move) return <p class="refusal">{refusal}</p>;
  const shots = targets.flatMap(({ id, attacks }) => attacks.map((attack) => ({ ...attack, id })));
  const best = shots.filter(({ odds }) => odds).sort((a, b) => b.odds!.worth - a.odds!.worth)[0];
  const headline = best?.odds?.headline;
  return (
    <>
      <h3>{move.run ? "Run" : "Move"} {length}</h3>
      {arrives && (
        <p title={arrives.exact}>
          Rough going: a die decides how far. <b>{percent(arrives)}</b> to get there.
        </p>
      )}
      {notes.map((note) => <p key={note}>{note}</p>)}
      {headline && (
        <p>
          From there: {best.label} at {models.find(({ id }) => id === best.id)?.name}, <b>{percent(headline.chance)}</b>
          {" "}
          to {headline.name}.
        </p>
      )}
      {!best && shots.length > 0 && <p class="quiet">No shot from there. {shots[0].refusal}</p>}
    </>
  );
}

function NoShot({ control, target }: { control: Control; target?: string }) {
  const shots = control.about.value?.targets.find(({ id }) => id === target)?.attacks.filter(({ melee }) => !melee) ??
    [];
  return shots.length && shots.every(({ move }) => !move) ? <p class="refusal">No shot: {shots[0].refusal}</p> : null;
}

function verb(preview: Preview): string {
  if (preview.kind === "attack") return preview.attack.melee ? preview.attack.label : "Fire";
  return { route: "Go here", face: "Face this way", spot: "Put it here" }[preview.kind];
}
