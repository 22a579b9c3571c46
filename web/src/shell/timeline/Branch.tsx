import { useSignal } from "@preact/signals";
import { hosting, hostKey, takeUp } from "../access.ts";
import { call, messageOf } from "../api.ts";
import { Dialog } from "../Dialog.tsx";
import { Icon } from "../Icon.tsx";
import { players } from "../rulings/say.ts";
import { until } from "../sender.ts";
import type { Session } from "../session.ts";
import type { Moment } from "./past.ts";
import { playerOf } from "./player.ts";

/** The two ways to play on from the past: in a copy, or by taking this game back. */
export function Branch({ session, moment }: { session: Session; moment: Moment }) {
  const problem = useSignal<string | null>(null), asked = useSignal(false);
  const { seat, log: line, result } = moment.status, [now] = session.live.value;

  async function branch() {
    asked.value = true;
    try {
      takeUp(await call(`/games/${session.id}/branches`, { secret: hostKey.value, body: { seat, line } }));
    } catch (error) {
      problem.value = messageOf(error);
      asked.value = false;
    }
  }

  async function goBack() {
    playerOf(session).leave();
    await until(() => !session.replay.value);
    session.sheet.value = { name: "rewind", about: String(line) };
  }

  return (
    <Dialog title="Play on from here" onClose={() => session.sheet.value = null}>
      {result ? <p>The game is over at this point. Step back to where there is still something to play.</p> : (
        <>
          <section>
            <h3>In a new game</h3>
            <p>
              A branch is a copy that goes on from this point, with the same players and fresh dice. This game stays as
              it is. {!now.result && seat !== "referee" && "Whatever is still hidden is drawn afresh."}
            </p>
            {problem.value && <p class="refusal" role="alert">{problem.value}</p>}
            {hosting.value
              ? (
                <div class="buttons">
                  <button type="button" class="primary" disabled={asked.value} onClick={branch}>
                    <Icon name="branch" /> Make a branch
                  </button>
                </div>
              )
              : <p class="quiet">Only the host can make one, as games are kept on the host’s computer.</p>}
          </section>
          {players(session).length > 0 && line < now.log && (
            <section>
              <h3>In this game</h3>
              <p>Take back all that has happened since. It stays in the replay, as an abandoned line.</p>
              <div class="buttons">
                <button type="button" onClick={goBack}>
                  <Icon name="undo" /> Go back to here…
                </button>
              </div>
            </section>
          )}
        </>
      )}
    </Dialog>
  );
}
