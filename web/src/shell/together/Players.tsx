import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { hosting, type Seating, seating, uninvited } from "../access.ts";
import { Dialog } from "../Dialog.tsx";
import type { Session } from "../session.ts";
import { Address, useAddresses } from "./Address.tsx";
import { HostedPlace } from "./HostedPlace.tsx";
import { NameForm } from "./Name.tsx";
import { peopleAt, REFEREE, SPECTATOR } from "./names.ts";
import { Place } from "./Place.tsx";

export const playersTitle = () => hosting.value ? "Players and links" : "Players";

export function Players({ session }: { session: Session }) {
  useEffect(() => {
    if (uninvited.value === session.id) [session.sheet.value, uninvited.value] = [{ name: "players" }, null];
  }, []);
  if (session.sheet.value?.name !== "players") return null;
  const seats = session.live.value[0].seats.map(({ id }) => id);
  return (
    <Dialog title={playersTitle()} onClose={() => session.sheet.value = null}>
      <NameForm session={session} label="Your name" />
      {hosting.value && seating.value
        ? <Hosted session={session} seating={seating.value} seats={[...new Set([...seats, REFEREE, SPECTATOR])]} />
        : (
          <div class="places">
            {[...seats, SPECTATOR].map((seat) => <Place key={seat} session={session} seat={seat} />)}
          </div>
        )}
    </Dialog>
  );
}

function Hosted({ session, seating, seats }: { session: Session; seating: Seating; seats: string[] }) {
  const awaited = seats.find((seat) => seating.seats[seat]?.player === "guest" && !peopleAt(session, seat).length);
  const addresses = useAddresses(session.offline.value), shown = useSignal(awaited ?? null);
  return addresses && (
    <>
      <Address addresses={addresses} />
      <div class="places">
        {seats.map((seat) => (
          <HostedPlace
            key={seat}
            {...{ session, seating, seat, addresses }}
            shown={shown.value === seat}
            onShow={(now) => shown.value = now ? seat : null}
          />
        ))}
      </div>
      {session.campaign && (
        <p class="quiet small">
          Each player uses their own device, and their link lasts the whole campaign. The referee can act for anyone who
          is not here.
        </p>
      )}
    </>
  );
}
