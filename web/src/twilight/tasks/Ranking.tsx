import { type Signal, useSignal } from "@preact/signals";
import { Check } from "../../shell/fields.tsx";
import { useAnswer } from "../../campaign/table.ts";
import { classes } from "../../shell/format.ts";
import { Verdict } from "../rolls/Call.tsx";
import type { Table } from "../table.ts";
import type { Of, Terms } from "../types.ts";
import { CallButtons, CallsExplained, type How } from "./CallButtons.tsx";
import { Odds, Workings } from "./Odds.tsx";

export function Ranking({ table, terms, dice }: { table: Table; terms: Terms; dice: Signal<string> }) {
  const others = useSignal(false), { calls, characters } = table.view.value;
  const { answer, refusal, fresh } = useAnswer<Of<"Ranking">>(table, { kind: "rank", ...terms, others: others.value });
  // How each was last called on from here, so that the row can show what came of it.
  const called = useSignal<Record<string, How>>({});
  const rows = answer?.rows.filter(({ who }) => table.character(who)) ?? [];
  async function call(who: string[], how: How) {
    const typed = how !== "ask" && dice.value.trim() || null;
    if (!await table.play({ kind: "call", ...terms, who, how, dice: typed })) return;
    called.value = { ...called.value, ...Object.fromEntries(who.map((each) => [each, how])) };
    if (typed) dice.value = "";
  }
  const hasPlayer = (who: string) => !!table.playerOf(who), everyone = rows.map(({ who }) => who);
  if (refusal) return <p class="refusal" role="alert">{refusal}</p>;
  return (
    <div class={classes("tw-ranking", !fresh && "stale")}>
      <ol aria-label="Chances, the best first">
        {rows.map(({ who, prospect }) => {
          const last = called.value[who] &&
            calls.find((each) => each.who === who && each.secret === (called.value[who] === "secret"));
          return (
            <li key={who} aria-label={table.nameOf(who)}>
              <div>
                <h3>
                  {table.nameOf(who)}{" "}
                  <small class="quiet">{[table.playerOf(who), prospect.weapon].filter(Boolean).join(" · ")}</small>
                </h3>
                <Workings prospect={prospect} />
                {last && last.prospect.title === prospect.title && <Verdict call={last} />}
              </div>
              <Odds prospect={prospect} />
              {table.runs && (
                <CallButtons
                  whose={table.nameOf(who)}
                  asks={hasPlayer(who)}
                  onCall={(how) => call([who], how)}
                />
              )}
            </li>
          );
        })}
      </ol>
      <footer>
        {characters.some(({ party }) => !party) && (
          <Check
            label="Rank the others too"
            value={others.value}
            onChange={(to) => others.value = to}
          />
        )}
        {table.runs && rows.length > 1 && (
          <div>
            <b>Everyone</b>
            <CallButtons whose="everyone" asks={false} onCall={(how) => call(everyone, how)} />
          </div>
        )}
        {table.runs && rows.length > 0 && <CallsExplained />}
      </footer>
    </div>
  );
}
