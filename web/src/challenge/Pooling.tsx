import { useSignal } from "@preact/signals";
import { capital, classes } from "../shell/format.ts";
import { Segments } from "../shell/Segments.tsx";
import { Chance, Keeping, Worth } from "./Chances.tsx";
import { Die, Faces, poolWords } from "./dice.tsx";
import { type Table, useAnswer } from "./table.ts";
import { type Colour, COLOURS, type Of, type View } from "./types.ts";

type Throw = Of<"Throw">;
type Pooled = Of<"PoolView">;

const plain = ({ choices }: View): Throw => ({
  kind: "throw",
  uses: choices.filter(({ optional }) => !optional).map(({ id, colours }) => ({ icon: id, colour: colours[0] })),
  drop: {},
});

/** Choose the Dice Pool. With advice it starts as the best one. */
export function Pooling({ table }: { table: Table }) {
  const view = table.view.value, advising = table.advising.value, keep = table.keep.value;
  const advice = useAnswer<Of<"Pools">>(table, advising ? { kind: "pools", keep } : null);
  const best = advice.answer?.pools[0], own = useSignal<Throw | null>(null);
  const waiting = advising && !best && !advice.problem && !own.value;
  const move = own.value ?? best?.move ?? plain(view);
  const asked = own.value || !(best || waiting) ? { kind: "pool", move, chances: advising, keep } : null;
  const tried = useAnswer<Pooled>(table, asked), fresh = asked ? tried.answer : best;
  const shown = fresh ?? tried.stale ?? advice.stale?.pools[0];
  if (!shown) return <p class="quiet" role="status">{tried.problem ?? "Weighing every pool…"}</p>;

  function use(icon: string, colour: Colour | "no") {
    const uses = move.uses!.filter((each) => each.icon !== icon);
    own.value = { ...move, uses: colour === "no" ? uses : [...uses, { icon, colour }], drop: {} };
  }
  if (!table.due.value) {
    return <Gathered pooled={{ ...shown, problem: null }} drop={move.drop!} />;
  }
  const joined = view.cards.find(({ part_time }) => part_time);
  const isBest = !!best && shown.chance === best.chance;
  return (
    <>
      {joined && <p>{joined.name} is with you, Part-Time.</p>}
      <div class="td-verdict" role="status">
        <h2 data-next={!!shown.problem || undefined}>{isBest ? "The best pool" : "Your pool"}</h2>
        <Chance of={shown.chance} />
      </div>
      <Gathered pooled={shown} drop={move.drop!} onDrop={(drop) => own.value = { ...move, drop }} />
      {!shown.problem && (
        <ul class="td-steps">
          {shown.steps.length > 0 && <li>Take {poolWords(shown.given)}.</li>}
          {shown.steps.map((step, index) => <li key={index}>{step}</li>)}
        </ul>
      )}
      {shown.warning && <p class="refusal">{shown.warning} This will fail without a roll.</p>}
      {advising && <Keeping table={table} />}
      {advice.problem && <p class="quiet small">There is no advice. {advice.problem}</p>}
      <div class="td-foot">
        <button
          type="button"
          class="primary"
          data-next
          disabled={table.idle || !fresh || !!fresh.problem}
          onClick={() => table.play(move)}
        >
          {shown.problem ? "Roll" : shown.warning ? "Fail the Challenge" : "Roll these dice"}
        </button>
      </div>
      {view.choices.map(({ id, name, text, colours, optional }) => (
        <div key={id} class="td-choice">
          <span>
            <b>{name}</b> <small class="quiet">{text}</small>
          </span>
          <Segments<Colour | "no">
            label={`${name}: ${text}`}
            options={{
              ...optional && { no: "No" },
              ...Object.fromEntries(colours.map((each) => [each, capital(each)])),
            }}
            value={move.uses!.find(({ icon }) => icon === id)?.colour ?? "no"}
            onChange={(to) => use(id, to)}
          />
        </div>
      ))}
      <details class="td-dice-faces">
        <summary>What each die can show</summary>
        {COLOURS.map((colour) => <Faces key={colour} colour={colour} faces={view.faces[colour]} />)}
      </details>
      {advising && advice.stale && <Others table={table} pools={advice.stale} onPick={(to) => own.value = to} />}
    </>
  );
}

function Gathered(
  { pooled, drop, onDrop }: { pooled: Pooled; drop: Throw["drop"] & object; onDrop?(drop: Throw["drop"]): void },
) {
  const { gathered, surplus, exterminated, problem } = pooled, due = surplus + exterminated;
  const left = due - Object.values(drop).reduce((sum, count) => sum + count, 0);
  const reasons = [surplus && `${surplus} over the limit`, exterminated && `${exterminated} lost to Daleks`];
  const why = reasons.filter(Boolean).join(", and ");
  function tap(colour: Colour, dropped: boolean) {
    // With enough dropped already, the die takes the place of another.
    const other = dropped || left > 0 ? null : COLOURS.find((each) => drop[each] && each !== colour) ?? colour;
    const less = other ? { ...drop, [other]: drop[other] - 1 } : drop;
    onDrop?.({ ...less, [colour]: (less[colour] ?? 0) + (dropped ? -1 : 1) });
  }
  return (
    <>
      <div class="td-gathered" role="group" aria-label="Gathered dice">
        {COLOURS.flatMap((colour) =>
          Array.from({ length: gathered[colour] ?? 0 }, (_, index) => {
            const dropped = index >= gathered[colour] - (drop[colour] ?? 0);
            return (
              <button
                key={colour + index}
                type="button"
                class={classes(dropped && "td-dropped")}
                aria-label={`${due ? "Drop a " : ""}${capital(colour)} die`}
                aria-pressed={dropped}
                disabled={!due || !onDrop}
                onClick={() => tap(colour, dropped)}
              >
                <Die colour={colour} named />
              </button>
            );
          })
        )}
      </div>
      {problem && (
        <p class={left > 0 ? "" : "refusal"} role="status">
          {left > 0 ? `Tap ${left === 1 ? "a die" : `${left} dice`} to drop: ${why}.` : problem}
        </p>
      )}
    </>
  );
}

function Others({ table, pools, onPick }: { table: Table; pools: Of<"Pools">; onPick(move: Throw | null): void }) {
  return (
    <>
      {pools.count > 1 && (
        <section class="td-list" aria-label="The best pools">
          <h3 class="eyebrow">The best {pools.count > pools.pools.length ? `of ${pools.count} ` : ""}pools</h3>
          {pools.pools.map(({ move, pool, chance }, index) => (
            <button
              key={index}
              type="button"
              onClick={() => onPick(index ? move : null)}
            >
              <span>{poolWords(pool)}</span>
              <Chance of={chance} />
            </button>
          ))}
        </section>
      )}
      <Worth table={table} chances={pools.by_tokens} />
    </>
  );
}
