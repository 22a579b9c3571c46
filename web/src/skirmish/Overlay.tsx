import { classes } from "../shell/format.ts";
import { IconButton } from "../shell/Icon.tsx";
import { Question } from "../shell/Question.tsx";
import { PingButton } from "../shell/together/Ping.tsx";
import { Tray } from "../shell/Tray.tsx";
import { Zoom } from "./board/Surface.tsx";
import type { Control } from "./control.ts";
import { Hint } from "./panel/Hint.tsx";
import type { Stage } from "./stage.ts";
import type { Point } from "./types.ts";

/** What floats over the board. Each part keeps to the side of the window that is away from its subject. */
export function Overlay({ control, stage }: { control: Control; stage: Stage }) {
  const { session, camera, group, marches, advice } = control, hint = advice.hint.value;
  const question = session.status.value.decision?.question;
  const awayFrom = (at?: Point | null) => {
    const [x, y] = camera.centre.peek();
    return classes(at && at[0] < x && "right", at && at[1] < y && "high");
  };
  return (
    <div class="overlay">
      <div class={`head ${awayFrom(stage.scene.value)}`}>
        {/* On a phone, the last roll would hide the next target. */}
        {!control.pinned.value && <Tray lines={stage.story.value} />}
      </div>
      <div class="zoom">
        <Zoom camera={camera} />
        {control.commanding.value && control.view.value.turn > 0 && (
          <IconButton
            name="group"
            label="Select several"
            title="Select several (or hold Shift)"
            pressed={group.picking.value}
            onClick={() => (control.gather([]), group.picking.value = !group.picking.value)}
          />
        )}
        <PingButton session={session} shortcut="P, or Alt-click" />
      </div>
      <div
        class={`foot ${awayFrom(control.preview.value?.at ?? advice.spot.value ?? stage.scene.value)}`}
        aria-live="polite"
      >
        {session.problem.value && (
          <p class="problem card" role="alert">
            {session.problem.value}
            <IconButton name="close" label="Dismiss" onClick={() => session.problem.value = null} />
          </p>
        )}
        {marches.report.value && (
          <p class="problem report card" role="status">
            {marches.report.value}
            <IconButton name="close" label="Dismiss" onClick={() => marches.report.value = null} />
          </p>
        )}
        {hint && (
          <p class="problem report card" role="status" aria-label="Hint">
            {hint.text}
            <button type="button" class="primary" onClick={() => control.play(hint.move)}>Play it</button>
            <IconButton name="close" label="Dismiss" onClick={() => advice.dismiss()} />
          </p>
        )}
        <Hint control={control} />
        {!(marches.running.value && question?.topic === "followers") && <Question session={session} />}
      </div>
    </div>
  );
}
