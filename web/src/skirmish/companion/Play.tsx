import { useSignal } from "@preact/signals";
import "./companion.css";
import type { Json } from "../../shell/api.ts";
import { classes } from "../../shell/format.ts";
import { Log } from "../../shell/Log.tsx";
import { Question } from "../../shell/Question.tsx";
import { TakeBack } from "../../shell/rulings/TakeBack.tsx";
import { Segments } from "../../shell/Segments.tsx";
import type { Session } from "../../shell/session.ts";
import { Settings } from "../../shell/Settings.tsx";
import { Stepper } from "../../shell/Stepper.tsx";
import { TableButtons } from "../../shell/table/Menu.tsx";
import { MenuItem } from "../../shell/table/MenuItem.tsx";
import { Tray } from "../../shell/Tray.tsx";
import { List } from "../Briefing.tsx";
import { Attacking } from "./Attacking.tsx";
import { Blast } from "./Blast.tsx";
import { Keeping } from "./Keeping.tsx";
import { canActivate, Roster } from "./Roster.tsx";
import { type Playing, sideOf, type Table, type View } from "./types.ts";

const TABS = { rosters: "Rosters", rules: "Scenario", log: "Log" };
const MOST_TOLD = 5;

export function Play(props: { session: Session }) {
  const session = props.session as Table, { view, decision } = session.status.value;
  const tab = useSignal<keyof typeof TABS>("rosters"), open = useSignal<{ id: string; attack?: boolean } | null>(null);
  const since = useSignal(session.lines.value.at(-1)?.n ?? 0),
    model = view.models.find(({ id }) => id === open.value?.id);
  const waiting = !!decision?.question || !!decision?.roll, able = !!decision && !waiting && !session.busy.value;
  function play(move: Json) {
    since.value = session.lines.value.at(-1)?.n ?? 0;
    return session.play(move);
  }
  const close = () => open.value = null;
  return (
    <div class="companion" data-tab={tab.value}>
      <header class="top">
        <a href="#/" aria-label="Home" title="Home. The game is saved.">
          <img src="/static/icon.svg" alt="" />
        </a>
        <h1>{session.live.value[0].name}</h1>
        <TakeBack session={session} />
        <TableButtons session={session} />
      </header>
      <Turn session={session} able={able && !view.blast} play={play} />
      <main>
        {view.briefing.sides.map(({ id }, side) => (
          <Roster
            key={id}
            view={view}
            side={side}
            able={able}
            play={play}
            onOpen={(id, attack) => open.value = { id, attack }}
          />
        ))}
      </main>
      <aside>
        <Scenario session={session} onCount={(id, to) => able && play({ kind: "count", what: "clock", id, to })} />
        <Log session={session} />
      </aside>
      <footer>
        {session.problem.value && !model && <p class="refusal" role="alert">{session.problem.value}</p>}
        <Tray
          lines={session.replay.value ? [] : session.lines.value.filter(({ n }) => n > since.value).slice(-MOST_TOLD)}
        />
        <Question session={session} />
        {view.blast && !waiting && <Blast key={session.status.value.log} view={view} play={play} />}
        <Segments label="Show" options={TABS} value={tab.value} onChange={(to) => tab.value = to} />
      </footer>
      {model && !waiting && (open.value!.attack
        ? <Attacking session={session} model={model} play={play} onClose={close} />
        : <Keeping session={session} model={model} play={play} onClose={close} />)}
      {session.sheet.value?.name === "settings" && (
        <Settings
          session={session}
          onClose={() => session.sheet.value = null}
        />
      )}
    </div>
  );
}

const declare = (session: Table) => session.sheet.value = { name: "verdict" };

/** Whose phase it is, what to do in it, and the button that ends it. */
function Turn({ session, able, play }: { session: Table; able: boolean; play: Playing }) {
  const { view, result } = session.status.value, side = view.phase && sideOf(view, view.phase.side);
  const isSpent = !view.models.some((each) => canActivate(view, each));
  const isDecided = view.turn > 0 && view.forces.filter(({ lost, started }) => lost < started).length < 2;
  const headline = side === null
    ? "Set the models out on your table."
    : `Turn ${view.turn}: ${view.briefing.sides[side].name}`;
  return (
    <div class={classes("turn", side !== null && `side-${side}`)}>
      <p role="status" data-next={result ? true : undefined}>
        <b>{result?.text ?? headline}</b> {!result && <small>{advice(view, isDecided)}</small>}
      </p>
      {!result && (
        <div class="buttons">
          {isDecided && (
            <button type="button" disabled={!able} onClick={() => declare(session)}>Declare the result</button>
          )}
          <button
            type="button"
            class="primary"
            disabled={!able}
            data-next={able && isSpent || undefined}
            onClick={() => play({ kind: "next" })}
          >
            {view.turn ? "End the phase" : "Start the game"}
          </button>
        </div>
      )}
    </div>
  );
}

function advice({ phase, models, blast }: View, isDecided: boolean): string {
  if (!phase) return "To throw your own dice, choose Real dice in the Table menu.";
  if (blast) return "Say whom the blast covers, below.";
  if (isDecided) return "Only one side has models left.";
  const testing = models.filter(({ must_test }) => must_test).length;
  const left = `${phase.left} of ${phase.total} activations left.`;
  if (testing) return `${left} ${testing} must test Morale, on their cards.`;
  return phase.left
    ? `${left} Activate a model to move it, or Attack.`
    : `${left} Fight any melees, and end the phase.`;
}

/** On a screen that both players share, a side's own briefing waits to be asked for. */
function Scenario({ session, onCount }: { session: Table; onCount(id: string, to: number): void }) {
  const { briefing, clocks, rules } = session.status.value.view;
  return (
    <section class="scenario-rules" aria-label="Scenario" tabIndex={0}>
      {clocks.map(({ id, name, value }) => (
        <p key={id} class="setting">
          <b>{name} {value === null && <small class="quiet">stopped</small>}</b>
          <Stepper
            name={name}
            count={value ?? 0}
            onStep={(by) => (value ?? 0) + by >= 0 && onCount(id, (value ?? 0) + by)}
          />
        </p>
      ))}
      <h3>For you to carry out</h3>
      <List items={[...briefing.sides.map(({ name, goal }) => `${name}: ${goal}`), ...rules, ...briefing.scoring]} />
      {session.statuses.value.filter(({ view }) => view.secrets.length).map(({ seat, view }) => (
        <details key={seat} open={!session.shared}>
          <summary>Only for {briefing.sides[sideOf(view, seat)].name}</summary>
          <List items={view.secrets} />
        </details>
      ))}
      {!session.status.value.result && (
        <button type="button" onClick={() => declare(session)}>Declare the result</button>
      )}
    </section>
  );
}

export const Items = ({ session }: { session: Session }) => (
  <MenuItem
    session={session}
    icon="settings"
    label="Settings"
    hint="When to be asked, and light or dark"
    opens="settings"
  />
);
