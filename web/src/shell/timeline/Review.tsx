import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { messageOf } from "../api.ts";
import { Dialog } from "../Dialog.tsx";
import { Icon } from "../Icon.tsx";
import type { Session } from "../session.ts";
import { seatName } from "../together/names.ts";
import { Chart, Key } from "./Chart.tsx";
import { DiceRun } from "./DiceRun.tsx";
import type { Outline, Review } from "./outline.ts";
import { playerOf } from "./player.ts";

export function ReviewSheet({ session }: { session: Session }) {
  const { past } = playerOf(session), [{ log, result }] = session.live.value, problem = useSignal<string | null>(null);
  const review = past.review.value, outline = past.outline.value;
  useEffect(() => {
    past.refresh().then(() => problem.value = null, (error) => problem.value = messageOf(error));
  }, [past, log, session.offline.value]);
  return (
    <Dialog title="Review" onClose={() => session.sheet.value = null}>
      <div class="review">
        <p>{result?.text ?? "Play has gone back, so the game is no longer over."}</p>
        {result && (review && outline
          ? <Findings session={session} review={review} outline={outline} />
          : <p class={problem.value ? "refusal" : "quiet"} role="status">{problem.value ?? "Looking back…"}</p>)}
      </div>
    </Dialog>
  );
}

const share = (amount: number) => `${Math.round(amount * 100)}%`;

function Findings({ session, review, outline }: { session: Session; review: Review; outline: Outline }) {
  const sides = review.dice.map(({ seat }) => seat), points = review.turning_points;
  const key = (seat: string) => <Key key={seat} index={sides.indexOf(seat)} name={seatName(session, seat)} />;
  function watch({ since, line }: { since: number; line: number }) {
    playerOf(session).watch(since, line);
    session.sheet.value = null;
  }
  return (
    <>
      {review.standings.length > 1 && (
        <section>
          <h3>Who had the advantage</h3>
          <Chart review={review} outline={outline} sides={sides} onPick={watch} />
          <p class="chart-keys small">
            {sides.map(key)} <span class="quiet">A rough guide from the position, and not a chance of winning.</span>
          </p>
        </section>
      )}
      {sides.length > 1 && (
        <section>
          <h3>Turning points</h3>
          {!points.length ? <p class="quiet">No one move swung this game.</p> : (
            <ol class="turning-points">
              {points.map((point, index) => (
                <li key={point.line}>
                  <button type="button" title="Watch it" onClick={() => watch(point)}>
                    <b class="number">{index + 1}</b>
                    <span>
                      <b>{point.chapter}.</b> {point.text}
                      <small>{key(point.seat)} from {share(point.before)} to {share(point.after)}</small>
                    </span>
                    <Icon name="play" />
                  </button>
                </li>
              ))}
            </ol>
          )}
        </section>
      )}
      <section>
        <h3>How the dice ran</h3>
        <div class="dice-runs">
          {review.dice.map((luck) => <DiceRun key={luck.seat} luck={luck} side={key(luck.seat)} />)}
        </div>
        <p class="quiet small">
          Each roll is set against its own exact odds, whatever hung on it. “Got” counts successes, or adds up scores
          and distances. {outline.abandoned.length > 0 && "Whatever was taken back is left out."}
        </p>
      </section>
    </>
  );
}
