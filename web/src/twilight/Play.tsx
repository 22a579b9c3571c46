import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import "./play.css";
import { PlayersDialog } from "../campaign/Players.tsx";
import { OpenDialog, Top } from "../campaign/Top.tsx";
import { classes } from "../shell/format.ts";
import { Log } from "../shell/Log.tsx";
import { Segments } from "../shell/Segments.tsx";
import type { Session } from "../shell/session.ts";
import { Awards } from "./dialogs/Awards.tsx";
import { Book } from "./dialogs/Book.tsx";
import { Scout } from "./dialogs/Scout.tsx";
import { Shop } from "./dialogs/Shop.tsx";
import { Teach } from "./dialogs/Teach.tsx";
import { Rolls } from "./rolls/Rolls.tsx";
import { Roster } from "./Roster.tsx";
import { Characters } from "./sheets/Characters.tsx";
import { Ledger } from "./sheets/Ledger.tsx";
import { OwnSheets, SheetDialog } from "./sheets/SheetDialog.tsx";
import { Table } from "./table.ts";
import { Desk } from "./tasks/Desk.tsx";
import type { View } from "./types.ts";

function Players({ table }: { table: Table }) {
  return (
    <PlayersDialog
      table={table}
      spare={table.party.value.filter(({ player }) => !player).map(({ name }) => name)}
    />
  );
}

const DIALOGS = {
  awards: Awards,
  book: Book,
  characters: Characters,
  ledger: Ledger,
  players: Players,
  scout: Scout,
  sheet: SheetDialog,
  shop: Shop,
  teach: Teach,
};

export function Play(props: { session: Session }) {
  const session = props.session as Session<View>, table = useMemo(() => new Table(session), []);
  const view = table.view.value, tab = useSignal<"main" | "rolls" | "party" | "log">("main");
  const asked = view.referee ? null : session.status.value.decision?.prompt;
  const open = view.calls.filter(({ outcome }) => !outcome).length + view.contests.filter(({ over }) => !over).length;
  // On a small screen, whatever wants an answer comes to the front.
  useEffect(() => void (asked && (tab.value = "rolls")), [asked]);

  const tool = (name: string, label: string, title: string) => (
    <button
      type="button"
      title={title}
      onClick={() => table.open(name)}
    >
      {label}
    </button>
  );
  return (
    <div class="tw-table" data-tab={tab.value}>
      <Top table={table} time={`Evening ${view.evening}`}>
        {tool("characters", "Characters", "Write, import, export and print sheets")}
        {tool("awards", "End the evening", "Confirm the awards of experience")}
        <button
          type="button"
          class={classes(view.lull && "primary")}
          title="Points are spent only in a lull"
          onClick={() => table.play({ kind: "lull", on: !view.lull })}
        >
          {view.lull ? "End the lull" : "Declare a lull"}
        </button>
        {tool("teach", "Class", "A week's teaching")}
        {tool("scout", "Group Observation", "The group tries to surprise someone")}
        {tool("book", "Own tasks", "Add tasks, skills and languages of your own")}
        {tool("players", "Players", "Who plays whom, and their links")}
      </Top>
      <Roster table={table} />
      <main>{view.referee ? <Desk table={table} /> : <OwnSheets table={table} />}</main>
      <Rolls table={table} />
      <Log session={session} />
      <Segments
        label="Show"
        options={{
          main: view.referee ? "Tasks" : "Sheet",
          rolls: open ? `Rolls (${open})` : "Rolls",
          party: "Party",
          log: "Log",
        }}
        value={tab.value}
        onChange={(to) => tab.value = to}
      />
      <OpenDialog table={table} among={DIALOGS} />
    </div>
  );
}
