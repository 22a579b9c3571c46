import { capital, classes, plural } from "../../shell/format.ts";
import { Icon, IconButton } from "../../shell/Icon.tsx";
import { paced } from "../../shell/prefs.ts";
import { Portrait } from "../art/mod.ts";
import type { Control } from "../control.ts";
import { conditions, hasActions, isLost, isOnTable, readiness, sideClass } from "../reading.ts";
import type { Model } from "../types.ts";

// Past this, the other sides start folded away.
const A_SCREENFUL = 24;

/** Every force, your own first. It is also the way to pick a model without the board. */
export function Roster({ control }: { control: Control }) {
  const { view, seat } = control.session.status.value;
  const sides = view.briefing.sides.toSorted((a, b) => Number(b.id === seat) - Number(a.id === seat));
  const fate = (model: Model) => conditions(view, model)[0];
  const nobodys = view.models.filter((model) => model.rim === null && isOnTable(model));
  return (
    <div class="roster">
      <GroupBar control={control} />
      {!view.turn && sides[0].id === seat && sides[0].briefing && (
        <p>
          <b>Your briefing.</b> {sides[0].briefing}
        </p>
      )}
      <Secrets control={control} />
      {sides.map((side) => {
        const all = view.models.filter((model) => model.side === side.id && model.status !== "gone"),
          lost = all.filter(isLost);
        const ready = all.filter(hasActions).length, left = all.filter((each) => !isLost(each) && !each.vehicle).length;
        return (
          <details
            key={side.id}
            class={sideClass(view, side.id)}
            open={side.id === seat || view.models.length <= A_SCREENFUL}
          >
            <summary>
              <h2 class="eyebrow">{side.name}</h2>
              <span class="quiet small">
                {ready && control.commanding.value ? `${ready} ready` : plural(left, "model")}
              </span>
            </summary>
            {view.sides.find(({ id }) => id === side.id)?.notes.map((note) => <p key={note} class="small">{note}</p>)}
            <Lineup control={control} models={all.filter((model) => !isLost(model))} />
            {[...new Set(lost.map(fate))].map((each) => (
              <p key={each} class="gone quiet small">
                <b>{capital(each)}:</b>{" "}
                {lost.filter((model) => fate(model) === each).map(({ name }) => name).join(", ")}
              </p>
            ))}
          </details>
        );
      })}
      {nobodys.length > 0 && <Lineup control={control} models={nobodys} />}
    </div>
  );
}

export function Lineup({ control, models }: { control: Control; models: Model[] }) {
  const { group, marches } = control, view = control.view.value;
  const pick = (model: Model, shift: boolean) =>
    (shift || group.picking.value) && group.admits(model) ? control.gather([model.id], true) : control.select(model.id);
  return (
    <ul class="lineup">
      {models.toSorted((a, b) => Number(isOnTable(b)) - Number(isOnTable(a))).map((model) => (
        <li key={model.id}>
          <button
            type="button"
            class={classes(control.commanding.value && hasActions(model) && "able", !isOnTable(model) && "absent")}
            aria-pressed={group.members.value.length ? group.has(model.id) : undefined}
            onClick={(event) => pick(model, event.shiftKey)}
            onPointerEnter={() => control.hovered.value = isOnTable(model) ? model.id : null}
            onPointerLeave={() => control.hovered.value = null}
          >
            <Portrait token={model.token} side={model.rim} />
            <span>
              {model.name.replace(/ (?=\d+$)/, "\u00a0")}{" "}
              <small>
                {conditions(view, model)[0] ?? (!control.session.status.value.result && readiness(model))}
                {marches.goals.value[model.id] && <Icon name="flag" />}
              </small>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** The board shows these too, but not to a screen reader, nor when they are out of the window. */
function Secrets({ control }: { control: Control }) {
  const { models, markers } = control.view.value;
  const found = control.secrets.value.filter(({ real }) => real).flatMap(({ about, text }) => {
    const model = models.find(({ id }) => id === about), piece = model ?? markers.find(({ id }) => id === about);
    return piece ? [{ about, text, name: model?.name ?? "A marker", at: piece.at }] : [];
  });
  return !found.length ? null : (
    <section class="secrets" aria-label="Secrets">
      <h2 class="eyebrow">Secrets</h2>
      {found.map(({ about, text, name, at }) => (
        <button
          type="button"
          key={about}
          class="link"
          onClick={() => control.camera.centreOn(at, paced(300))}
        >
          {name}: {text}
        </button>
      ))}
    </section>
  );
}

function GroupBar({ control }: { control: Control }) {
  const { group, marches } = control, members = group.members.value;
  const heading = members.map(({ id }) => id).filter((id) => marches.goals.value[id]);
  if (!members.length) {
    return !control.commanding.value || control.view.value.models.filter(hasActions).length < 2
      ? null
      : (
        <p class="grouping small">
          <button type="button" title="Shortcut: A" onClick={() => control.gatherAll()}>
            Select all who are ready
          </button>
          <span class="quiet wide">or Shift-drag a box</span>
        </p>
      );
  }
  return (
    <p class="grouping chosen">
      <b>A group of {members.length}</b>
      {heading.length > 0 && (
        <button type="button" class="small" onClick={() => marches.forget(heading)}>Forget destinations</button>
      )}
      <IconButton name="close" label="Deselect" onClick={() => control.select(null)} />
    </p>
  );
}
