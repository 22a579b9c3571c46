import { useRef } from "preact/hooks";
import { faceWords, origin } from "../Dice.tsx";
import type { Session } from "../session.ts";

const MOST_AT_ONCE = 40;

/** Reads each new line of the log to a screen reader. The log itself cannot, as a phone hides it behind a tab. */
export function Announcer({ session }: { session: Session }) {
  const lines = session.lines.value, opened = useRef(lines.at(-1)?.n ?? 0).current;
  return (
    <div class="unseen announcer" aria-live="polite">
      {lines.slice(-MOST_AT_ONCE).filter(({ n }) => n > opened).map(({ n, text, thrown }) => (
        <p key={n}>{text} {thrown && !thrown.lot && `${origin(thrown)} ${faceWords(thrown)}.`}</p>
      ))}
    </div>
  );
}
