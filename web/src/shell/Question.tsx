import { useEffect, useRef } from "preact/hooks";
import { dropRepeat } from "./clicks.ts";
import { takeFocus } from "./focus.ts";
import { capital, classes, percent } from "./format.ts";
import type { Session } from "./session.ts";

/** A choice in the middle of a rule, with the odds either way. */
export function Question({ session }: { session: Session }) {
  const { decision, seq } = session.status.value, card = useRef<HTMLElement>(null);
  // The card takes the focus, and not its first answer, which an Enter meant for the move before would press.
  useEffect(() => takeFocus(card.current), [seq, session.showing.value]);
  if (!decision?.question || session.showing.value) return null;
  const { stake, harmful, rule } = decision.question;
  return (
    <section class="question card" role="alertdialog" aria-labelledby="asked" tabIndex={-1} ref={card}>
      <h2 id="asked">{decision.prompt}</h2>
      {stake && <p class="stake quiet">Chance that {stake}</p>}
      <div class="answers" onClickCapture={dropRepeat}>
        {decision.options.map(({ label, move, chance }, index) => (
          <button
            type="button"
            key={index}
            disabled={session.busy.value}
            onClick={() => session.play(move)}
          >
            <span>{capital(label)}</span>
            {chance && <b class={classes(harmful && "harmful")} title={chance.exact}>{percent(chance)}</b>}
          </button>
        ))}
      </div>
      <p class="quiet small">{session.rules.value[rule]}</p>
    </section>
  );
}
