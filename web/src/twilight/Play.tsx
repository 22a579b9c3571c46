import { useEffect, useMemo } from "preact/hooks";
import "./play.css";
import { PlayersDialog } from "../campaign/Players.tsx";
import { OpenDialog, Top } from "../campaign/Top.tsx";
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
import { toolsOf } from "./tools.ts";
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
  const view = table.view.value, { tab } = table;
  const asked = view.referee ? null : session.status.value.decision?.prompt;
  const open = view.calls.filter(({ outcome }) => !outcome).length + view.contests.filter(({ over }) => !over).length;
  // On a small screen, whatever wants an answer comes to the front.
  useEffect(() => void (asked && (tab.value = "rolls")), [asked]);

  // The rolls are written first, as the keyboard should come soonest to whatever is waiting.
  return (
    <div class="tw-table" data-tab={tab.value}>
      <OpenDialog table={table} among={DIALOGS} />
      <Top table={table} time={`Evening ${view.evening}`} tools={toolsOf(table)} />
      <Rolls table={table} />
      <main>{view.referee ? <Desk table={table} /> : <OwnSheets table={table} />}</main>
      <Roster table={table} />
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
    </div>
  );
}
