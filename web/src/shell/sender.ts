import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Json, Refused, type Status } from "./api.ts";
import type { Feed } from "./feed.ts";

interface Owner {
  readonly offline: ReadonlySignal<boolean>;
  readonly connection: { drop(): void };
  ask<T>(seat: string, path: string, options: { body: Json; signal: AbortSignal }): Promise<T>;
}

const REPLY_MS = 15_000;
const STALE = 409;
const WORDS = {
  cutOff: "You are cut off, so that was not sent. Try again once the connection is back.",
  stale: "The game had already moved on, so that was not played.",
  arrived: "The connection dropped just as your move was sent. The log shows what was played.",
  overtaken: "The connection dropped, and your move did not arrive. Look at the table, and make it again.",
  unanswered: "Timescoop did not answer. If the log does not show your move, make it again.",
};

/** Posts what uses up a seat's `seq`. The server plays one `seq` once, so it is always safe to send again. */
export class Sender {
  /** The `seq` that will be on screen when the last thing sent has been shown. */
  readonly awaited = signal<{ seat: string; seq: number } | null>(null);

  constructor(private readonly owner: Owner, private readonly feed: Feed<unknown>) {}

  /** A refusal is thrown. Anything else that the player should know is returned. */
  async send(seat: string, route: string, body: Json): Promise<string | null> {
    const before = of(seat, this.feed.upcoming);
    if (!before || this.owner.offline.value) throw new Error(WORDS.cutOff);
    const awaited = this.awaited.value = { seat, seq: before.seq + 1 };
    const post = () => this.post(seat, route, { seq: before.seq, ...body });
    try {
      const reply = await post().catch((error) => is(0, error) ? this.recover(before, post) : Promise.reject(error));
      if (this.awaited.value === awaited && typeof reply === "number") this.awaited.value = { seat, seq: reply };
      this.settled();
      return typeof reply === "string" ? reply : null;
    } catch (error) {
      if (this.awaited.value === awaited) this.awaited.value = null;
      throw is(STALE, error) ? new Error(WORDS.stale) : is(0, error) ? new Error(WORDS.unanswered) : error;
    }
  }

  /** Call when new statuses are on screen. */
  settled() {
    const awaited = this.awaited.value;
    if (awaited && (of(awaited.seat, this.feed.statuses.value)?.seq ?? Infinity) >= awaited.seq) {
      this.awaited.value = null;
    }
  }

  /** Gives the seat's new `seq`. */
  private async post(seat: string, route: string, body: Json): Promise<number> {
    const signal = AbortSignal.timeout(REPLY_MS);
    return (await this.owner.ask<Status>(seat, `/${route}?options=false`, { body, signal })).seq;
  }

  /** No reply came. Look at the game afresh, and send it again only if nothing has happened meanwhile. */
  private async recover(before: Status, post: () => Promise<number>): Promise<number | string | null> {
    const now = () => of(before.seat, this.feed.heard);
    if (now()?.seq !== before.seq) return null;
    if (!this.owner.offline.value) this.owner.connection.drop();
    await until(() => !this.owner.offline.value);
    if (now()?.seq !== before.seq) return WORDS.arrived;
    if (now()?.log !== before.log) throw new Error(WORDS.overtaken);
    return post().catch((error) => is(STALE, error) ? WORDS.arrived : Promise.reject(error));
  }
}

const of = (seat: string, statuses: Status[]) => statuses.find((each) => each.seat === seat);
const is = (status: number, error: unknown) => error instanceof Refused && error.status === status;

/** Wait for something that is true or false of signals. */
export async function until(holds: () => boolean) {
  let stop = () => {};
  await new Promise<void>((done) => stop = effect(() => void (holds() && done())));
  stop();
}
