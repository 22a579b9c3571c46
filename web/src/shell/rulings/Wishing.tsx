import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { capital } from "../format.ts";
import type { Session, Wish } from "../session.ts";
import { makeWish, others, speaker, voterNames } from "./say.ts";

export const closeSheet = (session: Session) => session.sheet.value = null;

/** One request at a time from a dialog, with its refusal. */
export function useWishing(session: Session, onDone: () => void = () => closeSheet(session)) {
  const refusal = useSignal<string | null>(null), sending = useSignal(false);
  async function attempt(request: () => Promise<string | null>) {
    if (sending.value) return;
    sending.value = true;
    refusal.value = null;
    refusal.value = await request();
    sending.value = false;
    if (!refusal.value) onDone();
  }
  const make = (wish: Wish, seat = speaker(session)!.seat) => attempt(() => makeWish(session, seat, wish));
  return { session, refusal, sending, attempt, make };
}
export type Wishing = ReturnType<typeof useWishing>;

interface Props {
  wishing: Wishing;
  /** The button's words when nobody else has a say, and when they do. */
  does: string;
  asks?: string | null;
  leaves?: string;
  disabled?: boolean;
  onSubmit: () => void;
  children?: ComponentChildren;
}

/** A form that ends in a wish, and says whose agreement it needs. With `asks` null it needs nobody's. */
export function WishForm(
  { wishing, does, asks = "Propose it", leaves = "Cancel", disabled, onSubmit, children }: Props,
) {
  const { session, refusal, sending } = wishing, voters = asks ? others(session) : [];
  const off = disabled || session.offline.value;
  return (
    <form class="wish" onSubmit={(event) => (event.preventDefault(), off || onSubmit())}>
      {children}
      <footer>
        {refusal.value && <p class="refusal" role="alert">{refusal.value}</p>}
        {voters.length > 0 && <p class="quiet small">{capital(voterNames(session, voters))} must agree.</p>}
        <button type="button" onClick={() => closeSheet(session)}>{leaves}</button>
        <button type="submit" class="primary" disabled={off} aria-busy={sending.value}>
          {voters.length ? asks : does}
        </button>
      </footer>
    </form>
  );
}
