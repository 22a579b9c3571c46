import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import "./play.css";
import "./panel/panel.css";
import "./panel/calls.css";
import { classes } from "../shell/format.ts";
import { IconButton } from "../shell/Icon.tsx";
import { Log } from "../shell/Log.tsx";
import { lookUp } from "../shell/Reference.tsx";
import { TakeBack } from "../shell/rulings/TakeBack.tsx";
import { Segments } from "../shell/Segments.tsx";
import type { Session } from "../shell/session.ts";
import { Settings } from "../shell/Settings.tsx";
import { TableButtons } from "../shell/table/Menu.tsx";
import { Ambush } from "./dialogs/Ambush.tsx";
import { Danger } from "./dialogs/Danger.tsx";
import { Details } from "./dialogs/Details.tsx";
import { Hazard } from "./dialogs/Hazard.tsx";
import { NoteDialog } from "./dialogs/Note.tsx";
import { Players } from "./dialogs/Players.tsx";
import { Research } from "./dialogs/Research.tsx";
import { Tend } from "./dialogs/Tend.tsx";
import { Time } from "./dialogs/Time.tsx";
import { Board } from "./map/Board.tsx";
import { Scenes } from "./map/Scenes.tsx";
import { Panel } from "./panel/Panel.tsx";
import { Roster } from "./panel/Roster.tsx";
import { Story } from "./panel/Story.tsx";
import { Prompt, Tools } from "./Prompt.tsx";
import { CastDialog, SheetDialog } from "./sheets/mod.ts";
import { Table } from "./table.ts";
import { Latest, Teller } from "./Teller.tsx";
import type { View } from "./types.ts";

const TABS = { play: "Play", map: "Map", people: "People", story: "Story", log: "Log" };
const DIALOGS: Record<string, ComponentType<{ table: Table; about?: string }>> = {
  ambush: Ambush,
  cast: CastDialog,
  danger: Danger,
  details: Details,
  hazard: Hazard,
  note: NoteDialog,
  players: Players,
  research: Research,
  scenes: Scenes,
  sheet: SheetDialog,
  tend: Tend,
  time: Time,
};

export function Play(props: { session: Session }) {
  const session = props.session as Session<View>;
  const { table, teller } = useMemo(() => ({ table: new Table(session), teller: new Teller() }), []);
  const tab = useSignal<keyof typeof TABS>("play"), view = table.view.value;
  const dialog = table.dialog.value, Dialog = dialog && DIALOGS[dialog.name];
  const asked = view.referee ? null : session.status.value.decision?.prompt;

  useEffect(() => void (session.presenter = teller), []);
  // On a small screen, whatever wants an answer comes to the front.
  useEffect(() => void (asked && (tab.value = "play")), [asked]);
  useSignalEffect(() => {
    const picked = table.picked.value, left = picked.filter((id) => table.character(id));
    if (left.length < picked.length) table.picked.value = left;
  });

  function toPanel(click: MouseEvent) {
    tab.value = "play";
    // A click made by the keyboard has no count. The whole map lies between the roster and the panel.
    if (!click.detail) requestAnimationFrame(() => document.querySelector<HTMLElement>(".tl-panel")?.focus());
  }

  return (
    <div class={classes("tl-table", (view.fight || !hasStory(view)) && "tl-roomy")} data-tab={tab.value}>
      <header class="top">
        <a href="#/" aria-label="Home" title="Home. The campaign is saved.">
          <img src="/static/icon.svg" alt="" />
        </a>
        <h1>{session.live.value[0].name}</h1>
        <time class="tl-clock">{view.time}</time>
        <TakeBack session={session} />
        <span class="tl-extras">
          <IconButton name="book" label="Reference" title="Reference" onClick={openReference} />
          <IconButton
            name="settings"
            label="Settings"
            title="Settings"
            onClick={() => session.sheet.value = { name: "settings" }}
          />
        </span>
        <TableButtons session={session} />
      </header>
      <div class="tl-bar">
        <Prompt table={table} />
        {table.runs && <Tools table={table} />}
      </div>
      <Roster table={table} onPicked={toPanel} />
      <main>
        <Board table={table} />
        <Latest teller={teller} lastThrow />
      </main>
      <Story table={table} />
      <Panel table={table} teller={teller} />
      <Log session={session} />
      <Segments label="Show" options={TABS} value={tab.value} onChange={(to) => tab.value = to} />
      {Dialog && <Dialog key={`${dialog.name} ${dialog.about}`} table={table} about={dialog.about} />}
      {session.sheet.value?.name === "settings" && (
        <Settings
          session={session}
          onClose={() => session.sheet.value = null}
        />
      )}
    </div>
  );
}

const hasStory = ({ scene: { scene }, notes }: View) => !!(scene.text || scene.notes || notes.length);

export const openReference = () => lookUp({ game: "timelord", path: "" });
