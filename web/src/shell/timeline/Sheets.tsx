import { useEffect } from "preact/hooks";
import { toWatch } from "../access.ts";
import { Icon } from "../Icon.tsx";
import type { Session } from "../session.ts";
import { MenuItem } from "../table/MenuItem.tsx";
import { Branch } from "./Branch.tsx";
import { playerOf } from "./player.ts";
import { ReviewSheet } from "./Review.tsx";

export function Sheets({ session }: { session: Session }) {
  const name = session.sheet.value?.name, moment = playerOf(session).moment.value;
  useEffect(() => {
    if (toWatch.peek() !== session.id) return;
    toWatch.value = null;
    playerOf(session).play();
  }, []);
  if (name === "branch" && moment) return <Branch session={session} moment={moment} />;
  return name === "review" ? <ReviewSheet session={session} /> : null;
}

export function Items({ session }: { session: Session }) {
  const [{ result, log }] = session.live.value;
  return (
    <>
      <MenuItem
        session={session}
        icon="replay"
        label="Replay"
        hint="Look back, or branch from any point"
        opens={() => playerOf(session).seek(result ? 0 : log)}
      />
      {session.contest && (
        <MenuItem
          session={session}
          icon="chart"
          label="Review"
          hint={result ? "Turning points, and how the dice ran" : "Once the game is over"}
          disabled={!result}
          opens="review"
        />
      )}
    </>
  );
}

/** A game puts this where it announces its result. */
export function LookBack({ session }: { session: Session }) {
  return (
    <div class="buttons">
      <button type="button" onClick={() => session.sheet.value = { name: "review" }}>
        <Icon name="chart" /> Review the game
      </button>
      <button type="button" onClick={() => playerOf(session).play()}>
        <Icon name="replay" /> Watch the replay
      </button>
    </div>
  );
}

/** For an opened line of the log. */
export function ReplayButton({ session, line }: { session: Session; line: number }) {
  return (
    <button type="button" onClick={() => playerOf(session).watch(line - 1, line)}>
      <Icon name="replay" /> Replay this
    </button>
  );
}
