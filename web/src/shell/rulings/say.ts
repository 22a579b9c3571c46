import { signal } from "@preact/signals";
import { messageOf, type Schemas, type Status } from "../api.ts";
import { isPlayed, type Session, type Wish } from "../session.ts";
import { listed, REFEREE, seatName } from "../together/names.ts";

export { REFEREE };

/** Set while this screen's other seats are agreeing to what one of them proposed. */
export const settling = signal(false);

/** The seats that people play at this screen. A spectator has none. */
export const players = (session: Session) => session.live.value.filter(isPlayed);

/** The seats that could still win. */
export const sidesLeft = (session: Session) =>
  session.live.value[0].seats.filter(({ id, conceded }) => id !== REFEREE && !conceded).map(({ id }) => id);

export const contenders = (session: Session) =>
  players(session).filter(({ seat }) => sidesLeft(session).includes(seat));

export const holds = (session: Session, seat: string) => players(session).some((each) => each.seat === seat);

/** The seat that speaks for this screen. None does while it shows the past. */
export function speaker(session: Session): Status | undefined {
  const here = session.replay.value ? [] : players(session);
  return here.find(({ seat }) => seat === REFEREE) ?? here.find(({ seat }) => seat === session.status.value.seat) ??
    here[0];
}

/** The seats at other screens that would have to agree. */
export const others = (session: Session) =>
  deciding(session, speaker(session)?.voters ?? []).filter((seat) => !holds(session, seat));

/** Those voters who are worth asking. In a campaign that is the referee alone. */
export const deciding = (session: Session, voters: string[]) =>
  voters.filter((seat) => !session.campaign || seat === REFEREE);

export function names(session: Session, seats: string[]): string {
  return listed(seats.map((seat) => seatName(session, seat)));
}

/** As `names`, for voters in the middle of a sentence. */
export const voterNames = (session: Session, seats: string[]) =>
  session.campaign ? "the referee" : names(session, seats);

export const foresee = (session: Session, seat: string, wish: Wish) =>
  session.ask<Schemas["Foreseen"]>(seat, "/proposals/preview", { body: { wish } });

/** Take the last refusal off the board, to show it where it was earned. */
export function takeProblem(session: Session): string | null {
  const problem = session.problem.value;
  session.problem.value = null;
  return problem;
}

/** Propose a wish, with the agreement of every seat at this screen. Gives the refusal, if there is one. */
export async function makeWish(session: Session, seat: string, wish: Wish): Promise<string | null> {
  settling.value = players(session).length > 1;
  try {
    if (!await session.propose(seat, wish)) return takeProblem(session);
    if (!settling.value) return null;
    await session.caughtUp();
    return session.live.value[0].proposal?.by === seat ? await answer(session, true) : null;
  } finally {
    settling.value = false;
  }
}

/** The seats here that have yet to answer the open proposal. The referee's answer is enough by itself. */
export function asked(session: Session): string[] {
  const waiting = deciding(session, session.live.value[0].proposal?.waiting ?? []);
  return holds(session, REFEREE) ? [REFEREE] : waiting.filter((seat) => holds(session, seat));
}

/** Answer the open proposal for this whole screen. Gives the refusal, if there is one. */
export async function answer(session: Session, agree: boolean): Promise<string | null> {
  const { id, by } = session.live.value[0].proposal!;
  const seats = agree ? asked(session) : [holds(session, by) ? by : asked(session)[0]];
  try {
    for (const seat of seats) await session.ask(seat, "/votes?options=false", { body: { proposal: id, agree } });
    return null;
  } catch (error) {
    return messageOf(error);
  }
}
