import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import "./play.css";
import "./panel/panel.css";
import "./panel/calls.css";
import "./dialogs/dialogs.css";
import { OpenDialog, Top } from "../campaign/Top.tsx";
import { classes } from "../shell/format.ts";
import { Log } from "../shell/Log.tsx";
import { Segments } from "../shell/Segments.tsx";
import type { Session } from "../shell/session.ts";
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
import { Latest, Teller } from "./panel/Teller.tsx";
import { CastDialog } from "./sheets/CastDialog.tsx";
import { SheetDialog } from "./sheets/SheetDialog.tsx";
import { Table } from "./table.ts";
import { toolsOf } from "./tools.ts";
import type { View } from "./types.ts";

const TABS = { play: "Play", map: "Map", people: "People", story: "Story", log: "Log" };
const DIALOGS = {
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
  const { decision } = session.status.value;
  // The referee always has a decision due, so theirs is no sign of anything new.
  const asked = view.referee ? decision?.question?.rule ?? (view.fight && "fight") : decision?.prompt;

  useEffect(() => void (session.presenter = teller), []);
  // On a small screen, whatever wants an answer comes to the front.
  useEffect(() => void (asked && (tab.value = "play")), [asked]);
  useSignalEffect(() => {
    const picked = table.picked.value, left = picked.filter((id) => table.character(id));
    if (left.length < picked.length) table.picked.value = left;
  });

  function toPanel(click: MouseEvent) {
    tab.value = "play";
    // A click made by the keyboard has no count.
    if (!click.detail) requestAnimationFrame(() => document.querySelector<HTMLElement>(".tl-panel")?.focus());
  }

  // The panel is written next to the tools, as the keyboard goes most often between those two.
  return (
    <div class={classes("tl-table", (view.fight || !hasStory(view)) && "tl-roomy")} data-tab={tab.value}>
      <OpenDialog table={table} among={DIALOGS} />
      <Top table={table} time={view.time} tools={toolsOf(table)} />
      <Panel table={table} teller={teller} />
      <main>
        <Board table={table} />
        <Latest teller={teller} lastThrow />
      </main>
      <Story table={table} />
      <Roster table={table} onPicked={toPanel} />
      <Log session={session} />
      <Segments label="Show" options={TABS} value={tab.value} onChange={(to) => tab.value = to} />
    </div>
  );
}

const hasStory = ({ scene: { scene }, notes }: View) => !!(scene.text || scene.notes || notes.length);
