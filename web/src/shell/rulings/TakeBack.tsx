import { Icon } from "../Icon.tsx";
import type { Session } from "../session.ts";
import { holds, others, players, REFEREE } from "./say.ts";

const isFree = (session: Session) => players(session).some((each) => each.can_undo);

function canTakeBack(session: Session): boolean {
  const askable = !session.live.value[0].proposal && players(session).some((each) => each.can_rewind);
  return isFree(session) ? !session.busy.value : askable && !session.offline.value && !session.replay.value;
}

/** Undo at once while that is free, and otherwise offer to go back by agreement. */
export function takeBack(session: Session) {
  if (!canTakeBack(session)) return;
  if (isFree(session)) session.undo();
  else session.sheet.value = { name: "rewind" };
}

/** A game puts this among its commands. */
export function TakeBack({ session, disabled }: { session: Session; disabled?: boolean }) {
  if (!players(session).length) return null;
  const needsLeave = !isFree(session) && players(session).some((each) => each.can_rewind);
  const going = !others(session).length ? "Go" : session.campaign ? "Ask the referee to go" : "Ask to go";
  const title = isFree(session)
    ? "Take back the last move (U)"
    : !needsLeave
    ? "You have made no move to take back."
    : session.live.value[0].proposal
    ? "A proposal is waiting for an answer."
    : `${going} back to before ${session.campaign && holds(session, REFEREE) ? "the" : "your"} last move (U)`;
  const label = needsLeave ? "Take back…" : "Take back";
  return (
    <button
      type="button"
      aria-label={label}
      title={title}
      disabled={disabled || !canTakeBack(session)}
      onClick={() => takeBack(session)}
    >
      <Icon name="undo" /> <span class="wide">{label}</span>
    </button>
  );
}
