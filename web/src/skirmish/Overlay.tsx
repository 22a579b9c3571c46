import { classes } from "../shell/format.ts";
import { IconButton } from "../shell/Icon.tsx";
import { Question } from "../shell/Question.tsx";
import { Tray } from "../shell/Tray.tsx";
import type { Control } from "./control.ts";
import { Hint } from "./panel/Hint.tsx";
import type { Stage } from "./stage.ts";
import type { Point } from "./types.ts";

/** What floats over the board. Each part keeps to the side of the window that is away from its subject. */
export function Overlay({ control, stage }: { control: Control; stage: Stage }) {
  const { session, camera } = control;
  const awayFrom = (at?: Point | null) => {
    const [x, y] = camera.centre.peek();
    return classes(at && at[0] < x && "right", at && at[1] < y && "high");
  };
  return (
    <div class="overlay">
      <div class={`head ${awayFrom(stage.scene.value)}`}>
        <Tray lines={stage.story.value} />
      </div>
      <div class="zoom">
        <IconButton name="plus" label="Zoom in" onClick={() => camera.zoom(1.4)} />
        <IconButton name="minus" label="Zoom out" onClick={() => camera.zoom(1 / 1.4)} />
        <IconButton name="fit" label="Show the whole table" onClick={() => camera.fit()} />
      </div>
      <div class={`foot ${awayFrom(control.preview.value?.at ?? stage.scene.value)}`}>
        {session.problem.value && (
          <p class="problem card" role="alert">
            {session.problem.value}
            <IconButton name="close" label="Dismiss" onClick={() => session.problem.value = null} />
          </p>
        )}
        <Hint control={control} />
        <Question session={session} />
      </div>
    </div>
  );
}
