import { Dialog } from "../shell/Dialog.tsx";
import { Rematch } from "../shell/Rematch.tsx";
import type { Session } from "../shell/session.ts";
import { Scores } from "./Scoreboard.tsx";
import type { View } from "./types.ts";

export function Ending({ session, onClose }: { session: Session<View>; onClose: () => void }) {
  const status = session.status.value, { view, result, seat } = status;
  const winner = view.briefing.sides.find(({ id }) => id === result?.winner);
  const title = !winner
    ? "A draw"
    : session.shared
    ? `Victory for ${winner.name}`
    : winner.id === seat
    ? "You win!"
    : view.sides.length > 2
    ? `You lose: victory for ${winner.name}`
    : "You lose";
  return (
    <Dialog title={title} onClose={onClose}>
      <p>Turn {view.turn}. {result?.text}</p>
      <Scores view={view} winner={result?.winner} />
      <Rematch status={status} />
    </Dialog>
  );
}
