import { useComputed } from "@preact/signals";
import { classes } from "../shell/format.ts";
import type { Control } from "./control.ts";
import { Activations } from "./Scoreboard.tsx";
import { bestShot, hasActions } from "./reading.ts";
import type { Stage } from "./stage.ts";

/** The one line that says whose turn it is and what to do, over the objective. */
export function Prompt({ control, stage }: { control: Control; stage: Stage }) {
  const { session } = control, { view, decision, due, seat, result } = session.status.value;
  // While the log is acted out, the phase on the board may be ahead of the last decision.
  const phase = useComputed(() => stage.view.value.phase).value;
  const between = session.showing.value && phase !== view.phase;
  const side = view.briefing.sides.find(({ id }) => id === (between ? phase?.side : decision ? seat : due[0]));
  const state = stateOf(control);

  function words() {
    if (state === "offline") return "The connection is lost. Trying again; your game is saved.";
    if (result) return result.text;
    if (session.interjecting.value) return "You will act as soon as this action is over…";
    if (between) {
      return (
        <>
          <b>{side && `${side.name}.`}</b> The turn goes on…
        </>
      );
    }
    if (!decision) {
      return (
        <>
          <b>{side?.name}.</b> The computer is playing…
        </>
      );
    }
    return (
      <>
        <b>{session.shared ? side?.name : "Your move"}.</b> {instruction(control)}
      </>
    );
  }

  return (
    <div class={classes("prompt", side?.faction)} data-state={state}>
      <div>
        <p class="now" role="status">{words()}</p>
        {!result && <p class="objective">{view.objective}</p>}
      </div>
      {phase && (
        <Activations
          phase={phase}
          owner={view.briefing.sides.find(({ id }) => id === phase.side)!}
          ours={phase.side === side?.id}
        />
      )}
    </div>
  );
}

function stateOf({ session }: Control): string {
  const { decision, result } = session.status.value;
  if (session.offline.value) return "offline";
  if (session.busy.value) return "busy";
  return result ? "over" : decision ? "yours" : "theirs";
}

function instruction(control: Control): string {
  const { view, decision } = control.session.status.value, model = control.model.value;
  if (decision?.question) {
    return decision.question.topic === "reroll" ? "Spend Luck, or let the roll stand." : "Pick an answer.";
  }
  if (view.setup?.stage === "deploying") return `${decision?.prompt} Drag models to adjust, or leave them as they are.`;
  if (view.setup?.stage === "adjusting") return "Drag your ringed markers within the pale area if you like, and begin.";
  if (view.setup) return decision?.prompt ?? "";
  const others = view.models.some(hasActions);
  if (control.mode.value.kind === "face") return "Point the way to face.";
  if (control.mode.value.kind === "throw") return "Point where to throw.";
  const unfinished = view.models.find((each) => each.can_act && each.actions);
  if (model && hasActions(model)) {
    if (unfinished && unfinished !== model) {
      return `Acting with ${model.name} gives up ${unfinished.name}'s other action.`;
    }
    const shots = control.about.value?.targets.some(bestShot);
    const choices = [control.about.value?.reach && "a spot to move to", shots && "a target"].filter(Boolean);
    const left = model.actions === 1 ? "1 action left" : "2 actions";
    return `${model.name} has ${left}. ${choices.length ? `Pick ${choices.join(", or ")}.` : "Pick one in the panel."}`;
  }
  if (unfinished) return `${unfinished.name} still has an action, which is lost if another model acts.`;
  return others ? "Pick a model with a white ring." : `Nobody else can act. ${view.end_label}.`;
}
