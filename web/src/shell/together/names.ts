import { capital } from "../format.ts";
import type { Session } from "../session.ts";

export const REFEREE = "referee", SPECTATOR = "spectator";

const PLAYERS: Record<string, string> = {
  human: "A person at this screen",
  guest: "A friend on another device",
  greedy: "Computer: steady",
  search: "Computer: sharp",
  deep: "Computer: deep thinker",
  best: "Computer, with best play",
  thumb: "Computer, by rule of thumb",
  random: "Computer, at random",
  nobody: "Nobody",
};

export const playerName = (player: string) => PLAYERS[player] ?? `Computer (${player})`;

export const isPerson = (player?: string) => player === "human" || player === "guest";

export const seatAt = (session: Session, seat: string) => session.live.value[0].seats.find(({ id }) => id === seat);

export const seatName = (session: Session, seat: string) => seatAt(session, seat)?.name ?? capital(seat);

export const peopleAt = (session: Session, seat: string) =>
  session.company.people.value.filter(({ seats }) => seats.includes(seat));

export const listed = (names: string[], type: Intl.ListFormatType = "conjunction") =>
  new Intl.ListFormat("en-GB", { type }).format(names);

/** "Zoë", "Zoë or Sam", or the seat's name while nobody is there. */
const whoPlays = (session: Session, seat: string) =>
  listed(peopleAt(session, seat).map(({ name }) => name), "disjunction") || seatName(session, seat);

/** What to say while the game waits for a seat that is not this screen's to play. */
export function waitingFor(session: Session, seat: string): string {
  if (!isPerson(seatAt(session, seat)?.player) || seatAt(session, seat)?.conceded) return "The computer is playing…";
  const people = peopleAt(session, seat);
  if (!people.length) return "Waiting for its player, who is not connected…";
  // Someone who has given no name goes by the seat's, which has just been said.
  const names = whoPlays(session, seat), who = names === seatName(session, seat) ? "its player" : names;
  return `Waiting for ${who}${people.every(({ away }) => away) ? ", who is away" : ""}…`;
}

/** Whether there is, or will be, anyone else to talk to. */
export function hasCompany({ live, company }: Session): boolean {
  const [{ seats, seat }] = live.value;
  return seats.some(({ id, player }) => player === "guest" && (id !== seat || seats.length > 1)) ||
    company.people.value.length > 1 ||
    company.chat.value.length > 0;
}
