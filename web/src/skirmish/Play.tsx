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
import { pickPing } from "../shell/together/Ping.tsx";
import { Board } from "./board/Board.tsx";
import { Camera } from "./board/camera.ts";
import { Pings } from "./board/Pings.tsx";
import { Help, Standing } from "./Briefing.tsx";
import { Commands } from "./Commands.tsx";
import { Control } from "./control.ts";
import { Ending } from "./Ending.tsx";
import { Teaching } from "./guide/parts.tsx";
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
  const { view, seat } = session.status.value, { name, result } = session.live.value[0];
  const dialog = session.sheet.value?.name, open = (name: string) => session.sheet.value = { name };
  const ending = useSignal(false);
  const tab = useSignal<"models" | "log">("models");
  const close = () => session.sheet.value = null;

  useEffect(() => {
    session.presenter = stage;
    const stop = control.follow();
    const onKey = (event: KeyboardEvent) => shortcut(event, control);
    addEventListener("keydown", onKey);
    return () => (stop(), removeEventListener("keydown", onKey));
  }, []);
  useLayoutEffect(() => control.camera.frame(inPlay(view)), [view.setup?.stage ?? view.turn > 0, view.setup && seat]);
  useLayoutEffect(() => {
    if ((view.phase?.side === seat || !control.commanding.value) && !control.camera.steered) {
      control.camera.frame(inPlay(view));
    }
  }, [view.turn, view.phase?.side]);
  useEffect(() => void (ending.value = !!result), [!!result]);

  const model = control.model.value;
  return (
    <div class="table" data-tab={tab.value}>
      <header class="top">
        <a href="#/" aria-label="Home" title="Home. The game is saved.">
          <img src="/static/icon.svg" alt="" />
        </a>
        <h1>{name}</h1>
        <Score stage={stage} onOpen={() => open("score")} />
        <Speed />
        <span class="extras">
          <ReferenceButton />
          <IconButton name="help" label="How to play" title="How to play" onClick={() => open("help")} />
          <IconButton name="settings" label="Settings" title="Settings" onClick={() => open("settings")} />
        </span>
        <TableButtons session={session} />
      </header>
      <Teaching control={control} />
      <Prompt control={control} stage={stage} />
      <Gauges view={view} rules={session.rules.value} />
      <main>
        <Board control={control} stage={stage} />
        <Pings control={control} />
        <Overlay control={control} stage={stage} />
      </main>
      <Commands control={control} onResult={() => ending.value = true} />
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
      {dialog === "help" && <Help view={view} seat={seat} onClose={close} />}
      {dialog === "score" && <Standing view={view} onClose={close} />}
      {dialog === "settings" && <Settings session={session} onClose={close} />}
      {ending.value && result && !dialog && !session.replay.value && (
        <Ending
          session={session}
          onClose={() => ending.value = false}
        />
      )}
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
  target instanceof HTMLElement && target.matches("select, textarea, input:not([type=checkbox], [type=radio])");

function shortcut(event: KeyboardEvent, control: Control) {
  if (event.altKey || document.querySelector("dialog[open]") || isTyping(event.target)) return;
  if (control.session.pointing.value) return;
  const key = (event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key.toLowerCase();
  if (key === "escape") control.cancel();
  if ((key === "u" || key === "ctrl+z") && !control.marches.running.value) takeBack(control.session);
  if (key === "g" && control.marches.due.value.length) control.march(control.marches.due.value);
  if (key === "h") control.askForHint();
  if (key === "p") pickPing(control.session);
  if (key === "n") control.selectNext();
  if (key === "a") control.gatherAll();
  if (key === "e" && event.shiftKey && control.mayEnd.value) control.end();
  if (["n", "a", "h"].includes(key)) document.querySelector<HTMLElement>(".board")?.focus();
}
