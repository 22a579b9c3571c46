import { batch, signal } from "@preact/signals";
import type { Schemas } from "./api.ts";
import type { Connection } from "./connection.ts";
import { remembered } from "./memory.ts";

export type Person = Schemas["live.Person"];
export type Said = Schemas["live.Said"];
export type Ping = Omit<Schemas["live.Ping"], "type" | "at"> & { key: number; at: [number, number] };

export const MOST_TEXT = 500, MOST_NAME = 30, PING_MS = 3000;
const MOST_KEPT = 1000, PING_GAP_MS = 200, PAUSE_MS = 250;

const myName = remembered("name", "");
// This makes a browser's tabs one person. Over plain HTTP there is no crypto.randomUUID.
const who = remembered("who", crypto.getRandomValues(new Uint32Array(4)).join("-"));

/** The people at a table, their chat, and where they point. */
export class Company {
  readonly people = signal<Person[]>([]);
  readonly me = signal<string | null>(null);
  readonly chat = signal<Said[]>([]);
  readonly chatLoaded = signal(false);
  readonly pings = signal<Ping[]>([]);
  readonly name = myName;
  /** Why the last thing said did not get through. */
  readonly problem = signal<string | null>(null);

  private readonly receipts: ((error: string | null) => void)[] = [];
  private readonly stops: (() => void)[];
  private pinged = 0;
  private pingsSeen = 0;

  constructor(private readonly connection: Connection, private readonly seat: () => string | undefined) {
    connection.on("news", ({ you }) => this.me.value = you);
    connection.on("people", ({ people }) => this.people.value = people);
    connection.on("said", ({ error }) => this.receipts.shift()?.(error));
    connection.on("chat", ({ said }) => this.hear(said));
    connection.on("ping", ({ person, name, seat, at }) => {
      const ping: Ping = { key: ++this.pingsSeen, person, name, seat, at: [at[0], at[1]] };
      this.pings.value = [...this.pings.value, ping];
      setTimeout(() => this.pings.value = this.pings.value.filter((each) => each !== ping), PING_MS);
    });
    // After a pause, so that neither each letter of a name nor the hiding before a reload is sent.
    let soon: ReturnType<typeof setTimeout> | undefined;
    const tell = () => {
      clearTimeout(soon);
      soon = setTimeout(() => connection.send({ type: "here", ...this.here }), PAUSE_MS);
    };
    document.addEventListener("visibilitychange", tell);
    this.stops = [myName.subscribe(tell), () => document.removeEventListener("visibilitychange", tell)];
  }

  /** This page's part of a hello. */
  get greeting() {
    return { ...this.here, who: String(who.value), chat: this.chat.value.at(-1)?.n ?? null };
  }

  /** True once it is saved. Otherwise `problem` says why not. */
  async say(text: string): Promise<boolean> {
    this.problem.value = null;
    const error = await new Promise<string | null>((done) => {
      if (!this.people.value.length) return done("You are cut off. Send it again once the connection is back.");
      if ([...text].length > MOST_TEXT) return done(`That is too long. Cut it to ${MOST_TEXT} characters.`);
      this.receipts.push(done);
      this.connection.send({ type: "say", text, seat: this.seat() });
    });
    this.problem.value = error;
    return !error;
  }

  ping([x, y]: [number, number]) {
    if (Date.now() - this.pinged < PING_GAP_MS || !(Math.hypot(x, y) < 1e9)) return;
    this.pinged = Date.now();
    this.connection.send({ type: "ping", at: [Math.round(x), Math.round(y)], seat: this.seat() });
  }

  rename(name: string) {
    myName.value = name.trim();
  }

  lost() {
    this.people.value = [];
    for (const done of this.receipts.splice(0)) done("The connection dropped. If that does not appear, send it again.");
  }

  close() {
    this.stops.forEach((stop) => stop());
    this.lost();
  }

  private get here() {
    return { name: [...String(myName.peek())].slice(0, MOST_NAME).join(""), away: document.hidden };
  }

  private hear(said: Said[]) {
    const kept = this.chat.value.filter(({ n }) => n < said[0]?.n);
    batch(() => {
      this.chat.value = [...kept, ...said].slice(-MOST_KEPT);
      this.chatLoaded.value = true;
    });
  }
}
