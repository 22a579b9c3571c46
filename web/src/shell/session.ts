import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Tokens } from "./access.ts";
import { call, type Json, type Line, messageOf, type Schemas, type Status } from "./api.ts";
import { Company } from "./company.ts";
import { Connection, type Ending } from "./connection.ts";
import { Feed, type Presenter } from "./feed.ts";
import { Sender, until } from "./sender.ts";
import { REFEREE } from "./together/names.ts";

export type { Presenter };
export type Point = [number, number];
export type Wish = Schemas["Proposing"]["wish"];

/** A moment of the past that is on screen in place of the present. `upcoming` is what it is being acted out towards. */
export interface Replay<View> {
  status: Status<View>;
  upcoming?: View;
  /** The log as it ended then, and the way to more of it. */
  lines: Line[];
  earlier(): Promise<void>;
}

/** This browser's seats at one table. What is on screen changes only by news from the server. */
export class Session<View = unknown> {
  readonly live: Signal<Status<View>[]>;
  readonly replay = signal<Replay<View> | null>(null);
  /** The latest of the first live seat's log. */
  readonly lines: Signal<Line[]>;
  readonly rules: Signal<Record<string, string>>;
  readonly problem = signal<string | null>(null);
  /** Why the server will not have this page back, in words and as a kind. */
  readonly fatal = signal<string | null>(null);
  readonly ending = signal<Ending | null>(null);
  readonly offline = signal(false);
  readonly showing: Signal<boolean>;
  readonly interjecting = signal(false);
  /** The table's dialog that is open, and the piece that it was opened for. */
  readonly sheet = signal<{ name: string; about?: string } | null>(null);
  /** While this is set, the game's board answers it with the next tap and does nothing else. */
  readonly pointing = signal<{ prompt: string; answer(at: Point | null): void } | null>(null);
  private readonly lastDue = signal<string | null>(null);
  presenter: Presenter | null = null;

  readonly statuses = computed(() => this.replay.value ? [this.replay.value.status] : this.live.value);
  /** On a shared screen, the status of whichever seat was due last. */
  readonly status = computed(() => {
    const played = this.statuses.value.filter(isPlayed);
    return played.find((each) => each.seat === this.lastDue.value) ?? played[0] ?? this.statuses.value[0];
  });
  readonly busy = computed(() =>
    this.showing.value || this.sender.awaited.value !== null || this.offline.value || this.replay.value !== null
  );
  readonly connection: Connection;
  readonly company: Company;

  private readonly feed: Feed<View>;
  private readonly sender: Sender;
  private readonly isShared = computed(() => this.live.value.filter(isPlayed).length > 1);
  /** Requests give up when the socket does, since their replies will have gone the same way. */
  private asking = new AbortController();
  private tokens: string[];
  /** The token of each seat that the server last accepted. A link does not say which seat it is for. */
  private secrets = new Map<string, string>();

  constructor(readonly id: string, tokens: Tokens) {
    this.tokens = Object.values(tokens);
    this.connection = new Connection(id, {
      hello: () => {
        const first = this.feed.heard.at(0);
        const after = first && this.secrets.get(first.seat) === this.tokens[0] ? first.log : null;
        return { type: "hello", tokens: this.tokens, after, acts: true, ...this.company.greeting };
      },
      isActing: () => this.showing.value,
      lost: () => this.lost(),
      ended: (ending, why) =>
        batch(() => {
          this.lost();
          this.ending.value = ending;
          this.fatal.value = ending === "out of date" ? "Timescoop has been updated. Reload the page." : why;
        }),
    });
    this.connection.on("news", ({ statuses }) => {
      this.secrets = new Map(statuses.map(({ seat }, index) => [seat, this.tokens[index]]));
    });
    this.connection.on("trouble", ({ error }) => this.problem.value = error);
    this.feed = new Feed(this.connection, {
      presenter: () => this.replay.value ? null : this.presenter,
      settled: (fresh) => this.settled(fresh),
    });
    ({ statuses: this.live, lines: this.lines, rules: this.rules, showing: this.showing } = this.feed);
    this.sender = new Sender(this, this.feed);
    this.company = new Company(this.connection, () => this.status.peek()?.seat);
  }

  /** Whether people take turns at this one screen. */
  get shared(): boolean {
    return this.isShared.value;
  }

  /** Whether it is a game that can be won. */
  get contest(): boolean {
    return this.live.value[0]?.contest !== false;
  }

  /** Whether it is a game that nobody wins, and whose referee settles everything. */
  get campaign(): boolean {
    return !this.contest && this.live.value[0].seats.some(({ id }) => id === REFEREE);
  }

