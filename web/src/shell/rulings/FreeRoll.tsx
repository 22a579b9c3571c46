import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Dialog } from "../Dialog.tsx";
import { Dice } from "../Dice.tsx";
import type { Session } from "../session.ts";
import { FlagBlank, TextBlank } from "./Blanks.tsx";
import { Keypad } from "./Keypad.tsx";
import { Pool } from "./pool.ts";
import { foresee, holds, others, REFEREE } from "./say.ts";
import { closeSheet, useWishing, WishForm } from "./Wishing.tsx";

const COMMON = ["D6", "2D6", "D10", "D20", "D100"];
const LONGEST_REASON = 100;

/** A roll that no rule asked for. It stays open, for the result and the next one. */
export function FreeRoll({ session }: { session: Session }) {
  // A hidden roll is told only to the seat that asks, and this screen shows the log of its first.
  const { seat, log, dice: typing } = session.live.value[0];
  const dice = useSignal("D6"), why = useSignal(""), hidden = useSignal(false), real = useSignal(typing !== "none");
  const since = useSignal(log), made = useSignal(0), pool = useSignal<Pool | null>(null);
  const wishing = useWishing(session, () => others(session).length ? closeSheet(session) : made.value++);
  const result = session.lines.value.findLast(({ n, facts }) => n > since.value && facts?.kind === "roll");

  // The server reads the notation, and says what dice the keypad is for.
  useEffect(() => {
    let current = real.value;
    const show = (next: Pool | null) => current && (pool.value = next);
    if (!real.value) pool.value = null;
    else {
      foresee(session, seat, { kind: "roll", dice: dice.value, why: "", hidden: false })
        .then((found) => show(new Pool(found.throw!.dice, found.throw!.sides)), () => show(null));
    }
    return () => void (current = false);
  }, [dice.value, real.value, made.value]);

  function roll() {
    since.value = log;
    const faces = real.value ? pool.value?.faces.value.filter((face) => face !== null) ?? [] : null;
    wishing.make({ kind: "roll", dice: dice.value, why: why.value, hidden: hidden.value, faces }, seat);
  }
  const hint = holds(session, REFEREE) ? "The players see no trace of it." : "Only you and any referee see it.";
  return (
    <Dialog title="A free roll" onClose={() => closeSheet(session)}>
      <WishForm wishing={wishing} does="Roll" leaves={made.value ? "Close" : undefined} onSubmit={roll}>
        <TextBlank label="Dice" value={dice.value} placeholder="such as 2D6+1" onChange={(to) => dice.value = to} />
        <div class="buttons common">
          {COMMON.map((each) => <button type="button" key={each} onClick={() => dice.value = each}>{each}</button>)}
        </div>
        <TextBlank
          label="Reason"
          value={why.value}
          placeholder="optional"
          maxLength={LONGEST_REASON}
          onChange={(to) => why.value = to}
        />
        <div class="blanks">
          <FlagBlank label="Real dice" value={real.value} onChange={(to) => real.value = to} />
          <FlagBlank label="Hidden" value={hidden.value} onChange={(to) => hidden.value = to} />
          {hidden.value && <p class="quiet small">{hint}</p>}
        </div>
        {pool.value && <Keypad pool={pool.value} onEnter={roll} />}
        <p class="was result" role="status">
          {result?.thrown && <Dice key={result.n} thrown={result.thrown} />} <span>{result?.text}</span>
        </p>
      </WishForm>
    </Dialog>
  );
}
