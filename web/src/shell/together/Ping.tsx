import { IconButton } from "../Icon.tsx";
import type { Session } from "../session.ts";
import { hasCompany } from "./names.ts";

const PROMPT = "Pick a spot on the board to show everyone.";

export async function pickPing(session: Session) {
  if (!hasCompany(session) || session.pointing.value) return;
  const at = await session.pickPoint(PROMPT);
  if (at) session.company.ping(at);
}

/** A game with a board puts this beside it, and draws `session.company.pings`. */
export function PingButton({ session, shortcut }: { session: Session; shortcut: string }) {
  const pointing = session.pointing.value, pressed = pointing?.prompt === PROMPT;
  const latest = session.company.pings.value.findLast(({ person }) => person !== session.company.me.value);
  return !hasCompany(session) ? null : (
    <>
      <IconButton
        name="ping"
        label="Point something out"
        title={`Point something out (${shortcut})`}
        pressed={pressed}
        onClick={() => pressed ? pointing.answer(null) : pickPing(session)}
      />
      <span class="unseen" aria-live="polite">{latest && `${latest.name} points at the board.`}</span>
    </>
  );
}
