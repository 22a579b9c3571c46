import { useEffect, useRef } from "preact/hooks";
import { capital, classes } from "../../shell/format.ts";
import { Stepper } from "../../shell/Stepper.tsx";
import { Portrait } from "../art/mod.ts";
import { armsOf, type Figure, isOnTable, type Playing, sideOf, type View } from "./types.ts";

interface Props {
  view: View;
  /** Whether a move can be made now. */
  able: boolean;
  play: Playing;
  onOpen(model: string, attack: boolean): void;
}

export const canActivate = (view: View, model: Figure) => model.ready && !!view.phase?.left;

export function Roster({ side, ...props }: Props & { side: number }) {
  const { view, able, play } = props,
    { id, name } = view.briefing.sides[side],
    { vp, lost, started, wiped_out } = view.forces[side];
  const section = useRef<HTMLElement>(null), isActing = view.phase?.side === id;
  // On a phone only one roster is in sight.
  useEffect(() => void (isActing && section.current!.scrollIntoView({ block: "start" })), [isActing, view.turn]);
  return (
    <section ref={section} class={`side-${side}`} aria-label={name}>
      <header>
        <h2>
          {name}{" "}
          <small class={wiped_out ? "harmful" : "quiet"}>
            {wiped_out && "Wiped Out: "}
            {started - lost} of {started} left
          </small>
        </h2>
        <span>
          VP
          <Stepper
            name={`Victory points of ${name}`}
            count={vp}
            onStep={(by) => able && vp + by >= 0 && play({ kind: "count", what: "vp", id, to: vp + by })}
          />
        </span>
      </header>
      <ul>
        {view.models.filter(({ owner }) => owner === id).map((each) => <Row key={each.id} {...props} model={each} />)}
      </ul>
    </section>
  );
}

function Row({ view, model, able, play, onOpen }: Props & { model: Figure }) {
  const { id, name, status, hits, full_hits, luck } = model, notes = notesOn(view, model), held = !able || !!view.blast;
  const canAttack = view.turn > 0 && (status === "playing" || status === "down") && armsOf(model).length > 0;
  return (
    <li class={classes(!isOnTable(model) && "off", model.states.includes("acted") && "acted")}>
      <button type="button" class="who" aria-haspopup="dialog" onClick={() => onOpen(id, false)}>
        <Portrait token={model.token} side={sideOf(view, model.side)} />
        <span>
          <b>{name}</b>
          <small>Hits {hits}/{full_hits}{(luck > 0 || "Luck" in model.card.counters) && ` · Luck ${luck}`}</small>
          {notes && <small class={model.must_test ? "harmful" : "quiet"}>{notes}</small>}
        </span>
      </button>
      {canActivate(view, model) && (
        <button
          type="button"
          disabled={held}
          aria-label={`Activate ${name}`}
          data-next={!held || undefined}
          onClick={() => play({ kind: "activate", model: id })}
        >
          Activate
        </button>
      )}
      {canAttack && (
        <button
          type="button"
          disabled={held}
          aria-label={`Attack with ${name}`}
          onClick={() => onOpen(id, true)}
        >
          Attack
        </button>
      )}
    </li>
  );
}

function notesOn(view: View, model: Figure): string {
  const states = isOnTable(model) ? model.states.filter((each) => each !== "bound") : [];
  const notes = [
    model.status !== "playing" && (view.whereabouts[model.status] ?? "fallen this turn"),
    ...states.map((each) => each === "acted" ? "has acted" : model.possible[each]),
    model.fire > 0 && "on fire",
    model.captor && "captive",
    model.side !== model.owner && "under enemy control",
    model.must_test && "must test Morale",
  ];
  return capital(notes.filter(Boolean).join(", "));
}
