import { batch, signal } from "@preact/signals";
import { call, type Line, type Status } from "./api.ts";
import type { Connection } from "./connection.ts";
import { patched } from "./patches.ts";

/** How a game plays out the log. The server's bots wait while `show` runs. */
export interface Presenter {
  show(line: Line): Promise<void>;
  settle(): void;
  /** As `settle`, when the board has jumped and nothing that was being told still fits. */
  clear(): void;
}

/** One message's worth. The first of a connection is `fresh`: it is put on screen, and not acted out. */
interface Instalment<View> {
  statuses: Status<View>[];
  lines: Line[];
  fresh: boolean;
}

interface Owner {
  /** Null while the present is not on screen. */
  presenter(): Presenter | null;
  /** New statuses are on screen. */
  settled(fresh: boolean): void;
}

// A page that is further behind than this many changes skips to the present.
const MOST_BEHIND = 8;

/** The server's news, put on screen in order and at a pace that can be followed. */
export class Feed<View> {
  readonly statuses = signal<Status<View>[]>([]);
  readonly lines = signal<Line[]>([]);
  readonly rules = signal<Record<string, string>>({});
  readonly showing = signal(false);
  /** The latest that the server has sent. */
  heard: Status<View>[] = [];
  /** What the log is being acted out towards. */
  upcoming: Status<View>[] = [];

  private readonly queue: Instalment<View>[] = [];
  private running = false;
  private hurried = false;

  constructor(private readonly connection: Connection, private readonly owner: Owner) {
    connection.on("news", ({ statuses, lines }) => this.take(statuses as Status<View>[], lines, true));
    connection.on("change", ({ patches, lines }) => {
      this.take(this.heard.map((each, index) => patched(each, patches[index])), lines, false);
    });
  }

  /** Act out no more of what has come so far. */
  hurry() {
    this.hurried = this.running;
  }

  private async take(statuses: Status<View>[], lines: Line[], fresh: boolean) {
    this.heard = statuses;
    this.queue.push({ statuses, lines, fresh });
    if (fresh || this.queue.length > MOST_BEHIND || lines.some(goesBack)) this.hurry();
    if (this.running) return;
    this.running = true;
    try {
      const rules = fresh && !Object.keys(this.rules.value).length && this.fetchRules(statuses[0].game);
      if (rules) await rules;
      while (this.queue.length) await this.present(this.queue.shift()!);
    } finally {
      this.running = this.hurried = this.showing.value = false;
    }
  }

  /** The game can be played without them, and the next connection tries again. */
  private async fetchRules(game: string) {
    this.rules.value = await call<Record<string, string>>(`/rules/${game}`, { signal: AbortSignal.timeout(5000) })
      .catch(() => ({}));
  }

  private async present({ statuses, lines, fresh }: Instalment<View>) {
    const { seat, log } = statuses[0], last = this.lines.value.at(-1)?.n ?? 0;
    const follows = this.statuses.value[0]?.seat === seat && last === log - lines.length;
    const back = lines.findLastIndex(goesBack);
    if (!this.queue.length) this.hurried = false;
    const acted = follows && !fresh && !this.hurried && this.owner.presenter() !== null;
    this.upcoming = statuses;
    const shown = acted && back < 0 ? await this.actOut(lines, (line) => this.add([line])) : 0;
    batch(() => {
      if (!follows) this.lines.value = [];
      this.add(lines.slice(shown));
      this.statuses.value = statuses;
      this.owner.settled(fresh);
      this.settle();
    });
    if (acted && back >= 0) {
      // The board has gone back at once, so what came with that is only told.
      await this.actOut(lines.slice(back).map((line) => goesBack(line) ? line : { ...line, facts: null }));
      this.settle();
    }
    if (!this.queue.length || acted) this.connection.send({ type: "shown", line: log });
  }

  /** How many lines it got through. */
  private async actOut(lines: Line[], begin?: (line: Line) => void): Promise<number> {
    let count = 0;
    for (const line of lines) {
      const presenter = this.owner.presenter();
      if (!presenter || this.hurried) break;
      this.showing.value = true;
      begin?.(line);
      count += 1;
      // A fault in an animation must not stop the game.
      await presenter.show(line).catch(reportError);
    }
    return count;
  }

  private settle() {
    if (!this.queue.length) this.showing.value = false;
    this.owner.presenter()?.settle();
  }

  private add(lines: Line[]) {
    if (lines.length) this.lines.value = [...this.lines.value, ...lines];
  }
}

const goesBack = (line: Line) => line.back_to !== null;
