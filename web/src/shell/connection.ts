import { signal } from "@preact/signals";
import type { Schemas } from "./api.ts";

type Live<Name extends string> = Schemas[`live.${Name}` & keyof Schemas];
type ToPage = Live<"News" | "Change" | "People" | "Chat" | "Receipt" | "Ping" | "Trouble" | "Beat">;
type FromPage = Live<"Hello" | "CaughtUp" | "Here" | "Say" | "Point" | "Beat">;

export type Ending = "no seat" | "no game" | "out of date";

const ENDINGS: Record<number, Ending> = { 4400: "out of date", 4403: "no seat", 4404: "no game" };
const FULL = 1013, TROUBLE = 4503;
const TICK_MS = 1000, QUIET_MS = 5000, ANSWER_MS = 4000, OPENING_MS = 15_000;
const FIRST_RETRY_MS = 250, LAST_RETRY_MS = 8000;

interface Owner {
  hello(): Live<"Hello">;
  /** While it is, the server is told every second that the page is alive, and its bots go on waiting. */
  isActing(): boolean;
  lost(): void;
  ended(ending: Ending, why: string): void;
}

/** A table's WebSocket. It is opened again whenever it drops, or stops answering. */
export class Connection {
  /** Why the server last turned the page away, until it lets it in. */
  readonly trouble = signal<string | null>(null);
  private socket: WebSocket | null = null;
  private readonly messages = new EventTarget();
  private readonly closing = new AbortController();
  private readonly ticking = setInterval(() => this.tick(), TICK_MS);
  /** When to give up on an answer, or else when to try again. */
  private deadline?: ReturnType<typeof setTimeout>;
  private heardAt: number | null = null;
  private isTurnedAway = false;
  private retryMs = FIRST_RETRY_MS;

  constructor(private readonly id: string, private readonly owner: Owner) {
    const options = { signal: this.closing.signal };
    document.addEventListener("visibilitychange", () => document.hidden || this.check(), options);
    for (const type of ["online", "offline", "pageshow"]) addEventListener(type, () => this.check(), options);
    this.open();
  }

  on<Type extends ToPage["type"]>(type: Type, handle: (message: Extract<ToPage, { type: Type }>) => void) {
    this.messages.addEventListener(type, (event) => handle((event as CustomEvent).detail));
  }

  send(message: FromPage) {
    // Half of an emoji, as a length limit may leave, is not valid text.
    const whole = (_: string, value: unknown) => typeof value === "string" ? value.replace(/\p{Cs}/gu, "") : value;
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message, whole));
  }

  get isUp(): boolean {
    return this.heardAt !== null;
  }

  /** Find out now whether the server is there. */
  private check() {
    if (this.isTurnedAway) return;
    // A socket that is still opening may be waiting on a network that has gone.
    if (!this.isUp) return this.open();
    this.send({ type: "beat" });
    this.deadline ??= setTimeout(() => this.drop(), ANSWER_MS);
  }

  /** Start again with a new hello. */
  open() {
    this.hangUp();
    if (this.closing.signal.aborted) return;
    const socket = this.socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/games/${this.id}/live`);
    this.isTurnedAway = false;
    let farewell = "";
    this.deadline = setTimeout(() => this.drop(), OPENING_MS);
    socket.onopen = () => this.send(this.owner.hello());
    socket.onmessage = ({ data }) => {
      const detail: ToPage = JSON.parse(data);
      if (detail.type === "trouble") farewell = detail.error;
      else this.heard();
      // Before the first news, trouble is the reason for a close.
      if (this.isUp) this.messages.dispatchEvent(new CustomEvent(detail.type, { detail }));
    };
    socket.onclose = ({ code }) => {
      if (code in ENDINGS) {
        this.hangUp();
        this.isTurnedAway = true;
        return this.owner.ended(ENDINGS[code], farewell);
      }
      this.drop(code === TROUBLE ? farewell : code === FULL ? "The server has too many connections." : null);
    };
  }

  /** Take the socket for dead, and try again soon. The waits differ, so that pages do not all come back at once. */
  drop(trouble: string | null = null) {
    this.hangUp();
    if (this.closing.signal.aborted) return;
    this.trouble.value = trouble;
    this.deadline = setTimeout(() => this.open(), this.retryMs * (0.5 + Math.random() / 2));
    this.retryMs = Math.min(this.retryMs * 2, LAST_RETRY_MS);
    this.owner.lost();
  }

  close() {
    this.closing.abort();
    clearInterval(this.ticking);
    this.hangUp();
  }

  private heard() {
    // Only a socket that lasts ends the backing off.
    if (this.heardAt !== null && Date.now() - this.heardAt > TICK_MS) this.retryMs = FIRST_RETRY_MS;
    this.heardAt = Date.now();
    this.trouble.value = null;
    this.callOff();
  }

  private tick() {
    if (this.heardAt !== null && (this.owner.isActing() || Date.now() - this.heardAt > QUIET_MS)) this.check();
  }

  private hangUp() {
    // A dead socket may take minutes to finish closing, and must not be heard from meanwhile.
    if (this.socket) this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.socket = this.heardAt = null;
    this.callOff();
  }

  private callOff() {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }
}
