import { dropRepeat } from "./clicks.ts";
import { capital, classes, percent } from "./format.ts";
import type { Session } from "./session.ts";

/** A choice in the middle of a rule, with the odds either way. */
export function Question({ session }: { session: Session }) {
  const { decision } = session.status.value;
  if (!decision?.question || session.showing.value) return null;
  const { stake, harmful, rule } = decision.question;
  return (
    <section class="question card" role="alertdialog" aria-labelledby="asked">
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
