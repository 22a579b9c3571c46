import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Die } from "../../shell/Dice.tsx";
import { capital, classes } from "../../shell/format.ts";
import { Keypad } from "../../shell/rulings/Keypad.tsx";
import { Pool } from "../../shell/rulings/pool.ts";
import { OfferButton, Percent } from "../parts.tsx";
import type { Table } from "../table.ts";
import type { Of } from "../types.ts";

type Call = Of<"CallView">;

/** The rolls that have been called for. A player's own come first. */
export function Calls({ table }: { table: Table }) {
  const { calls } = table.view.value, typing = useSignal<string | null>(null);
  const isMine = ({ who }: Call) => Number(!!table.character(who)?.mine), open = calls.filter(({ done }) => !done);
  const rollAll = () => open.forEach(({ who }) => table.play({ kind: "roll", who }));
  const untold = calls.flatMap(({ offers }) => offers).map(({ move }) => move).filter(({ kind }) => kind === "tell");
  const tellAll = () => untold.forEach((move) => table.play(move));
  return !calls.length ? null : (
    <div class="tl-calls">
      {calls.toSorted((a, b) => isMine(b) - isMine(a)).map((call) => (
        <Called
          key={call.who}
          table={table}
          call={call}
          typing={typing.value === call.who}
          onType={(now) => typing.value = now ? call.who : null}
        />
      ))}
      {table.runs && (
        <div class="buttons">
          {open.length > 1 && <button type="button" onClick={rollAll}>Roll for them all</button>}
          {untold.length > 1 && <button type="button" onClick={tellAll}>Tell them all</button>}
          <button type="button" onClick={() => table.play({ kind: "dismiss", who: calls.map(({ who }) => who) })}>
            {open.length ? "Call it off" : "Clear"}
          </button>
        </div>
      )}
    </div>
  );
}

interface Props {
  table: Table;
  call: Call;
  typing: boolean;
  onType(now: boolean): void;
}

function Called({ table, call, typing, onType }: Props) {
  const { who, ability, why, sum, difficulty, needs, chance, done, hidden } = call, character = table.character(who)!;
  const due = !done && character.mine && table.plays, theirs = table.runs && character.player;
  const roll = (dice?: number[]) => (onType(false), table.play({ kind: "roll", who, dice }));
  return (
    <article class={classes("tl-card tl-call", due && !table.runs && "due")} aria-label={`${character.name}'s roll`}>
      <div>
        <h3>{character.name}: {ability} {why && <span class="quiet">{why}</span>}</h3>
        <p class="quiet small">
          {sum}
          {difficulty === null
            ? ", against a hidden difficulty."
            : `, against ${difficulty}${hidden ? " (hidden)" : ""}.`}
          {!done && needs && ` It needs ${needs}.`}
        </p>
      </div>
      {done ? <Outcome call={call} /> : chance && <Percent chance={chance} />}
      {due && (
        <div class="buttons">
          <button
            type="button"
            class={classes(!theirs && "primary")}
            onClick={() => roll()}
          >
            {needs === "no roll" ? "Do it" : theirs ? "Roll for them" : "Roll"}
          </button>
          <button
            type="button"
            aria-expanded={typing}
            onClick={() =>
              onType(!typing)}
          >
            Type in dice
          </button>
        </div>
      )}
      {due && typing && <RealDice onDone={roll} />}
      {table.plays && call.offers.length > 0 && (
        <div class="buttons">
          {call.offers.map((offer) => <OfferButton key={offer.label} table={table} offer={offer} />)}
        </div>
      )}
    </article>
  );
}

function Outcome({ call: { dice, success } }: { call: Call }) {
  const words = success === null ? "the referee knows" : success ? "success" : "failure";
  return (
    <p class="tl-outcome" data-success={String(success)}>
      {dice.length > 0 && (
        <span class="dice" role="img" aria-label={`Rolled ${dice.join(" and ")}`}>
          {dice.map((face, at) => <Die key={at} face={face} sides={6} />)}
        </span>
      )}
      <b>{capital(words)}</b>
    </p>
  );
}

function RealDice({ onDone }: { onDone(dice: number[]): void }) {
  const pool = useMemo(() => new Pool(2, 6), []), faces = pool.full.value;
  const done = () => void (pool.full.value && onDone(pool.full.value));
  return (
    <Keypad pool={pool} onEnter={done}>
      <button type="button" class="primary done" disabled={!faces} onClick={done}>Done</button>
    </Keypad>
  );
}
