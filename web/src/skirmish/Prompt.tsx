import { useComputed } from "@preact/signals";
import { classes } from "../shell/format.ts";
import { hasCompany, REFEREE, seatAt, seatName, SPECTATOR, waitingFor } from "../shell/together/names.ts";
import type { Control } from "./control.ts";
import { Activations } from "./Scoreboard.tsx";
import { bestShot, hasActions, isLost, sideClass } from "./reading.ts";
import type { Stage } from "./stage.ts";

const OUT = "Your side has nobody left.";
const HURRY = "To hurry to the result, set the speed to Instant.";

/** The one line that says whose turn it is and what to do, over the objective. */
export function Prompt({ control, stage }: { control: Control; stage: Stage }) {
  const { session } = control, { view, decision, due, seat, result } = session.status.value;
  // While the log is acted out, the phase on the board may be ahead of the last decision.
  const phase = useComputed(() => stage.view.value.phase).value;
  const between = session.showing.value && phase !== view.phase;
  const side = view.briefing.sides.find(({ id }) => id === (between ? phase?.side : decision ? seat : due[0]));
  const state = stateOf(control), role = roleOf(control);
  const isOut = control.commanding.value && view.turn > 0 &&
    !view.models.some((model) => model.side === seat && !model.vehicle && !isLost(model)) &&
    !view.sides.find(({ id }) => id === seat)?.standing;

  function words() {
    if (state === "offline") return "Play goes on once the connection is back.";
    if (result) return result.text;
    if (session.interjecting.value) return "You will act as soon as this action is over…";
    if (control.marches.running.value && !decision?.roll) return "On the move…";
    if (between) {
      return (
        <>
          <b>{side && `${side.name}.`}</b> The turn goes on…
        </>
      );
    }
    if (session.replay.value) {
      return (
        <>
          <b>Replay.</b> {side && `${side.name} to play.`}
        </>
      );
    }
    if (!decision) {
      return due.length > 0 && (
        <>
          <b>{seatName(session, due[0])}.</b> {waitingFor(session, due[0])}
        </>
      );
    }
    return (
      <>
        <b>{session.shared ? seatName(session, seat) : "Your move"}.</b> {instruction(control)}
      </>
    );
  }

  return (
    <section aria-label="Whose turn it is" class={classes("prompt", sideClass(view, side?.id))} data-state={state}>
      <div>
        <p class="now" role="status">{words()}</p>
        {!result && (
          <p class="objective">
            {role && `${role} `}
            <span class={classes(role && "wide")}>
              {isOut ? hasCompany(session) ? OUT : `${OUT} ${HURRY}` : view.objective}
            </span>
          </p>
        )}
      </div>
      {phase && !result && (
        <Activations
          phase={phase}
          view={view}
          ours={phase.side === side?.id}
        />
      )}
    </section>
  );
}

/** Why this screen gives no orders. */
function roleOf({ session, commanding }: Control): string {
  const { seat } = session.status.value;
  if (commanding.value || session.replay.value) return "";
  if (seat === SPECTATOR) return "You are watching.";
  if (seat === REFEREE) return "You are the referee.";
  return seatAt(session, seat)?.conceded
    ? "You have conceded."
    : "The computer has your side until the host hands it back.";
}

function stateOf({ session, marches }: Control): string {
  const { decision, result } = session.status.value;
  if (session.offline.value) return "offline";
  if (session.replay.value) return "replay";
  if (session.busy.value || marches.running.value) return "busy";
  return result ? "over" : decision ? "yours" : "theirs";
}

function instruction(control: Control): string {
  const { view, decision } = control.session.status.value, model = control.model.value;
  if (decision?.roll) return `${decision.prompt} Type in what the dice show.`;
  if (decision?.question) {
    return decision.question.topic === "reroll" ? "Spend Luck, or let the roll stand." : "Pick an answer.";
  }
  if (control.guide.order.value) return control.guide.order.value.text;
  if (view.setup?.stage === "deploying" && !view.setup.movable.length) {
    return "The scenario has set your models out. Press Deploy to begin.";
  }
  if (view.setup?.stage === "deploying") return `${decision?.prompt} Drag models to adjust, or leave them as they are.`;
  if (view.setup?.stage === "adjusting") return "Drag your ringed markers within the pale area if you like, and begin.";
  if (view.setup) return decision?.prompt ?? "";
  const others = view.models.some(hasActions);
  if (control.group.members.value.length) return "Drag one of the group, or point where they should all go.";
  if (control.group.picking.value) return "Tap the models that should move together, or drag a box round them.";
  if (control.pointing.value) return control.pointing.value.pointing!.prompt;
  if (control.mode.value.kind === "send") return "Point where it should go.";
  if (control.mode.value.kind === "face") return "Point the way to face.";
  if (control.mode.value.kind === "throw") return "Point where it should land.";
  const unfinished = view.models.find((each) => each.can_act && each.actions);
  if (model && hasActions(model)) {
    if (unfinished && unfinished !== model) {
      return `Acting with ${model.name} gives up ${unfinished.name}'s other action.`;
    }
    const about = control.about.value, shots = about?.targets.some(bestShot);
    const choices = [about?.reach && `a spot to ${about.drives ? "drive" : "move"} to`, shots && "a target"].filter(
      Boolean,
    );
    const left = model.actions === 1 ? "1 action left" : "2 actions";
    return `${model.name} has ${left}. ${choices.length ? `Pick ${choices.join(", or ")}.` : "Pick one in the panel."}`;
  }
  if (model?.can_fight) return `${model.name} is in melee. Choose how to fight, or leave it until your phase ends.`;
  if (unfinished) return `${unfinished.name} still has an action, which is lost if another model acts.`;
  return others ? "Pick a model with a white ring." : `Nobody else can act. ${view.end_label}.`;
}
