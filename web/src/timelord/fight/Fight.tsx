import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import "./fight.css";
import type { Json } from "../../shell/api.ts";
import { dropRepeat } from "../../shell/clicks.ts";
import { classes } from "../../shell/format.ts";
import { OddsList } from "../parts.tsx";
import type { Table } from "../table.ts";
import { Token } from "../Token.tsx";
import type { Of } from "../types.ts";
import { Declaring } from "./Declaring.tsx";

type FightView = Of<"FightView">;
type Fighter = Of<"FighterView">;

const STATES: Record<Fighter["state"], string> = {
  undeclared: "Deciding",
  declared: "Declared",
  waiting: "Waits",
  due: "To roll",
  done: "Done",
  idle: "",
  out: "Out",
};

export function Fight({ table, fight }: { table: Table; fight: FightView }) {
  const { turn, stage, fighters } = fight, declaring = stage === "declaring";
  const rethinking = useSignal<string | null>(null), picked = table.picked.value;
  useEffect(() => void (rethinking.value = null), [turn, stage]);

  const own = fighters.filter(({ id }) => table.plays && table.character(id)?.mine);
  const chosen = own.find(({ id, state }) => picked.length === 1 && id === picked[0] && state.endsWith("declared"));
  const editing = declaring
    ? chosen ?? (table.runs ? undefined : own.find(({ state }) => state === "undeclared"))
    : own.find(({ id, may_change }) => may_change && id === rethinking.value);
  const close = () => void ([rethinking.value, table.picked.value] = [null, []]);
  // A player's own characters come first. Until the turn is revealed, there is nothing to say of the referee's.
  const others = fighters.filter((each) => !own.includes(each) && (!declaring || table.character(each.id)?.player));
  const listed = table.view.value.referee ? fighters : [...own, ...others];
  return (
    <div class="tl-fight">
      {editing && (
        <Declaring
          key={`${editing.id} ${turn} ${stage}`}
          table={table}
          who={editing.id}
          late={!declaring}
          onDone={close}
          optional={table.runs || editing.state !== "undeclared"}
        />
      )}
      <header onClickCapture={dropRepeat}>
        <h2 data-next={!table.runs || undefined}>Turn {turn}</h2>
        {table.runs && <Commands table={table} fight={fight} />}
      </header>
      {table.runs && fight.decided && (
        <div class="setting">
          <p class="quiet">Only one side can fight on.</p>
          <button type="button" class="primary" onClick={() => table.play({ kind: "end-fight" })}>End the fight</button>
        </div>
      )}
      <ul>
        {listed.filter((each) => each !== editing).map((each) => (
          <Row
            key={each.id}
            table={table}
            fighter={each}
            onRethink={() => rethinking.value = each.id}
          />
        ))}
      </ul>
    </div>
  );
}

function Commands({ table, fight: { stage, ready, fighters } }: { table: Table; fight: FightView }) {
  const present = table.view.value.players.filter(({ away }) => !away).map(({ id }) => id);
  const awaited = fighters.some(({ id, state }) =>
    state === "undeclared" && present.includes(table.character(id)!.player!)
  );
  const button = (label: string, move: Json, primary = false) => (
    <button
      type="button"
      class={classes(primary && "primary")}
      data-next
      onClick={() => table.play(move)}
    >
      {label}
    </button>
  );
  const rollAll = { kind: "resolve-all" }, reveal = { kind: "go", now: true };
  if (stage === "resolving") {
    const left = fighters.some(({ state }) => state === "due" || state === "waiting");
    return button(left ? "Roll the rest" : "End the turn", rollAll, true);
  }
  return (
    <>
      <div class="buttons">
        {awaited && !ready && button("Ready", { kind: "go" }, true)}
        {button(awaited ? "Reveal now" : "Reveal", reveal, !awaited)}
        {!awaited && button("Reveal and roll", rollAll)}
      </div>
      {awaited && !ready && (
        <p class="quiet small">Ready waits for the players. Reveal now gives them the plans shown.</p>
      )}
    </>
  );
}

function Row({ table, fighter, onRethink }: { table: Table; fighter: Fighter; onRethink(): void }) {
  const { id: who, state, text, odds, warning, unrated, attacks } = fighter, character = table.character(who)!;
  const mine = character.mine && table.plays, usual = state === "undeclared" && table.runs && !character.player;
  const theirs = table.runs && character.player, unset = unrated && !table.runs;
  const change = state.endsWith("declared") ? () => table.picked.value = [who] : fighter.may_change ? onRethink : null;
  return (
    <li class={classes(mine && !table.runs && "own")} data-state={state} data-fighter={who}>
      <Token character={character} />
      <div>
        <p>
          <b>{character.name}</b> {STATES[state] && <span class="rp-badge">{usual ? "Default" : STATES[state]}</span>}
          {attacks > 1 && state !== "out" && <span class="rp-badge harmful">Faces {attacks} attacks</span>}
        </p>
        {text && <p class="small">{text}.</p>}
        <OddsList odds={odds} />
        {warning && <p class="refusal small">{warning}</p>}
        {unset && mine && state === "due" && <p class="quiet small">Waiting for the referee's difficulty.</p>}
        {unrated && table.runs && state !== "undeclared" && <Rating table={table} who={who} />}
      </div>
      {mine && (
        <div class="buttons" onClickCapture={dropRepeat}>
          {state === "due" && !unset && (
            <button
              type="button"
              class={classes(!theirs && !warning && "primary")}
              onClick={() => table.play({ kind: "resolve", who })}
            >
              {warning ? "Let it go" : "Roll"}
            </button>
          )}
          {fighter.may_dodge && (
            <button
              type="button"
              onClick={() => table.play({ kind: "change", who, plan: { do: "dodge" } })}
            >
              Dodge instead
            </button>
          )}
          {change && <button type="button" onClick={change}>{fighter.may_change ? "Think again" : "Change"}</button>}
        </div>
      )}
    </li>
  );
}

function Rating({ table, who }: { table: Table; who: string }) {
  return (
    <div class="rp-chips" role="group" aria-label="Difficulty">
      <span class="small">Difficulty (4 unless set)</span>
      {Array.from({ length: 11 }, (_, difficulty) => (
        <button
          type="button"
          key={difficulty}
          onClick={() => table.play({ kind: "rate", who, difficulty })}
        >
          {difficulty}
        </button>
      ))}
    </div>
  );
}
