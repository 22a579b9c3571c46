import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { Dialog } from "../Dialog.tsx";
import type { Session } from "../session.ts";
import { MenuItem } from "../table/MenuItem.tsx";
import { Amend, amendTitle } from "./Amend.tsx";
import { DicePad } from "./DicePad.tsx";
import { Concede, Draw, Verdict } from "./Finish.tsx";
import { FreeRoll } from "./FreeRoll.tsx";
import { Overrule } from "./Overrule.tsx";
import { RealDice } from "./RealDice.tsx";
import { Rewind } from "./Rewind.tsx";
import { contenders, holds, others, players, REFEREE, sidesLeft, speaker } from "./say.ts";
import { closeSheet } from "./Wishing.tsx";

const RealDiceSheet = ({ session }: { session: Session }) => (
  <Dialog
    title="Real dice"
    onClose={() => closeSheet(session)}
  >
    <RealDice session={session} />
  </Dialog>
);

const SHEETS: Record<string, ComponentType<{ session: Session; about?: string }>> = {
  "real-dice": RealDiceSheet,
  amend: Amend,
  "free-roll": FreeRoll,
  rewind: Rewind,
  overrule: Overrule,
  verdict: Verdict,
  draw: Draw,
  concede: Concede,
};

export function Sheets({ session }: { session: Session }) {
  const sheet = session.sheet.value, Sheet = sheet && SHEETS[sheet.name], speaks = !!speaker(session);
  // The seat may be handed to the computer while a dialog is open.
  useEffect(() => void (Sheet && !speaks && closeSheet(session)), [Sheet, speaks]);
  return (
    <>
      <DicePad session={session} />
      {Sheet && speaks && <Sheet key={sheet.about} session={session} about={sheet.about} />}
    </>
  );
}

export function Items({ session }: { session: Session }) {
  if (!speaker(session)) return null;
  const { result, proposal } = session.live.value[0], agreed = others(session).length > 0;
  const waiting = agreed && proposal && "Another proposal is waiting.", over = result && "The game is over.";
  const typing = players(session).some(({ dice }) => dice !== "none"),
    playing = !result && session.contest && contenders(session).length;
  const item = (
    opens: string,
    icon: "die" | "scales" | "flag",
    label: string,
    hint: string,
    bar?: string | null | false,
  ) => <MenuItem session={session} opens={opens} icon={icon} label={label} hint={bar || hint} disabled={!!bar} />;
  const leave = !agreed ? "" : session.campaign ? ", if the referee agrees" : ", by agreement";
  return (
    <>
      {item(
        "real-dice",
        "die",
        "Real dice",
        typing ? "On: you type in what they show" : "Throw your own, and type them in",
      )}
      {item("amend", "scales", amendTitle(session), `Move, add, remove or edit anything${leave}`, over || waiting)}
      {item("free-roll", "die", "Free roll", `Any dice, open or hidden${leave}`, waiting)}
      {session.contest && item("verdict", "scales", "Declare the result", `Name a winner${leave}`, waiting)}
      {!!playing && !holds(session, REFEREE) && sidesLeft(session).length > 1 &&
        item("draw", "flag", agreed ? "Offer a draw" : "Call it a draw", "End with no winner", waiting)}
      {!!playing && item("concede", "flag", "Concede", "Give up the game")}
    </>
  );
}
