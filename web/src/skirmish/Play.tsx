import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import "./play.css";
import "./panel/panel.css";
import { IconButton } from "../shell/Icon.tsx";
import { Log } from "../shell/Log.tsx";
import { takeBack } from "../shell/rulings/TakeBack.tsx";
import { Segments } from "../shell/Segments.tsx";
import type { Session } from "../shell/session.ts";
import { Settings, Speed } from "../shell/Settings.tsx";
import { TableButtons } from "../shell/table/Menu.tsx";
import { Board } from "./board/Board.tsx";
import { Camera } from "./board/camera.ts";
import { Help, Standing } from "./Briefing.tsx";
import { Commands } from "./Commands.tsx";
import { Control } from "./control.ts";
import { Ending } from "./Ending.tsx";
import { Overlay } from "./Overlay.tsx";
import { ModelPanel } from "./panel/ModelPanel.tsx";
import { Roster } from "./panel/Roster.tsx";
import { Prompt } from "./Prompt.tsx";
import { isOnTable } from "./reading.ts";
import { ReferenceButton } from "./reference/links.tsx";
import { Gauges, Scoreboard } from "./Scoreboard.tsx";
import { Stage } from "./stage.ts";
import type { Point, View } from "./types.ts";

export function Play(props: { session: Session }) {
  const session = props.session as Session<View>;
  const { control, stage } = useMemo(() => {
    const camera = new Camera(session.status.peek().view.map.size);
    return { control: new Control(session, camera), stage: new Stage(session, camera) };
  }, []);
  const { view, seat, result } = session.status.value;
  const dialog = useSignal<"help" | "score" | "settings" | "result" | null>(null);
  const tab = useSignal<"models" | "log">("models");
  const close = () => dialog.value = null;

  useEffect(() => {
    document.title = `${view.briefing.name} · Timescoop`;
    session.presenter = stage;
    const stop = control.follow();
    const onKey = (event: KeyboardEvent) => shortcut(event, control);
    addEventListener("keydown", onKey);
    return () => (stop(), removeEventListener("keydown", onKey));
  }, []);
  useLayoutEffect(() => control.camera.frame(inPlay(view)), [view.setup?.stage ?? view.turn > 0, view.setup && seat]);
  useLayoutEffect(() => {
    if (view.phase?.side === seat && !control.camera.steered) control.camera.frame(inPlay(view));
  }, [view.turn, view.phase?.side]);
  useEffect(() => void (result && (dialog.value = "result")), [!!result]);

  const model = control.model.value;
  return (
    <div class="table" data-tab={tab.value}>
      <header class="top">
        <a href="#/" aria-label="Home" title="Home. The game is saved.">
          <img src="/static/icon.svg" alt="" />
        </a>
        <h1>{view.briefing.name}</h1>
        <Score stage={stage} onOpen={() => dialog.value = "score"} />
        <Speed />
        <ReferenceButton />
        <IconButton name="help" label="How to play" title="How to play" onClick={() => dialog.value = "help"} />
        <IconButton name="settings" label="Settings" title="Settings" onClick={() => dialog.value = "settings"} />
        <TableButtons session={session} />
      </header>
      <Prompt control={control} stage={stage} />
      <Gauges view={view} rules={session.rules.value} />
      <main>
        <Board control={control} stage={stage} />
        <Overlay control={control} stage={stage} />
      </main>
      <Commands control={control} onResult={() => dialog.value = "result"} />
      <aside>
        <Segments
          label="Panel"
          options={{ models: "Models", log: "Log" }}
          value={tab.value}
          onChange={(to) => tab.value = to}
        />
        <div class="models" key={model?.id}>
          {model ? <ModelPanel control={control} model={model} /> : <Roster control={control} />}
        </div>
        <Log session={session} />
      </aside>
      {dialog.value === "help" && <Help view={view} seat={seat} onClose={close} />}
      {dialog.value === "score" && <Standing view={view} onClose={close} />}
      {dialog.value === "settings" && <Settings session={session} onClose={close} />}
      {dialog.value === "result" && <Ending session={session} onClose={close} />}
    </div>
  );
}

// It changes with every frame of an animation, so it is drawn apart from the rest.
const Score = ({ stage, onOpen }: { stage: Stage; onOpen: () => void }) => (
  <Scoreboard view={stage.view.value} onOpen={onOpen} />
);

/** What the window should show as a stage of the game opens. Nothing means the whole table. */
function inPlay({ setup, turn, models, markers, items, fixtures }: View): Point[] {
  if (setup?.stage === "deploying") {
    return [setup.area, ...Object.values(setup.own_areas)].flatMap((area) => area.flat());
  }
  const pieces = [...models.filter(isOnTable), ...markers, ...items.filter(({ holder }) => !holder)];
  return turn && !setup ? [...pieces, ...fixtures.landmarks].map(({ at }) => at) : [];
}

const isTyping = (target: EventTarget | null) =>
  target instanceof HTMLElement && target.matches("select, input:not([type=checkbox], [type=radio])");

function shortcut(event: KeyboardEvent, control: Control) {
  if (event.altKey || document.querySelector("dialog[open]") || isTyping(event.target)) return;
  const key = (event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key.toLowerCase();
  if (key === "escape") control.cancel();
  if ((key === "u" || key === "ctrl+z") && !control.marches.running.value) takeBack(control.session);
  if (key === "g" && control.marches.due.value.length) control.march(control.marches.due.value);
  if (key === "n") control.selectNext();
  if (key === "a") control.gatherAll();
  if (key === "n" || key === "a") document.querySelector<HTMLElement>(".board")?.focus();
}
