import { Faces, RollButtons } from "../../campaign/rolling.tsx";
import { classes } from "../../shell/format.ts";
import { IconButton } from "../../shell/Icon.tsx";
import type { Table } from "../table.ts";
import { Odds, Workings } from "../tasks/Odds.tsx";
import type { Of } from "../types.ts";

type Called = Of<"CallView">;

export function Verdict({ call: { outcome, dice, summary, secret } }: { call: Called }) {
  return (
    <p class="tw-verdict" data-outcome={outcome}>
      <Faces dice={dice} sides={10} /> <b>{summary || "Yet to roll"}</b>{" "}
      {secret && <span class="rp-badge">Secret</span>}
    </p>
  );
}

export function Call({ table, call }: { table: Table; call: Called }) {
  const { who, name, prospect, outcome, asks } = call, due = !outcome && table.plays && !!table.character(who)?.mine;
  return (
    <article
      class={classes("rp-card tw-call", due && !table.runs && "due", call.secret && "secret")}
      aria-label={`${name}'s ${call.secret ? "secret " : ""}roll`}
    >
      <header>
        <h3>
          {name} <span class="quiet">{prospect.title}</span>
        </h3>
        {table.runs && !outcome && (
          <IconButton
            name="close"
            label={`Call off ${name}'s roll`}
            onClick={() => table.play({ kind: "dismiss", who: [who] })}
          />
        )}
      </header>
      {outcome ? <Verdict call={call} /> : <Odds prospect={prospect} />}
      {call.consequences.map((text) => <p key={text}>{text}</p>)}
      <Workings prospect={prospect} />
      {asks && (
        <p role="status">
          <Faces dice={call.dice} sides={10} /> Now one more die, for {asks}.
        </p>
      )}
      {due && (
        <RollButtons
          theirs={table.runs && !!table.playerOf(who)}
          dice={1}
          sides={10}
          onRoll={(dice) => table.play({ kind: "roll", who, dice })}
        />
      )}
      {table.runs &&
        call.demonstrations.map((each) => <Watching key={each.skill} table={table} call={call} shown={each} />)}
    </article>
  );
}

function Watching({ table, call: { who, secret }, shown }: { table: Table; call: Called; shown: Of<"Demonstration"> }) {
  const { skill, watchers, complicated } = shown;
  return !watchers.length ? null : (
    <details class="tw-watching">
      <summary>Who watched the {skill}?</summary>
      <p class="quiet small">
        A watcher who is close by and welcome gains 1 point in it.{complicated &&
          " Explaining it makes the job take longer."}
      </p>
      {watchers.map(({ who: id, hindrance }) =>
        hindrance ? <p key={id} class="quiet small">{hindrance}</p> : (
          <button
            type="button"
            key={id}
            onClick={() => table.play({ kind: "watch", who, watchers: [id], skill, secret })}
          >
            {table.nameOf(id)} watched
          </button>
        )
      )}
    </details>
  );
}
