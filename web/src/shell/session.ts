import { batch, computed, effect, signal } from "@preact/signals";
import type { Tokens } from "./access.ts";
import { call, type Json, type Line, messageOf, Refused, type Status } from "./api.ts";
import { sleep } from "./prefs.ts";

/** How a game plays out the log. The server's bots wait while `show` runs. */
export interface Presenter {
  show(line: Line): Promise<void>;
  settle(): void;
}

const RETRY_MS = 1000;

/** This browser's seats at one table. What is on screen changes only by news from the server. */
export class Session<View = unknown> {
  readonly statuses = signal<Status<View>[]>([]);
  readonly lines = signal<Line[]>([]);
  readonly rules = signal<Record<string, string>>({});
  readonly problem = signal<string | null>(null);
  readonly fatal = signal<string | null>(null);
  readonly offline = signal(false);
  readonly showing = signal(false);
  readonly interjecting = signal(false);
  private readonly awaited = signal<{ seat: string; seq: number } | null>(null);
  private readonly lastDue = signal<string | null>(null);
  presenter: Presenter | null = null;

  /** On a shared screen, the status of whichever seat was due last. */
  readonly status = computed(() =>
    this.statuses.value.find((each) => each.seat === this.lastDue.value) ?? this.statuses.value[0]
  );
  readonly busy = computed(() => this.showing.value || this.awaited.value !== null || this.offline.value);
  readonly shared: boolean;

  private newest: Status<View>[] = [];
  private waiting = new AbortController();
  private stale = true;
  private closed = false;

  constructor(readonly id: string, private readonly tokens: Tokens) {
    this.shared = Object.keys(tokens).length > 1;
    if (Object.keys(tokens).length) this.watch();
    else this.fatal.value = "The computer holds every seat in this game, so there is none to take.";
  }

  close() {
    this.closed = true;
    this.waiting.abort();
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

  /** Once the last move has been shown, or the connection is lost. */
  async caughtUp() {
    let stop = () => {};
    await new Promise<void>((done) => {
      stop = effect(() => void ((!this.busy.value || this.offline.value) && done()));
    });
    stop();
  }

  /** The view that the log is being acted out towards. */
  get upcoming(): View {
    return this.newest[0].view;
  }

  undo(): Promise<boolean> {
    const seat = this.statuses.value.find((each) => each.can_undo)?.seat;
    return seat && !this.busy.value ? this.send(seat, "undo", {}) : Promise.resolve(false);
  }

  async setAsks(seat: string, asks: Status["asks"]) {
    const before = this.statuses.value;
    this.statuses.value = before.map((each) =>
      each.seat === seat ? { ...each, asks: { ...each.asks, ...asks } } : each
    );
    try {
      await this.ask(seat, "/asks?options=false", { body: asks, method: "PUT" });
    } catch (error) {
      this.problem.value = messageOf(error);
    }
    this.refresh();
  }

  explain<T>(query: Json): Promise<T> {
    return this.ask(this.status.value.seat, "/explain", { body: query });
  }

  private ask<T>(seat: string, path: string, options: Parameters<typeof call>[1] = {}): Promise<T> {
    return call(`/games/${this.id}${path}`, { ...options, secret: this.tokens[seat] });
  }

  private async send(seat: string, route: string, body: Json): Promise<boolean> {
    const seq = this.newest.find((each) => each.seat === seat)?.seq ?? 0;
    batch(() => {
      this.awaited.value = { seat, seq };
      this.problem.value = null;
    });
    try {
      await this.ask(seat, `/${route}?options=false`, { body: { seq, ...body } });
      // News is awaited for the first seat, which a quiet move by another would not wake.
      if (seat !== Object.keys(this.tokens)[0]) this.refresh();
      return true;
    } catch (error) {
      this.awaited.value = null;
      this.problem.value = messageOf(error);
      if (!(error instanceof Refused && error.status === 422)) this.refresh();
      return false;
    }
  }

  private refresh() {
    this.stale = true;
    this.waiting.abort();
  }

  private async watch() {
    while (!this.closed) {
      this.waiting = new AbortController();
      try {
        await this.present(await this.nextNews());
      } catch (error) {
        if (this.waiting.signal.aborted) continue;
        if (!(error instanceof Refused) || error.status) {
          this.fatal.value = messageOf(error);
          return;
        }
        this.offline.value = this.stale = true;
        await sleep(RETRY_MS);
      }
    }
  }

  private async nextNews(): Promise<Line[]> {
    const [first, ...others] = Object.keys(this.tokens);
    const known = this.stale ? undefined : this.newest[0];
    const query = `after=${this.lines.value.length}&seq=${known?.seq ?? -1}&due=${!!known?.decision}&options=false`;
    this.stale = false;
    const news = await this.ask<{ status: Status<View>; lines: Line[] }>(first, `/news?${query}`, {
      signal: this.waiting.signal,
    });
    const rest = await Promise.all(others.map((seat) => this.ask<Status<View>>(seat, "?options=false")));
    if (!this.newest.length) this.rules.value = await call(`/rules/${news.status.game}`);
    this.newest = [news.status, ...rest];
    return news.lines;
  }

  private async present(lines: Line[]) {
    const presenter = this.offline.value ? null : this.presenter;
    if (presenter) {
      this.showing.value = true;
      for (const line of lines) {
        if (this.closed) return;
        this.lines.value = [...this.lines.value, line];
        await presenter.show(line);
      }
    }
    batch(() => {
      if (!presenter) this.lines.value = [...this.lines.value, ...lines];
      this.statuses.value = this.newest;
      this.lastDue.value = this.newest.find((each) => each.decision)?.seat ?? this.lastDue.value;
      const awaited = this.awaited.value;
      if (this.newest.some(({ seat, seq }) => seat === awaited?.seat && seq > awaited.seq)) this.awaited.value = null;
      this.interjecting.value &&= this.awaited.value !== null;
      if (this.offline.value) this.problem.value = null;
      this.showing.value = this.offline.value = false;
      this.presenter?.settle();
    });
  }
}
