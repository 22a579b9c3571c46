import type { Signal } from "@preact/signals";
import { capital } from "../shell/format.ts";
import { Chance, Keeping, percent } from "./Chances.tsx";
import { Die } from "./dice.tsx";
import { type Table, useAnswer } from "./table.ts";
import type { Of } from "./types.ts";

type Way = Of<"Way">;

const VERBS: Record<string, string> = {
  reroll: "Re-roll",
  change: "Change it",
  discard: "Discard and re-roll",
  "give-up": "Give up",
};

export const headline = ({ best, by_tokens }: Of<"Advice">) =>
  best?.text ?? (by_tokens.at(-1) ? "Not without the other tokens" : "It cannot be done");

export function Advice({ table, advice }: { table: Table; advice: Of<"Advice"> }) {
  const { best, chance, why, by_tokens } = advice;
  const move = best?.move ?? { kind: "give-up" as const }, withAll = by_tokens.at(-1)!, saving = !best && withAll > 0;
  return (
    <>
      <section class="td-advice" aria-label="Advice">
        <div class="td-verdict">
          <h2>{headline(advice)}</h2>
          <Chance of={chance} />
        </div>
        <p class="quiet">{why}</p>
        <Keeping table={table} />
      </section>
      {table.due.value && (
        <div class="td-foot">
          {saving
            ? (
              <button type="button" class="primary" data-next onClick={() => table.keepBack(0)}>
                Allow them, for {percent(withAll)}
              </button>
            )
            : (
              <button type="button" class="primary" data-next disabled={table.idle} onClick={() => table.play(move)}>
                {VERBS[move.kind!]}
              </button>
            )}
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
export function Otherwise({ table, advice }: { table: Table; advice?: Of<"Advice"> }) {
  const { answer } = useAnswer<Of<"Ways">>(table, { kind: "ways", chances: !!advice, keep: table.keep.value });
  const others = advice?.others ?? [], advised = advice?.by_tokens.at(-1) === 0 ? "give-up" : advice?.best?.move.kind;
  const listed = [advised, ...others.map(({ move }) => move.kind)];
  const correct = table.view.value.mode === "advisor" ? ", or to correct one" : "";
  return (
    <section class="td-list" aria-label="Other moves">
      {advice
        ? <p class="quiet small">Tap dice for any other move{correct}.</p>
        : <h2 data-next>Tap dice to re-roll or change them</h2>}
      <Ways table={table} of={[...others, ...answer?.ways.filter(({ move }) => !listed.includes(move.kind)) ?? []]} />
    </section>
  );
}

export function Picked({ table, picked }: { table: Table; picked: Signal<number[]> }) {
  const { dice, faces, mode } = table.view.value, [first] = picked.value, { colour, symbol } = dice[first];
  const { answer, problem } = useAnswer<Of<"Ways">>(table, {
    kind: "ways",
    dice: picked.value,
    chances: table.advising.value,
    keep: table.keep.value,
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
              disabled={table.idle}
              onClick={() => table.play({ kind: "correct", die: first, to })}
            >
              <Die colour={colour} symbol={to} />
              <small>{capital(to)}</small>
            </button>
          ))}
        </div>
      )}
      <Ways table={table} of={answer?.ways ?? []} />
      {(problem ?? answer?.problem) && <p class="quiet" role="status">{problem ?? answer?.problem}</p>}
    </section>
  );
}
