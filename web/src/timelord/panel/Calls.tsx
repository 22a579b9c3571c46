import { Percent } from "../../shell/Percent.tsx";
import { Faces, RollButtons } from "../../campaign/rolling.tsx";
import { capital, classes } from "../../shell/format.ts";
import { OfferButton } from "../parts.tsx";
import type { Table } from "../table.ts";
import type { Of } from "../types.ts";

type Call = Of<"CallView">;

/** The rolls that have been called for. A player's own come first. */
export function Calls({ table }: { table: Table }) {
  const { calls } = table.view.value;
  const isMine = ({ who }: Call) => Number(!!table.character(who)?.mine), open = calls.filter(({ done }) => !done);
  const isAwaited = (who: string) => table.view.value.calls.some((each) => each.who === who && !each.done);
  const rollAll = () => table.rollFor(open.map(({ who }) => who), isAwaited);
  const untold = calls.flatMap(({ offers }) => offers).map(({ move }) => move).filter(({ kind }) => kind === "tell");
  const tellAll = () => untold.forEach((move) => table.play(move));
  return !calls.length ? null : (
    <div class="rp-calls">
      {calls.toSorted((a, b) => isMine(b) - isMine(a)).map((call) => (
        <Called
          key={call.who}
          table={table}
          call={call}
        />
      ))}
      {table.runs && (
        <div class="buttons">
          {open.length > 1 && <button type="button" onClick={rollAll}>Roll for them all</button>}
          {untold.length > 1 && <button type="button" onClick={tellAll}>Tell them all</button>}
          <button type="button" onClick={() => table.play({ kind: "dismiss", who: calls.map(({ who }) => who) })}>
            {open.length ? "Call it off" : "Clear the results"}
          </button>
        </div>
      )}
    </div>
  );
}

function Called({ table, call }: { table: Table; call: Call }) {
  const { who, ability, why, sum, difficulty, needs, chance, done, hidden } = call, character = table.character(who)!;
  const due = !done && character.mine && table.plays, theirs = table.runs && character.player;
  return (
    <article class={classes("rp-card rp-call", due && !table.runs && "due")} aria-label={`${character.name}'s roll`}>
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
        <RollButtons
          verb={needs === "no roll" ? "Do it" : undefined}
          theirs={!!theirs}
          dice={2}
          sides={6}
          onRoll={(dice) => table.play({ kind: "roll", who, dice })}
        />
      )}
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
    <p class="rp-outcome" data-success={String(success)}>
      <Faces dice={dice} sides={6} />
      <b>{capital(words)}</b>
    </p>
  );
}
