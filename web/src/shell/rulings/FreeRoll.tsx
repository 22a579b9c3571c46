import { useSignal } from "@preact/signals";
import { Dialog } from "../Dialog.tsx";
import { Dice } from "../Dice.tsx";
import type { Session } from "../session.ts";
import { TextBlank } from "./Blanks.tsx";
import { holds, others, REFEREE } from "./say.ts";
import { closeSheet, useWishing, WishForm } from "./Wishing.tsx";

const COMMON = ["D6", "2D6", "D10", "D20", "D100"];
const LONGEST_REASON = 100;

/** A roll that no rule asked for. It stays open, for the result and the next one. */
export function FreeRoll({ session }: { session: Session }) {
  const dice = useSignal("D6"), why = useSignal(""), faces = useSignal(""), hidden = useSignal(false);
  const since = useSignal(session.live.peek()[0].log);
  const wishing = useWishing(session, () => others(session).length ? closeSheet(session) : faces.value = "");
  const result = session.lines.value.findLast(({ n, facts }) => n > since.value && facts?.kind === "roll");
  // A hidden roll is told only to the seat that asks, and this screen shows the log of its first.
  const seat = holds(session, REFEREE) ? REFEREE : session.live.value[0].seat;

  function roll() {
    since.value = session.live.value[0].log;
    const typed = faces.value.trim() || null;
    wishing.make({ kind: "roll", dice: dice.value, why: why.value, hidden: hidden.value, faces: typed }, seat);
  }
  const field = (label: string, text: typeof dice, placeholder: string, maxLength?: number) => (
    <TextBlank
      label={label}
      value={text.value}
      placeholder={placeholder}
      maxLength={maxLength}
      onChange={(to) => text.value = to}
    />
  );
  return (
    <Dialog title="A free roll" onClose={() => closeSheet(session)}>
      <WishForm wishing={wishing} does="Roll" onSubmit={roll}>
        {field("Dice", dice, "such as 2D6+1")}
        <div class="buttons common">
          {COMMON.map((each) => <button type="button" key={each} onClick={() => dice.value = each}>{each}</button>)}
        </div>
        {field("Reason", why, "optional", LONGEST_REASON)}
        {field("Real dice showed", faces, "optional, such as 3 5")}
        <label class="blank flag">
          <input type="checkbox" checked={hidden.value} onChange={() => hidden.value = !hidden.value} />
          <span>
            Hidden{" "}
            <small class="quiet">
              {seat === REFEREE ? "The players see no trace of it." : "Only you and any referee see the result."}
            </small>
          </span>
        </label>
        <p class="was result" role="status">
          {result?.thrown && <Dice key={result.n} thrown={result.thrown} />} <span>{result?.text}</span>
        </p>
      </WishForm>
    </Dialog>
  );
}
