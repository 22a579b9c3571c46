import { percent, plural } from "../../shell/format.ts";
import { IconButton } from "../../shell/Icon.tsx";
import type { Control } from "../control.ts";
import { isOpen, needsConfirming, type Preview, targetOf } from "../previews.ts";
import { choicesOn, modelIn } from "../reading.ts";
import type { Route, Stride, View } from "../types.ts";
import { Choices, Likelihood, Refusals } from "./Choices.tsx";
import { Outcomes, Workings } from "./Odds.tsx";

/** What is being pointed at, in words, with a button to go ahead where there is no second click. */
export function Hint({ control }: { control: Control }) {
  const preview = control.preview.value, pinned = control.pinned.value, view = control.view.value;
  if (!preview || !control.live.value || (!pinned && ["spot", "face"].includes(preview.kind))) return null;
  const target = targetOf(preview);
  // Where room is short, other things to do matter more than the workings of this one.
  const hasChoices = pinned && !!target && choicesOn(control.about.value, target.id).deeds.some(({ move }) => move);
  return (
    <section class={pinned ? "hint card pinned" : "hint card"}>
      {preview.kind === "route" && <Going route={preview.route} view={view} />}
      {preview.kind === "march" && <Marching strides={preview.strides} view={view} />}
      {preview.kind === "attack" && (
        <>
          <header>
            <h3>{preview.attack.label}: {target?.name ?? "the ground"}</h3>
            <Outcomes attack={preview.attack} />
          </header>
          {preview.attack.refusal && <p class="refusal">{preview.attack.refusal}</p>}
        </>
      )}
      {preview.kind === "deed" && (
        <>
          <header>
            <h3>
              {preview.action.label} <small class="quiet">{preview.action.cost}</small>
            </h3>
            <Likelihood action={preview.action} />
          </header>
          {preview.action.refusal && <p class="refusal">{preview.action.refusal}</p>}
          <p class="quiet small">{control.session.rules.value[preview.action.rule]}</p>
        </>
      )}
      {preview.kind === "attack" && !hasChoices && <Workings attack={preview.attack} />}
      <Besides control={control} preview={preview} />
      {preview.kind === "attack" && hasChoices && <Workings attack={preview.attack} />}
      {pinned && (
        <div class="buttons">
          {isOpen(preview) && (
            <button type="button" class="primary" onClick={() => control.confirm()}>{verb(preview)}</button>
          )}
          {preview.move && control.pointing.value?.pointing?.carries && (
            <>
              <IconButton name="left" label="Face more to the left" onClick={() => control.swing(45)} />
              <IconButton name="right" label="Face more to the right" onClick={() => control.swing(-45)} />
            </>
          )}
          {preview.move && preview.goals && (
            <button
              type="button"
              onClick={() => control.march(Object.keys(preview.goals!), preview.goals)}
            >
              Head for the top
            </button>
          )}
          {target && <button type="button" onClick={() => control.select(target.id)}>Select it</button>}
          <button type="button" onClick={() => control.cancel()}>{isOpen(preview) ? "Cancel" : "Close"}</button>
        </div>
      )}
    </section>
  );
}

/** The other things that can be done to the model that is pointed at. */
function Besides({ control, preview }: { control: Control; preview: Preview }) {
  if ((preview.kind !== "attack" && preview.kind !== "deed") || !preview.target) return null;
  const about = control.about.value, main = preview.kind === "attack" ? preview.attack : preview.action;
  const { attacks, deeds } = choicesOn(about, preview.target.id);
  const others = [...deeds, ...attacks].filter((each) => each !== main);
  const open = others.filter(({ move }) => move), hasShot = attacks.some(({ move, melee }) => move && !melee);
  const onBoard = control.hovered.value === preview.target.id;
  const asks = needsConfirming(preview, control.mode.value, about, control.model.value);
  return (
    <>
      <Refusals of={others.filter((each) => "cost" in each || (!hasShot && !each.melee))} />
      {control.pinned.value
        ? open.length > 0 && <Choices control={control} target={preview.target} besides={main} />
        : onBoard && asks && open.length > 0 && (
          <p class="small">
            <b>Click to choose.</b> Also: {open.map(({ label }) => label).join("; ")}.
          </p>
        )}
    </>
  );
}

function Going({ route, view }: { route: Route; view: View }) {
  const { move, label, refusal, length, arrives, notes, targets, onward } = route;
  if (!move && onward) {
    return (
      <>
        <h3>Head there</h3>
        <p>{refusal} It can set off now, and go on in later turns with one press.</p>
        {onward.deed && (
          <p>
            First: <b>{onward.deed}</b>.
          </p>
        )}
      </>
    );
  }
  if (!move) return <p class="refusal">{refusal}</p>;
  const shots = targets.flatMap(({ id, attacks }) => attacks.map((attack) => ({ ...attack, id })));
  const best = shots.filter(({ move }) => move).sort((a, b) => (b.odds?.worth ?? 0) - (a.odds?.worth ?? 0))[0];
  const headline = best?.odds?.headline;
  return (
    <>
      <h3>{label} {length}</h3>
      {arrives && (
        <p title={arrives.exact}>
          Rough going: a die decides how far. <b>{percent(arrives)}</b> to get there.
        </p>
      )}
      {onward && <p>This is under the deck. It can head for the top instead.</p>}
      {notes.map((note) => <p key={note}>{note}</p>)}
      {best && (
        <p>
          From there: {best.label} at {modelIn(view, best.id)?.name}
          {headline && (
            <>
              , <b>{percent(headline.chance)}</b> {headline.aim}
            </>
          )}.
        </p>
      )}
      {!best && shots.length > 0 && <p class="quiet">No shot from there. {shots[0].refusal}</p>}
    </>
  );
}

function Marching({ strides, view }: { strides: Stride[]; view: View }) {
  const going = strides.filter(({ move }) => move), held = strides.filter(({ refusal }) => refusal);
  const later = strides.filter(({ arrives }) => !arrives).length;
  const names = (some: Stride[]) =>
    some.length > 3 ? plural(some.length, "model") : some.map(({ model }) => modelIn(view, model)?.name).join(", ");
  return (
    <>
      <h3>{going.length ? `Move ${going.length} of ${strides.length} now` : "Set the destination"}</h3>
      {held.length > 0 && (
        <p>
          <b>{names(held)}</b> must wait. {held[0].refusal}
        </p>
      )}
      {going.filter(({ deed }) => deed).slice(0, 2).map((stride) => (
        <p key={stride.model}>
          <b>{names([stride])}:</b> {stride.deed}.
        </p>
      ))}
      {later > 0 && <p>{later} will keep {later > 1 ? "their flags" : "a flag"}, to go on in later turns.</p>}
      {going.length > 1 && <p class="quiet">They go one by one, so all but the last give up any spare action.</p>}
    </>
  );
}

function verb(preview: Preview): string {
  if (preview.kind === "attack") return preview.attack.melee ? preview.attack.label : "Fire";
  if (preview.kind === "deed") return preview.action.label;
  if (preview.kind === "march") return preview.strides.some(({ move }) => move) ? "Set off" : "Set it";
  if (preview.kind === "route") return !preview.move ? "Set off" : preview.move?.kind === "do" ? "Go ahead" : "Go here";
  return { face: "Face this way", spot: "Put it here" }[preview.kind];
}
