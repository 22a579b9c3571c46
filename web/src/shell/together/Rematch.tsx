import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { gameLink, hosting, hostKey, joinLink, openLink, type Seating } from "../access.ts";
import { call, messageOf, type Schemas } from "../api.ts";
import type { Session } from "../session.ts";
import { REFEREE } from "./names.ts";

/** What comes after a game. The host may start another, and guests follow by the links that they have. */
export function Rematch({ session }: { session: Session }) {
  const problem = useSignal<string | null>(null), starting = useSignal(false), next = useRematch(session);
  const sides = session.live.value[0].seats.filter(({ id }) => id !== REFEREE);
  function again(swap: boolean) {
    starting.value = true;
    call<Seating>(`/games/${session.id}/rematch`, { secret: hostKey.value, body: { swap } }).then(
      ({ id }) => location.hash = gameLink(id),
      (error) => (problem.value = messageOf(error), starting.value = false),
    );
  }
  return (
    <>
      <div class="buttons">
        {next && <a class="button primary" href={next}>Join the rematch</a>}
        {hosting.value && (
          <button type="button" class="primary" disabled={starting.value} onClick={() => again(false)}>Rematch</button>
        )}
        {hosting.value && sides.length > 1 && sides.some(({ player }) => player !== "human") && (
          <button
            type="button"
            disabled={starting.value}
            onClick={() => again(true)}
          >
            Swap sides
          </button>
        )}
        <a class="button" href="#/">Home</a>
      </div>
      {!hosting.value && !next && <p class="quiet small">If the host starts a rematch, you can join it from here.</p>}
      {problem.value && <p class="refusal" role="alert">{problem.value}</p>}
    </>
  );
}

/** For a guest who has put the result away. */
export function RematchCall({ session }: { session: Session }) {
  const next = useRematch(session);
  return !next ? null : (
    <section class="strip" aria-label="Rematch">
      <p role="status">The host has begun a rematch.</p>
      <a class="button primary" href={next}>Join it</a>
    </section>
  );
}

/** A guest's link to the latest rematch of this game. */
function useRematch({ id, lines }: Session): string | null {
  const link = useSignal<string | null>(null), token = openLink.value;
  const announced = lines.value.findLast(({ facts }) => facts?.kind === "rematch")?.n;
  useEffect(() => {
    if (!announced || !token) return;
    call<Schemas["Joined"][]>("/joined", { secret: token })
      .then(([{ game }]) => link.value = game.id === id ? null : joinLink(game.id, token), () => {});
  }, [announced]);
  return link.value;
}
