import type { Session } from "../session.ts";

export const seatName = (session: Session, seat: string) =>
  session.live.value[0].seats.find(({ id }) => id === seat)?.name ?? (seat === "referee" ? "Referee" : "Spectator");

export const whoPlays = (session: Session, seat: string) => seatName(session, seat);
