import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { joinLink, type Seating } from "../access.ts";
import { messageOf } from "../api.ts";
import type { Session } from "../session.ts";
import { chosenAmong } from "./Address.tsx";
import { handOver, reissue } from "./hosting.ts";
import { Invitation } from "./Invitation.tsx";
import { isPerson, peopleAt, REFEREE, seatAt, SPECTATOR } from "./names.ts";
import { Place, placeName } from "./Place.tsx";
import { PlayerChoice } from "./PlayerChoice.tsx";

interface Props {
  session: Session;
  seating: Seating;
  seat: string;
  addresses: string[];
  /** One link is on show at a time, so that a phone cannot scan its neighbour. */
  shown: boolean;
  onShow: (shown: boolean) => void;
}

/** A place as the host sees it: who plays it, and its link. Each change is confirmed first. */
export function HostedPlace({ session, seating, seat, addresses, shown, onShow }: Props) {
  const wanted = useSignal<string | null>(null), cancelling = useSignal(false);
  const name = placeName(session, seat), player = seatAt(session, seat)?.player ?? "nobody";
  const token = seat === SPECTATOR ? seating.spectator : seating.seats[seat]?.token;
  const link = token && `${chosenAmong(addresses)}/${joinLink(session.id, token)}`;
  const to = wanted.value === player ? null : wanted.value;
  // A campaign's players stay on their own devices, since this screen shows the referee's secrets.
  const movable = seat !== SPECTATOR && !(session.campaign && seat !== REFEREE && player === "guest");
  return (
    <Place session={session} seat={seat}>
      <div class="buttons">
        {movable && (
          <PlayerChoice
            label={seat === REFEREE ? "Who referees" : `Who plays ${name}`}
            others={session.campaign ? [] : seat === REFEREE ? ["nobody"] : seating.bots}
            value={to ?? player}
            onChange={(chosen) => (cancelling.value = false, wanted.value = chosen)}
          />
        )}
        {link && (
          <button type="button" aria-expanded={shown} onClick={() => onShow(!shown)}>
            {shown ? "Hide link" : "Show link"}
          </button>
        )}
        {!link && peopleAt(session, seat).length > 0 && (
          <button type="button" onClick={() => cancelling.value = true}>Cancel its link…</button>
        )}
      </div>
      {to && (
        <Confirm
          key={to}
          {...handing(seat, player, to)}
          act={() => handOver(session, seat, to).then(() => (to === "guest" || shown) && onShow(to === "guest"))}
          onDone={() => wanted.value = null}
        />
      )}
      {link && shown && !to && (
        <div class="sending">
          <Invitation key={link} link={link} seat={name} scannable={addresses.length > 0} />
          <p class="quiet small">
            {seat === SPECTATOR
              ? "Anyone with this link can watch and chat, and sees only what is public."
              : "Anyone with this link holds this seat and sees its secrets. Several people may share it."}{" "}
            <button type="button" class="link" onClick={() => cancelling.value = true}>Make a new link…</button>
          </p>
        </div>
      )}
      {cancelling.value && (
        <Confirm
          text="The old link stops working, and any guest who is using it is disconnected at once."
          verb="Cancel the old link"
          act={() => reissue(session, seat)}
          onDone={() => cancelling.value = false}
        />
      )}
    </Place>
  );
}

function handing(seat: string, from: string, to: string): { text: string; verb: string } {
  const referee = seat === REFEREE;
  if (to === "nobody") return { text: "The referee's link stops working.", verb: "Dismiss the referee" };
  if (!isPerson(to)) {
    const text = "The computer starts to play at once. The seat keeps its link, and can be handed back at any time.";
    return { text, verb: "Hand it to the computer" };
  }
  const verb = from === "nobody" ? "Add a referee" : to === "human" ? "Play it here" : "Hand it to a friend";
  const secrets = referee ? "every secret in the game" : "this seat's secrets";
  return {
    verb,
    text: to === "human"
      ? `This screen will show ${secrets}.`
      : `Whoever has the link will see ${secrets}${referee ? ", and may change anything" : ", and play it"}.`,
  };
}

function Confirm({ text, verb, act, onDone }: { text: string; verb: string; act(): Promise<unknown>; onDone(): void }) {
  const working = useSignal(false), problem = useSignal<string | null>(null), box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current!.scrollIntoView({ block: "nearest" }), []);
  function finish() {
    box.current?.closest(".place")?.querySelector<HTMLElement>("select, button")?.focus();
    onDone();
  }
  function go() {
    working.value = true;
    act().then(finish, (error) => (problem.value = messageOf(error), working.value = false));
  }
  return (
    <div class="advisory" ref={box}>
      <p role="alert" class={problem.value ? "refusal" : undefined}>{problem.value ?? text}</p>
      <div class="buttons">
        <button type="button" class="primary" disabled={working.value} onClick={go}>{verb}</button>
        <button type="button" onClick={finish}>Leave it</button>
      </div>
    </div>
  );
}