  /** Take other seats in place of those that are held. */
  hold(tokens: Tokens) {
    if (Object.values(tokens).join() === this.tokens.join()) return;
    this.tokens = Object.values(tokens);
    this.fatal.value = this.ending.value = null;
    this.company.lost();
    this.connection.open();
  }

  close() {
    this.presenter = null;
    this.connection.close();
    this.company.close();
  }

  play(move: Json, ask: string[] = []): Promise<boolean> {
    return this.busy.value ? Promise.resolve(false) : this.send(this.status.value.seat, "moves", { move, ask });
  }

  /** An "any moment" move, which need not wait for the screen to catch up. */
  async interject(seat: string, move: Json): Promise<boolean> {
    this.interjecting.value = true;
    const sent = await this.send(seat, "moves", { move });
    this.interjecting.value &&= sent;
    return sent;
  }

  propose(seat: string, wish: Wish): Promise<boolean> {
    return this.send(seat, "proposals", { wish });
  }

  /** The next point that is tapped on the board, or null if that is called off. */
  pickPoint(prompt: string): Promise<Point | null> {
    this.pointing.value?.answer(null);
    return new Promise((done) => {
      this.pointing.value = { prompt, answer: (at) => (this.pointing.value = null, done(at)) };
    });
  }

  /** Once the last move has been shown, or the connection is lost. */
  caughtUp(): Promise<void> {
    return until(() => !this.busy.value || this.offline.value);
  }

  /** The view that the log is being acted out towards. */
  get upcoming(): View {
    return this.replay.peek()?.upcoming ?? this.feed.upcoming[0].view;
  }

  undo(): Promise<boolean> {
    const seat = this.statuses.value.find((each) => each.can_undo)?.seat;
    return seat && !this.busy.value ? this.send(seat, "undo", {}) : Promise.resolve(false);
  }

  async setAsks(seat: string, asks: Status["asks"]) {
    const before = this.live.value;
    this.live.value = before.map((each) => each.seat === seat ? { ...each, asks: { ...each.asks, ...asks } } : each);
    try {
      await this.ask(seat, "/asks?options=false", { body: asks, method: "PUT" });
    } catch (error) {
      this.problem.value = messageOf(error);
      if (!this.showing.value) this.live.value = this.feed.upcoming;
    }
  }

  /** Add the lines before the first that is held. */
  async earlier(most = 600) {
    const before = (this.lines.value[0]?.n ?? 1) - 1, after = Math.max(0, before - most);
    if (!before) return;
    const { seat } = this.live.value[0];
    const lines = await this.ask<Line[]>(seat, `/events?after=${after}&most=${before - after}`);
    const fits = this.live.value[0].seat === seat && this.lines.value[0]?.n === before + 1;
    if (fits) this.lines.value = [...lines, ...this.lines.value];
  }

  /** Whoever only watches may be `behind` the game, and must ask about the moment that they see. */
  explain<T>(query: Json, behind = false): Promise<T> {
    const { seat, log } = this.status.value;
    return this.ask(seat, `${behind || this.replay.peek() ? `/timeline/${log}` : ""}/explain`, { body: query });
  }

  ask<T>(seat: string, path: string, options: Parameters<typeof call>[1] = {}): Promise<T> {
    const signal = AbortSignal.any([this.asking.signal, ...options.signal ? [options.signal] : []]);
    return call(`/games/${this.id}${path}`, { ...options, signal, secret: this.secrets.get(seat) });
  }

  /** Post something that uses up the seat's `seq`. A refusal is left in `problem`. */
  async send(seat: string, route: string, body: Json): Promise<boolean> {
    this.problem.value = null;
    try {
      const note = await this.sender.send(seat, route, body);
      if (note) this.problem.value = note;
      this.interjecting.value &&= this.sender.awaited.value !== null;
      return true;
    } catch (error) {
      this.problem.value = messageOf(error);
      return false;
    }
  }

  private lost() {
    this.offline.value = true;
    this.problem.value = null;
    this.asking.abort();
    this.asking = new AbortController();
    this.feed.hurry();
    this.company.lost();
  }

  private settled(fresh: boolean) {
    this.lastDue.value = this.live.value.find((each) => each.decision)?.seat ?? this.lastDue.value;
    this.sender.settled();
    this.interjecting.value &&= this.sender.awaited.value !== null;
    if (fresh && this.offline.value && this.connection.isUp) {
      this.offline.value = false;
      this.problem.value = null;
    }
  }
}

/** Whether play waits for a seat. A campaign's referee could always do something, so only a roll or a question counts. */
export const isAwaited = ({ decision, contest, seat }: Status) =>
  !!decision && (contest || seat !== REFEREE || !!decision.roll || !!decision.question);

export const isPlayed = ({ seat, seats }: Status) =>
  seats.some(({ id, player }) => id === seat && (player === "human" || player === "guest"));
