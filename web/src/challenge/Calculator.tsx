import { useSignal } from "@preact/signals";
import { capital } from "../shell/format.ts";
import { toggled } from "../shell/lists.ts";
import { useCalculation } from "../shell/reference/asking.ts";
import { Chance, Gain } from "./Chances.tsx";
import { Count } from "./Count.tsx";
import { NeedPicker } from "./NeedPicker.tsx";
import { COLOURS, type Face, GAME, type Of, type Pool } from "./types.ts";

/** The chance of any Challenge, with any pool. */
export function Calculator({ book: { cards, limits } }: { book: Of<"Reference"> }) {
  const dice = useSignal<Pool>({ black: 5, green: 1, blue: 1 }), held = useSignal<string[]>([]), sonic = useSignal(5);
  const need = useSignal<Face[]>(["running", "science", "science", "cunning", "tactics"]);
  const asked = { dice: dice.value, need: need.value, sonic: sonic.value, cards: held.value };
  const { answer, problem, waiting } = useCalculation<Of<"Calculated">>(GAME, asked);
  const spare = limits.dice - Object.values(dice.value).reduce((sum, count) => sum + count, 0);
  const helpful = cards.filter(({ icons }) => icons.some(({ icon }) => ["reroll", "change"].includes(icon.kind)));
  const flip = (name: string) => held.value = toggled(held.value, name);
  return (
    <div class="calculator">
      <div class="card">
        <NeedPicker need={need.value} most={limits.dice} onChange={(to) => need.value = to} />
        {COLOURS.map((colour) => (
          <Count
            key={colour}
            name={`${capital(colour)} dice`}
            count={dice.value[colour] ?? 0}
            most={(dice.value[colour] ?? 0) + spare}
            onChange={(to) => dice.value = { ...dice.value, [colour]: to }}
          />
        ))}
        <Count name="Sonic tokens" count={sonic.value} most={limits.tokens} onChange={(to) => sonic.value = to} />
        <h3 class="eyebrow">With the re-rolls and changes of</h3>
        <div class="td-toggles">
          {helpful.map(({ name }) => (
            <button
              key={name}
              type="button"
              aria-pressed={held.value.includes(name)}
              onClick={() => flip(name)}
            >
              {name}
            </button>
          ))}
        </div>
      </div>
      <div class="card" aria-busy={waiting} aria-live="polite">
        {problem && <p class="refusal">{need.value.length ? problem : "Tap the symbols that the Challenge needs."}</p>}
        {answer && (
          <>
            <div class="td-verdict">
              <h2>Success with best play</h2>
              <Chance of={answer.chance} />
            </div>
            {answer.by_tokens.map((_, tokens) => (
              <div key={tokens} class="td-gain">
                <Gain chances={answer.by_tokens} tokens={tokens} />
              </div>
            ))}
          </>
        )}
      </div>
    </div>
  );
}
