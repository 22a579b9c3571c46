import type { ComponentChildren } from "preact";
import type { Person } from "../company.ts";
import { classes } from "../format.ts";
import type { Session } from "../session.ts";
import { isPerson, peopleAt, seatAt, seatName, SPECTATOR } from "./names.ts";

export const placeName = (session: Session, seat: string) =>
  seat === SPECTATOR ? "Spectators" : seatName(session, seat);

/** A seat, or the spectators' bench, and who is there. */
export function Place({ session, seat, children }: { session: Session; seat: string; children?: ComponentChildren }) {
  const held = seatAt(session, seat), people = peopleAt(session, seat), name = placeName(session, seat);
  const computer = held && !isPerson(held.player);
  const empty = seat === SPECTATOR ? "Nobody is watching" : held ? "Not connected" : "There is none";
  return (
    <section class="place" aria-label={name}>
      <div class="sitters">
        <h3>
          {name} {held?.conceded && <span class="modifier">conceded</span>}
        </h3>
        <p>
          {computer && <span class="person">The computer</span>}
          {people.map((person) => <Someone key={person.id} session={session} person={person} watching={computer} />)}
          {!computer && !people.length && <span class="person absent">{empty}</span>}
        </p>
      </div>
      {children}
    </section>
  );
}

function Someone({ session, person, watching }: { session: Session; person: Person; watching?: boolean }) {
  const remarks = [person.id === session.company.me.value && "you", watching && "watching", person.away && "away"];
  return (
    <span class={classes("person", person.away && "away")}>
      <bdi>{person.name}</bdi> <small class="quiet">{remarks.filter(Boolean).join(", ")}</small>
    </span>
  );
}
