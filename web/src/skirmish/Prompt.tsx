import { classes } from "../shell/format.ts";
import type { Control } from "./control.ts";
import { Activations } from "./Scoreboard.tsx";

/** The one line that says whose turn it is and what to do, over the objective. */
export function Prompt({ control }: { control: Control }) {
  const { session } = control, { view, decision, due, seat, result } = session.status.value;
  const side = view.briefing.sides.find(({ id }) => id === (decision ? seat : due[0]));
  const who = !decision || session.shared ? side?.name : "Your move";
  const state = session.offline.value
    ? "offline"
    : session.busy.value
    ? "busy"
    : result
    ? "over"
    : decision
    ? "yours"
    : "theirs";
  return (
    <div class={classes("prompt", side?.faction)} data-state={state}>
      <div>
        <p class="now" role="status">
          {state === "offline" ? "The connection is lost. Trying again; your game is saved." : result ? result.text : (
            <>
              <b>{who}.</b> {decision ? instruction(control) : "The computer is playing…"}
            </>
          )}
        </p>
        {!result && <p class="objective">{view.objective}</p>}
      </div>
      <Activations phase={view.phase} />
    </div>
  );
}

function instruction(control: Control): string {
  const { view, decision } = control.session.status.value, model = control.model.value;
  if (decision?.question) return "Answer the question.";
  if (view.setup?.stage === "deploying") return `${decision?.prompt} Drag models to adjust, or leave them as they are.`;
  if (view.setup?.stage === "adjusting") return "Drag your ringed markers within the pale area if you like, and begin.";
  if (view.setup) return decision?.prompt ?? "";
  const others = view.models.some((each) => each.can_act && each.actions !== 0);
  if (control.mode.value.kind === "face") return "Point the way to face.";
  if (control.mode.value.kind === "throw") return "Point where to throw.";
  if (model?.can_act && model.actions !== 0) {
    const shots = control.about.value?.targets.some(({ attacks: [best] }) => best?.move && !best.melee);
    const choices = [control.about.value?.reach && "a spot to move to", shots && "a target"].filter(Boolean);
    const left = model.actions === 1 ? "1 action left" : "2 actions";
    return `${model.name} has ${left}. ${choices.length ? `Pick ${choices.join(", or ")}.` : "Pick one in the panel."}`;
  }
  return others ? "Pick a model with a white ring." : `Nobody else can act. ${view.end_label}.`;
}
