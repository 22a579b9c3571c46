import { useSignal } from "@preact/signals";
import type { Schemas } from "../api.ts";
import { dropRepeat } from "../clicks.ts";
import { IconButton } from "../Icon.tsx";
import type { Session } from "../session.ts";
import { Undone } from "./Rewind.tsx";
import { answer, asked, holds, names, settling, voterNames } from "./say.ts";
import { useWishing } from "./Wishing.tsx";

/** The open proposal, for everyone at the table, and then how it fell through. */
export function Proposal({ session }: { session: Session }) {
  const { proposal, log } = session.live.value[0], line = session.lines.value.findLast(({ n }) => n <= log);
  // No outcome is news to whoever caused it, or who has only just arrived.
  const known = useSignal(proposal ? 0 : log), answered = useSignal<number | null>(null);
  const last = useSignal<number | null>(null);
  if (proposal) last.value = proposal.id;
  if (settling.value) return null;
  if (proposal) {
    return <Open key={proposal.id} session={session} proposal={proposal} onNo={() => answered.value = proposal.id} />;
  }
  if (line?.facts?.kind !== "proposal" || line.n <= known.value || answered.value === last.value) return null;
  return (
    <div class="strip proposal" role="status">
      <p>{line.text}</p>
      <IconButton name="close" label="Dismiss" onClick={() => known.value = log} />
    </div>
  );
}

function Open({ session, proposal, onNo }: { session: Session; proposal: Schemas["ProposalView"]; onNo(): void }) {
  const { by, text, waiting, line } = proposal, ours = holds(session, by), toAnswer = asked(session).length > 0;
  const { attempt, refusal } = useWishing(session, () => {});
  const button = (label: string, agree: boolean) => (
    <button
      type="button"
      class={agree ? "primary" : undefined}
      disabled={session.offline.value}
      onClick={() => (agree || onNo(), attempt(() => answer(session, agree)))}
    >
      {label}
    </button>
  );
  return (
    <section class="strip proposal" aria-label="Proposal">
      <div>
        <p role="alert">
          <b>Proposed by {names(session, [by])}:</b> {text}
        </p>
        <p class="quiet small">Waiting for {voterNames(session, waiting)}. It lapses if anyone plays on.</p>
        {line !== null && toAnswer && (
          <details class="small">
            <summary>What would be taken back</summary>
            <Undone session={session} after={line} />
          </details>
        )}
        {refusal.value && <p class="refusal" role="alert">{refusal.value}</p>}
      </div>
      <div class="buttons" onClickCapture={dropRepeat}>
        {toAnswer && button("Agree", true)}
        {(ours || toAnswer) && button(ours ? "Withdraw" : "Decline", false)}
      </div>
    </section>
  );
}
