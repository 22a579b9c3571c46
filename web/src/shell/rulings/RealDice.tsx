import { useSignal } from "@preact/signals";
import { messageOf, type Status } from "../api.ts";
import { remembered } from "../memory.ts";
import { Segments } from "../Segments.tsx";
import type { Session } from "../session.ts";
import { names, players, REFEREE } from "./say.ts";

export const sendDice = remembered<"soon" | "done">("send-dice", "soon");

const FOR_A_SIDE = { none: "None", own: "Mine", all: "The computer's too" };
const FOR_THE_REFEREE = { none: "None", own: "Neutral ones", all: "All" };
const FOR_A_PLAYER = { none: "None", own: "Mine" };
const FOR_A_CAMPAIGN_S_REFEREE = { ...FOR_A_PLAYER, all: "The players' too" };

function choices({ contest, seat }: Status): Partial<Record<Status["dice"], string>> {
  if (seat === REFEREE) return contest ? FOR_THE_REFEREE : FOR_A_CAMPAIGN_S_REFEREE;
  return contest ? FOR_A_SIDE : FOR_A_PLAYER;
}

/** Which rolls each seat at this screen makes with real dice. */
export function RealDice({ session }: { session: Session }) {
  const here = players(session);
  return (
    <>
      <p class="quiet small">
        Throw your own dice and tap in what they show. {session.campaign
          ? "A roll belongs to whoever taps it, and the computer rolls any that nobody types in."
          : "The computer rolls the rest, and all secret draws."}
      </p>
      {here.map((status) => <Setting key={status.seat} session={session} status={status} />)}
      {here.some(({ dice }) => dice !== "none") && (
        <div class="setting">
          <span>Send the dice</span>
          <Segments
            label="Send the dice"
            options={{ soon: "After a moment", done: "On Done" }}
            value={sendDice.value}
            onChange={(to) => sendDice.value = to}
          />
        </div>
      )}
    </>
  );
}

function Setting({ session, status }: { session: Session; status: Status }) {
  const { seat, dice } = status;
  // What was picked shows at once, and stands until the server's word changes.
  const picked = useSignal<{ over: string; typed: typeof dice } | null>(null), refusal = useSignal<string | null>(null);
  const label = session.shared ? `Real dice for ${names(session, [seat])}` : "Rolls to type in";
  if (picked.value && picked.value.over !== dice) picked.value = null;

  async function set(typed: typeof dice) {
    picked.value = { over: dice, typed };
    refusal.value = null;
    try {
      await session.ask(seat, "/dice?options=false", { method: "PUT", body: { typed } });
    } catch (error) {
      picked.value = null;
      refusal.value = messageOf(error);
    }
  }
  return (
    <div class="setting">
      <span>{label}</span>
      <Segments
        label={label}
        options={choices(status)}
        value={picked.value?.typed ?? dice}
        onChange={set}
      />
      {refusal.value && <p class="refusal" role="alert">{refusal.value}</p>}
    </div>
  );
}
