import { batch, signal } from "@preact/signals";
import { type Line, messageOf } from "../api.ts";
import { cutShort, paced, sleep } from "../prefs.ts";
import { until } from "../sender.ts";
import type { Session } from "../session.ts";
import { abandonedAt } from "./outline.ts";
import { type Moment, Past } from "./past.ts";

const LINES_SHOWN = 150, LINES_ADDED = 600;
// Even at the instant speed, each move stays long enough to be seen.
const LEAST_MS = 150, BETWEEN_MS = 350;

type Task = (isLatest: () => boolean) => Promise<void>;

const players = new WeakMap<Session, Player>();

export function playerOf(session: Session): Player {
  const { seat } = session.live.value[0];
  if (players.get(session)?.past.seat !== seat) players.set(session, new Player(session, new Past(session, seat)));
  return players.get(session)!;
}

/** Puts the past on screen. Each order cuts short the one before, and waits for it to let go of the board. */
export class Player {
  readonly moment = signal<Moment | null>(null);
  /** Where the slider is, which may be ahead of the board. */
  readonly line = signal(0);
  /** The move on screen, as far as it has been acted out. */
  readonly told = signal<Line[]>([]);
  readonly playing = signal(false);
  readonly problem = signal<string | null>(null);
  private latest = Promise.resolve();
  private orders = 0;

  constructor(private readonly session: Session, readonly past: Past) {}

  seek(line: number) {
    this.line.value = line;
    this.run(async (isLatest) => {
      if (isLatest()) await this.jump(line);
    });
  }

  /** Act out the moves between two lines. */
  watch(since: number, line: number) {
    this.run(async (isLatest) => {
      await this.jump(this.line.value = since);
      await sleep(paced(2 * BETWEEN_MS));
      while (isLatest() && this.here < line && await this.advance(isLatest));
    });
  }

  forward() {
    this.run(async (isLatest) => void await this.advance(isLatest));
  }

  back() {
    this.run(async () => {
      const previous = this.moment.value?.previous ?? null;
      if (previous === null) return;
      const skipped = this.entering(previous);
      await this.jump(skipped ? skipped.first - 1 : previous);
      this.line.value = this.here;
    });
  }

  /** From the start, if there is nothing left to play. */
  play() {
    this.run(async (isLatest) => {
      if (!this.moment.value || this.here >= this.past.outline.value!.length) await this.jump(this.line.value = 0);
      while (isLatest() && await this.advance(isLatest)) await sleep(Math.max(LEAST_MS, paced(BETWEEN_MS)));
    }, true);
  }

  pause() {
    this.run(() => Promise.resolve());
  }

  leave() {
    this.past.drop();
    this.run(() => {
      batch(() => {
        this.session.replay.value = this.moment.value = null;
        this.told.value = [];
        this.session.presenter?.clear();
      });
      return Promise.resolve();
    });
  }

  private get here(): number {
    return this.moment.value?.status.log ?? 0;
  }

  private run(task: Task, playing = false) {
    const order = ++this.orders, isLatest = () => order === this.orders;
    this.playing.value = playing;
    this.latest = cutShort(this.latest).then(() => task(isLatest)).then(() => null, messageOf).then((problem) => {
      if (!isLatest()) return;
      this.playing.value = false;
      this.problem.value = problem;
      if (problem) this.line.value = this.here;
    });
  }

  /** The abandoned stretch that a step to this line would wander into. */
  private entering(line: number) {
    const outline = this.past.outline.value!, stretch = abandonedAt(outline, line);
    return stretch === abandonedAt(outline, this.here) ? undefined : stretch;
  }

  private async jump(line: number) {
    const { session } = this;
    if (!session.replay.value) {
      // The present stays on screen until whatever was being acted out in it has stopped.
      const status = { ...session.live.value[0], decision: null };
      session.replay.value = { status, lines: session.lines.value, earlier: () => Promise.resolve() };
      await cutShort(until(() => !session.showing.value));
      await this.past.refresh();
    }
    const moment = await this.past.moment(line), lines = await this.past.lines(moment.status.log, LINES_SHOWN);
    batch(() => {
      this.show(moment, lines);
      session.presenter?.clear();
    });
  }

  /** Act out the next move. False if there is none. */
  private async advance(isLatest: () => boolean): Promise<boolean> {
    const { session, past } = this;
    if (!this.moment.value) return false;
    // The game may have gone on since this moment was fetched.
    let next = this.moment.value.next ?? (await past.moment(this.here)).next;
    const skipped = next === null ? undefined : this.entering(next);
    if (skipped) next = (await past.moment(skipped.last)).next;
    if (next === null) return false;
    const moment = await past.moment(next), lines = await past.lines(next, LINES_SHOWN);
    this.line.value = isLatest() ? next : this.line.value;
    // Going back is not something that the pieces do.
    for (const [index, line] of moment.lines[0].back_to === null ? moment.lines.entries() : []) {
      if (!isLatest()) break;
      batch(() => {
        const shown = lines.filter(({ n }) => n <= line.n);
        session.replay.value = { ...session.replay.value!, upcoming: moment.status.view, lines: shown };
        this.told.value = moment.lines.slice(0, index + 1);
      });
      await session.presenter?.show(line).catch(reportError);
    }
    batch(() => {
      this.show(moment, lines);
      session.presenter?.settle();
    });
    return true;
  }

  private show(moment: Moment, lines: Line[]) {
    const earlier = async () => {
      const more = await this.past.lines(moment.status.log, lines.length + LINES_ADDED);
      if (this.moment.value === moment) this.show(moment, more);
    };
    this.session.replay.value = { status: moment.status, lines, earlier };
    this.moment.value = moment;
    this.told.value = moment.lines;
  }
}
