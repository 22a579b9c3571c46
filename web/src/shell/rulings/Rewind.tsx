import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { messageOf, type Schemas } from "../api.ts";
import { Dialog } from "../Dialog.tsx";
import { Dice } from "../Dice.tsx";
import { plural } from "../format.ts";
import type { Session, Wish } from "../session.ts";
import { isAside, stillCounting } from "./abandoned.ts";
import { foresee, players } from "./say.ts";
import { closeSheet, useWishing, WishForm } from "./Wishing.tsx";

const MOST_LISTED = 6;

/** Go back to a line of the log, or with none to before the last move made at this screen. */
export function Rewind({ session, about }: { session: Session; about?: string }) {
  const wishing = useWishing(session), found = useSignal<Schemas["Foreseen"] & { seat: string } | null>(null);
  const wish: Wish = { kind: "rewind", line: about ? Number(about) : null };
  useEffect(() => {
    const seats = about ? session.live.value.slice(0, 1) : players(session).filter((each) => each.can_rewind);
    Promise.all(seats.map(async ({ seat }) => ({ seat, ...await foresee(session, seat, wish) }))).then(
      (all) => found.value = all.sort((a, b) => b.line! - a.line!)[0],
      (error) => wishing.refusal.value = messageOf(error),
    );
  }, []);
  return (
    <Dialog title="Go back?" onClose={() => closeSheet(session)}>
      <WishForm
        wishing={wishing}
        does="Go back"
        asks="Ask to go back"
        disabled={!found.value}
        onSubmit={() => wishing.make(wish, found.value!.seat)}
      >
        {found.value && (
          <>
            <p>{found.value.text}</p>
            <Undone session={session} after={found.value.line!} />
            <p class="quiet small">The log keeps what is taken back. Any dice will be rolled afresh.</p>
          </>
        )}
      </WishForm>
    </Dialog>
  );
}

/** What would no longer count, were play to go back to a line. */
export function Undone({ session, after }: { session: Session; after: number }) {
  const held = session.lines.value;
  if (held[0]?.n > after + 1) return <p class="undone">The last {held.at(-1)!.n - after} lines of the log.</p>;
  const lines = stillCounting(held).filter((line) => line.n > after && !isAside(line));
  const more = lines.length - MOST_LISTED;
  return !lines.length ? null : (
    <ul class="undone" aria-label="What would be taken back">
      {lines.slice(0, MOST_LISTED).map(({ n, text, thrown }) => (
        <li key={n}>
          <span>{text}</span> {thrown && <Dice thrown={thrown} />}
        </li>
      ))}
      {more > 0 && <li class="quiet">and {plural(more, "more line")}</li>}
    </ul>
  );
}
