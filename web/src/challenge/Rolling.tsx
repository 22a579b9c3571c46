import { type Signal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { toggled } from "../shell/lists.ts";
import { capital, classes } from "../shell/format.ts";
import { percent, Worth } from "./Chances.tsx";
import { Die, dieName } from "./dice.tsx";
import { Advice, headline, Otherwise, Picked } from "./Moves.tsx";
import { Pad } from "./Pad.tsx";
import { type Table, useAnswer } from "./table.ts";
import type { Face, Of } from "./types.ts";

/** The dice on the table, and what can be done with them. */
export function Rolling({ table }: { table: Table }) {
  const { decision, rolling, log } = table.session.status.value, { phase } = table.view.value;
  const picked = useMemo(() => signal<number[]>([]), [log]), tapped = table.tapped.value;
  const open = phase === "roll" && !rolling;
  const asked = open && table.advising.value ? { kind: "advice", keep: table.keep.value } : null;
  const advice = useAnswer<Of<"Advice">>(table, asked);
  const best = picked.value.length ? null : advice.answer?.best;
  return (
    <>
      <Dice table={table} best={best} picked={open && table.due.value ? picked : null} tapped={tapped.value} />
      <p class="unseen" role="status">
        {advice.answer && `${headline(advice.answer)}: ${percent(advice.answer.chance)}.`}
      </p>
      {decision?.roll && <Pad table={table} roll={decision.roll} tapped={tapped} />}
      {open && (picked.value.length ? <Picked table={table} picked={picked} /> : (
        <>
          {advice.answer && <Advice table={table} advice={advice.answer} />}
          {asked && !advice.answer && <p class="quiet" role="status">{advice.problem ?? "Working it out…"}</p>}
          {table.due.value && (!asked || advice.answer || advice.problem) && (
            <Otherwise table={table} advice={advice.answer} />
          )}
          {advice.answer && <Worth table={table} chances={advice.answer.by_tokens} />}
        </>
      ))}
    </>
  );
}

interface DiceProps {
  table: Table;
  best?: Of<"Way"> | null;
  picked: Signal<number[]> | null;
  tapped: Face[];
}

function Dice({ table, best, picked, tapped }: DiceProps) {
  const { dice } = table.view.value, rolled = dice.flatMap(({ symbol }, number) => symbol ? [] : [number]);
  const lit = best?.dice ?? [], goes = best?.move.kind === "discard" ? dice.findIndex((_, n) => !lit.includes(n)) : -1;
  const flip = (number: number) => picked!.value = toggled(picked!.value, number);
  return (
    <div
      class={classes("td-dice", (lit.length > 0 || rolled.length > 0) && "td-spotlit")}
      role="group"
      aria-label="Dice"
    >
      {dice.map(({ colour, symbol, matches }, number) => {
        const shows = symbol ?? tapped[rolled.indexOf(number)], next = number === rolled[tapped.length];
        const notes = [matches && "matching", lit.includes(number) && "advised"].filter(Boolean);
        return (
          <button
            key={`${number} ${colour}`}
            type="button"
            class={classes(
              matches && "td-matches",
              (lit.includes(number) || next) && "td-lit",
              number === goes && "td-dropped",
            )}
            aria-label={[dieName(colour, shows), ...notes].join(", ")}
            aria-pressed={picked?.value.includes(number) ?? false}
            disabled={!picked}
            onClick={() => flip(number)}
          >
            <Die key={shows} colour={colour} symbol={shows} named /> <small>{shows ? capital(shows) : "?"}</small>
          </button>
        );
      })}
    </div>
  );
}
