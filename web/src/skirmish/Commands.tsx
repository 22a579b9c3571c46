import { dropRepeat } from "../shell/clicks.ts";
import { classes } from "../shell/format.ts";
import { Icon } from "../shell/Icon.tsx";
import { TakeBack } from "../shell/rulings/TakeBack.tsx";
import { AnyMoment } from "./AnyMoment.tsx";
import type { Control } from "./control.ts";
import { hasActions } from "./reading.ts";
import type { View } from "./types.ts";

/** The buttons that need no model: set-up, taking back, "any moment" rules and ending the phase. */
export function Commands({ control, onResult }: { control: Control; onResult: () => void }) {
  const { session, marches } = control, due = marches.due.value, { view, result, decision } = session.status.value;
  const idle = !view.models.some(hasActions);
  if (session.replay.value) return null;
  if (result) {
    return (
      <div class="commands">
        <TakeBack session={session} />
        <button type="button" class="primary" onClick={onResult}>See the result</button>
      </div>
    );
  }
  return (
    <div class="commands" onClickCapture={dropRepeat}>
      <TakeBack session={session} disabled={marches.running.value} />
      {control.commanding.value && (
        <button
          type="button"
          title="What the computer would do (H)"
          aria-label="Hint"
          disabled={!control.advice.isOnOffer.value}
          onClick={() => control.askForHint()}
        >
          <Icon name="bulb" /> <span class="wide">Hint</span>
        </button>
      )}
      <AnyMoment control={control} />
      <span class="gap" />
      {marches.running.value
        ? <button type="button" onClick={() => marches.stop()}>Stop</button>
        : due.length > 0 && (
          <button
            type="button"
            class="primary"
            title="Move everyone who has a destination towards it (G)"
            disabled={!control.live.value}
            onClick={() => control.march(due)}
          >
            <Icon name="flag" /> Continue ({due.length})
          </button>
        )}
      {control.commanding.value && view.setup && <SetUp control={control} setup={view.setup} />}
      {control.commanding.value && view.end_label && !view.setup && (
        <button
          type="button"
          class={classes(!!decision && idle && "primary")}
          disabled={!control.live.value}
          title="Shortcut: Shift+E"
          onClick={() => control.end()}
        >
          {view.end_label}
        </button>
      )}
    </div>
  );
}

function SetUp({ control, setup }: { control: Control; setup: NonNullable<View["setup"]> }) {
  const button = (label: string, move: Record<string, unknown>, kind?: string) => (
    <button
      type="button"
      class={kind}
      data-next={kind === "primary" || undefined}
      disabled={!control.live.value}
      onClick={() => (control.select(null), control.play(move))}
    >
      {label}
    </button>
  );
  if (setup.stage === "placing") {
    return button("Use the suggested spot", { kind: "place", to: setup.suggested }, "primary");
  }
  if (setup.stage === "adjusting") return button("Begin the battle", { kind: "ready" }, "primary");
  return (
    <>
      {setup.layouts.length > 1 &&
        button("Another layout", { kind: "arrange", layout: (setup.layout + 1) % setup.layouts.length })}
      {setup.has_markers && button("Place markers myself", { kind: "ready" })}
      {button(
        setup.has_markers ? "Deploy and place markers" : "Deploy",
        { kind: "ready", place_markers: true },
        "primary",
      )}
    </>
  );
}
