import { useSignal } from "@preact/signals";
import "./companion.css";
import { capital, classes } from "../../shell/format.ts";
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
import { Portrait } from "../art/mod.ts";
import { List } from "../Briefing.tsx";
import { Attacking, Blast } from "./Attacking.tsx";
import { Keeping } from "./Keeping.tsx";
import { type Figure, isOnTable, sideOf, type Table, type View } from "./types.ts";

const TABS = { rosters: "Rosters", rules: "Scenario", log: "Log" };
const MOST_TOLD = 5;

export function Play(props: { session: Session }) {
  const session = props.session as Table, { view, decision, result } = session.status.value, { phase, briefing } = view;
  const tab = useSignal<keyof typeof TABS>("rosters"), open = useSignal<{ id: string; attack?: boolean } | null>(null);
  const since = useSignal(session.lines.value.at(-1)?.n ?? 0),
    model = view.models.find(({ id }) => id === open.value?.id);
  const waiting = !!decision?.question || !!decision?.roll, able = !!decision && !waiting && !session.busy.value;
  function play(move: Record<string, unknown>) {
    since.value = session.lines.value.at(-1)?.n ?? 0;
    return session.play(move);
  }
  const testing = view.models.filter(({ must_test }) => must_test).length, close = () => open.value = null;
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
      <div class={classes("turn", phase && `side-${sideOf(view, phase.side)}`)} role="status">
        {result
          ? (
            <p>
              <b>{result.text}</b>
            </p>
          )
          : (
            <p>
              <b>
                {phase
                  ? `Turn ${view.turn}: ${briefing.sides[sideOf(view, phase.side)].name}`
                  : "Set the models out on your table."}
              </b>
              <small>
                {phase
                  ? `${phase.left} of ${phase.total} activations left.`
                  : "To throw your own dice, choose Real dice in the Table menu."}
                {testing > 0 && ` ${testing} must test Morale.`}
              </small>
            </p>
          )}
        {!result && (
          <button
            type="button"
            class="primary"
            disabled={!able || !!view.blast}
            onClick={() => play({ kind: "next" })}
          >
            {view.turn ? "End the phase" : "Begin the game"}
          </button>
        )}
      </div>
      <main>
        {briefing.sides.map(({ id, name }, side) => {
          const { vp, lost, started, wiped_out } = view.forces[side];
          return (
            <section key={id} class={`side-${side}`} aria-label={name}>
              <header>
                <h2>
                  {name}{" "}
                  <small class={wiped_out ? "harmful" : "quiet"}>
                    {wiped_out && "Wiped Out: "}
                    {started - lost} of {started} left
                  </small>
                </h2>
                <span>
                  VP{" "}
                  <Stepper
                    name={`Victory points of ${name}`}
                    count={vp}
                    onStep={(by) => able && vp + by >= 0 && play({ kind: "count", what: "vp", id, to: vp + by })}
                  />
                </span>
              </header>
              <ul>
                {view.models.filter(({ owner }) => owner === id).map((each) => (
                  <Row
                    key={each.id}
                    view={view}
                    model={each}
                    able={able && !view.blast}
                    play={play}
                    onOpen={(attack) => open.value = { id: each.id, attack }}
                  />
                ))}
              </ul>
            </section>
          );
        })}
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

interface RowProps {
  view: View;
  model: Figure;
  able: boolean;
  play(move: Record<string, unknown>): unknown;
  onOpen(attack: boolean): void;
}

function Row({ view, model, able, play, onOpen }: RowProps) {
  const { id, name, status, hits, full_hits, luck, states, possible, fire, captor } = model,
    acted = states.includes("acted");
  const notes = [
    status !== "playing" && (view.whereabouts[status] ?? "fallen this turn"),
    ...isOnTable(model)
      ? states.filter((each) => each !== "bound").map((each) => each === "acted" ? "has acted" : possible[each])
      : [],
    fire > 0 && "on fire",
    captor && "captive",
    model.side !== model.owner && "under enemy control",
    model.must_test && "must test Morale",
  ].filter(Boolean);
  return (
    <li class={classes(!isOnTable(model) && "off", acted && "acted")}>
      <button type="button" class="who" aria-label={`${name}: card and states`} onClick={() => onOpen(false)}>
        <Portrait token={model.token} side={sideOf(view, model.side)} />
        <span>
          <b>{name}</b>
          <small>Hits {hits}/{full_hits}{(luck > 0 || "Luck" in model.card.counters) && ` · Luck ${luck}`}</small>
          {notes.length > 0 && <small class={model.must_test ? "harmful" : "quiet"}>{capital(notes.join(", "))}</small>}
        </span>
      </button>
      {model.ready && !!view.phase?.left && (
        <button
          type="button"
          disabled={!able}
          aria-label={`Activate ${name}`}
          onClick={() => play({ kind: "activate", model: id })}
        >
          Activate
        </button>
      )}
      {view.turn > 0 && (status === "playing" || status === "down") &&
        model.weapons.some(({ range }) => status !== "down" || range === null) && (
        <button
          type="button"
          disabled={!able}
          aria-label={`Attack with ${name}`}
          onClick={() => onOpen(true)}
        >
          Attack
        </button>
      )}
    </li>
  );
}

/** On a screen that both players share, a side's own briefing waits to be asked for. */
function Scenario({ session, onCount }: { session: Table; onCount(id: string, to: number): void }) {
  const { briefing, clocks, rules } = session.status.value.view;
  return (
    <section class="scenario-rules" aria-label="Scenario">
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
      <p class="quiet small">When the game is over, declare the result in the Table menu.</p>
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
