import { type Signal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { capital, classes } from "../shell/format.ts";
import { Chance, Worth } from "./Chances.tsx";
import { Die, dieName } from "./dice.tsx";
import { Pad } from "./Pad.tsx";
import { type Table, useAnswer } from "./table.ts";
import type { Face, Of } from "./types.ts";

type Way = Of<"Way">;

/** The dice on the table, and what can be done with them. */
export function Rolling({ table }: { table: Table }) {
  const { decision, rolling, seq, log } = table.session.status.value, { phase } = table.view.value;
  const picked = useMemo(() => signal<number[]>([]), [log]), tapped = useMemo(() => signal<Face[]>([]), [seq, log]);
  const open = phase === "roll" && !rolling;
  const asked = open && table.advising.value ? { kind: "advice", keep: table.keep.value } : null;
  const advice = useAnswer<Of<"Advice">>(table, asked);
  const lit = picked.value.length ? [] : advice.answer?.best?.dice ?? [];
  return (
    <>
      <Dice table={table} lit={lit} picked={open && table.due.value ? picked : null} tapped={tapped.value} />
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
  lit: number[];
  picked: Signal<number[]> | null;
  /** What has been tapped in so far, for the first of the dice that are being rolled. */
  tapped: Face[];
}

function Dice({ table, lit, picked, tapped }: DiceProps) {
  const { dice } = table.view.value, rolled = dice.flatMap(({ symbol }, number) => symbol ? [] : [number]);
  const flip = (number: number) =>
    picked!.value = picked!.value.includes(number)
      ? picked!.value.filter((each) => each !== number)
      : [...picked!.value, number];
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
            class={classes(matches && "td-matches", (lit.includes(number) || next) && "td-lit")}
            aria-label={[dieName(colour, shows), ...notes].join(", ")}
            aria-pressed={picked?.value.includes(number) ?? false}
            disabled={!picked}
            onClick={() => flip(number)}
          >
            <Die key={shows} colour={colour} symbol={shows} named />
            <small>{shows ? capital(shows) : "?"}</small>
          </button>
        );
      })}
    </div>
  );
}

const VERBS: Record<string, string> = {
  reroll: "Re-roll",
  change: "Change it",
  discard: "Discard and re-roll",
  "give-up": "Give up",
};

function Advice({ table, advice: { best, chance, why } }: { table: Table; advice: Of<"Advice"> }) {
  const move = best?.move ?? { kind: "give-up" as const };
  return (
    <>
      <section class="td-advice" aria-label="Advice" aria-live="polite">
        <div class="td-verdict">
          <h2>{best?.text ?? "It cannot be done"}</h2>
          <Chance of={chance} />
        </div>
        <p class="quiet">{why}</p>
      </section>
      {table.due.value && (
        <div class="td-foot">
          <button type="button" class="primary" disabled={table.idle} onClick={() => table.play(move)}>
            {VERBS[move.kind!]}
          </button>
        </div>
      )}
    </>
  );
}

function Ways({ table, of }: { table: Table; of: Way[] }) {
  return (
    <>
      {of.map(({ move, text, chance }) => (
        <button
          key={JSON.stringify(move)}
          type="button"
          disabled={table.idle}
          onClick={() => table.play(move)}
        >
          <span>{text}</span>
          <Chance of={chance} />
        </button>
      ))}
    </>
  );
}

/** The runners-up, and the moves that concern no die in particular. */
function Otherwise({ table, advice }: { table: Table; advice?: Of<"Advice"> }) {
  const { answer } = useAnswer<Of<"Ways">>(table, { kind: "ways", chances: !!advice });
  const others = advice?.others ?? [],
    listed = [...others.map(({ move }) => move.kind), advice && (advice.best?.move.kind ?? "give-up")];
  const correct = table.view.value.mode === "advisor" ? ", or to correct one" : "";
  return (
    <section class="td-list" aria-label="Other moves">
      {advice
        ? <p class="quiet small">Tap dice for any other move{correct}.</p>
        : <h2>Tap dice to re-roll or change them</h2>}
      <Ways table={table} of={[...others, ...answer?.ways.filter(({ move }) => !listed.includes(move.kind)) ?? []]} />
    </section>
  );
}

function Picked({ table, picked }: { table: Table; picked: Signal<number[]> }) {
  const { dice, faces, mode } = table.view.value, [first] = picked.value, { colour, symbol } = dice[first];
  const { answer, problem } = useAnswer<Of<"Ways">>(table, {
    kind: "ways",
    dice: picked.value,
    chances: table.advising.value,
  });
  return (
    <section class="td-list" aria-label="With these dice">
      <div class="td-verdict">
        <h2>{picked.value.length === 1 ? "With this die" : `With these ${picked.value.length} dice`}</h2>
        <button type="button" onClick={() => picked.value = []}>Cancel</button>
      </div>
      {mode === "advisor" && picked.value.length === 1 && (
        <div class="td-correct" role="group" aria-label="Correct it">
          <span class="quiet small">Tapped in wrong? It really shows:</span>
          {[...new Set(faces[colour])].filter((to) => to !== symbol).map((to) => (
            <button
              key={to}
              type="button"
              aria-label={capital(to)}
              title={capital(to)}
              disabled={table.idle}
              onClick={() => table.play({ kind: "correct", die: first, to })}
            >
              <Die colour={colour} symbol={to} />
            </button>
          ))}
        </div>
      )}
      <Ways table={table} of={answer?.ways ?? []} />
      {(problem ?? answer?.problem) && <p class="quiet" role="status">{problem ?? answer?.problem}</p>}
    </section>
  );
}
