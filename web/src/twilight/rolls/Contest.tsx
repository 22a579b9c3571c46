import { Faces, RollButtons } from "../../campaign/rolling.tsx";
import { classes } from "../../shell/format.ts";
import { Percent } from "../../shell/Percent.tsx";
import type { Table } from "../table.ts";
import type { Of } from "../types.ts";

export function Contest({ table, contest }: { table: Table; contest: Of<"ContestView"> }) {
  const { title, kind, entrants, over, round, secret } = contest, winner = entrants.find(({ won }) => won);
  const mayRoll = ({ who, due }: Of<"EntrantView">) => due && table.plays && !!table.character(who)?.mine;
  return (
    <article
      class={classes("rp-card tw-call", !table.runs && entrants.some(mayRoll) && "due", secret && "secret")}
      aria-label="The contest"
    >
      <h3>
        {kind === "race" ? "Race" : "Competition"} <span class="quiet">{title}</span>{" "}
        {secret && <span class="rp-badge">Secret</span>}
      </h3>
      {over
        ? (
          <p>
            <b>{winner ? `${winner.name} wins.` : "Everyone fails, so nobody wins."}</b>
          </p>
        )
        : round > 1 && (
          <p>
            <b>A tie, so they roll again.</b>
          </p>
        )}
      <ul class="tw-entrants">
        {entrants.map((each, index) => (
          <li key={index} class={classes(each.won && "won")}>
            <span>
              <b>{each.name}</b> <small class="quiet">needs {each.target}{each.words && `: ${each.words}`}</small>
            </span>
            {each.dice.length ? <Faces dice={each.dice} sides={10} /> : (
              <small class="quiet">
                <Percent chance={each.chance} /> at the start
              </small>
            )}
            {mayRoll(each) && (
              <RollButtons
                theirs={table.runs && !!table.playerOf(each.who!)}
                dice={1}
                sides={10}
                onRoll={(dice) => table.play({ kind: "contend", who: each.who, dice })}
              />
            )}
          </li>
        ))}
      </ul>
    </article>
  );
}
