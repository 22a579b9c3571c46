import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import "./play.css";
import "./stage.css";
import { Log } from "../shell/Log.tsx";
import { Question } from "../shell/Question.tsx";
import { TakeBack } from "../shell/rulings/TakeBack.tsx";
import { Segments } from "../shell/Segments.tsx";
import type { Session } from "../shell/session.ts";
import { Settings } from "../shell/Settings.tsx";
import { TableButtons } from "../shell/table/Menu.tsx";
import { waitingFor } from "../shell/together/names.ts";
import { Ending } from "./Ending.tsx";
import { AdvisorButtons, AdvisorMenu } from "./Menu.tsx";
import { Naming, Recruiting, Travel } from "./Opening.tsx";
import { Pooling } from "./Pooling.tsx";
import { Rolling } from "./Rolling.tsx";
import { Side, Standing } from "./Standing.tsx";
import { Table } from "./table.ts";
import { Team } from "./Team.tsx";
import type { View } from "./types.ts";

const TABS = { play: "Play", cards: "Cards", log: "Log" };
const STAGES = { naming: Naming, travel: Travel, recruit: Recruiting, pool: Pooling, roll: Rolling, done: Rolling };

export function Play(props: { session: Session }) {
  const session = props.session as Session<View>, table = useMemo(() => new Table(session), []);
  const tab = useSignal<keyof typeof TABS>("play"), { phase, mode, cards } = table.view.value;
  const { result, due, log } = session.status.value;
  const Stage = phase in STAGES && !(result && phase !== "done") ? STAGES[phase as keyof typeof STAGES] : null;

  useEffect(() => void (session.presenter = table), []);
  useEffect(() => document.querySelector(".td-stage")?.scrollTo(0, 0), [log]);

  return (
    <div class="td-table" data-tab={tab.value}>
      {table.picking.value && <Team table={table} />}
      <header class="top">
        <a href="#/" aria-label="Home" title="Home. This is saved.">
          <img src="/static/icon.svg" alt="" />
        </a>
        <h1>{session.live.value[0].name}</h1>
        {mode === "advisor" ? <AdvisorButtons table={table} /> : (
          <>
            <TakeBack session={session} />
            <TableButtons session={session} />
          </>
        )}
      </header>
      <Side table={table} />
      <main>
        <Standing table={table} />
        <div class="td-stage" data-settling={table.settling.value}>
          {session.problem.value && !table.picking.value && <p class="refusal" role="alert">{session.problem.value}</p>}
          {!table.due.value && !session.replay.value && due[0] && (
            <p class="quiet small">{waitingFor(session, due[0])}</p>
          )}
          {Stage && <Stage key={phase === "pool" ? JSON.stringify(cards) : null} table={table} />}
          {(phase === "done" || result) && <Ending table={table} />}
          <Question session={session} />
        </div>
      </main>
      <Log session={session} />
      <Segments label="Show" options={TABS} value={tab.value} onChange={(to) => tab.value = to} />
      <AdvisorMenu session={session} />
      {session.sheet.value?.name === "settings" && (
        <Settings
          session={session}
          onClose={() => session.sheet.value = null}
        />
      )}
    </div>
  );
}
