import { hosting } from "../shell/access.ts";
import { Dialog } from "../shell/Dialog.tsx";
import type { Session } from "../shell/session.ts";
import { LookBack } from "../shell/timeline/Sheets.tsx";
import { Rematch } from "../shell/together/Rematch.tsx";
import { isFirstGame } from "./guide/guide.ts";
import { WhatNext } from "./guide/parts.tsx";
import { Scores } from "./Scoreboard.tsx";
import type { View } from "./types.ts";

export function Ending({ session, onClose }: { session: Session<View>; onClose: () => void }) {
  const statuses = session.live.value, [{ view, result }] = statuses, { sides } = view.briefing;
  const winner = sides.find(({ id }) => id === result?.winner);
  const ours = sides.filter(({ id }) => statuses.some(({ seat }) => seat === id));
  const title = !winner
    ? "A draw"
    : ours.length !== 1
    ? `Victory for ${winner.name}`
    : winner === ours[0]
    ? "You win!"
    : sides.length > 2
    ? `You lose: victory for ${winner.name}`
    : "You lose";
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{view.turn ? `Turn ${view.turn}.` : "Before the battle."} {result?.text}</p>
      {view.turn > 0 && <Scores view={view} winner={result?.winner} />}
      {isFirstGame(view) && hosting.value && <WhatNext />}
      <LookBack session={session} />
      <Rematch session={session} />
    </Dialog>
  );
}
