import { signal } from "@preact/signals";
import type { Line, Schemas } from "../api.ts";
import type { Session } from "../session.ts";
import type { Outline, Review } from "./outline.ts";

export type Moment = Schemas["Moment"];

/** What the server tells of a game's past, to the seat whose log is on screen. */
export class Past {
  readonly outline = signal<Outline | null>(null);
  /** Null until the game is over. */
  readonly review = signal<Review | null>(null);
  private readonly known = new Map<number, Line>();
  private asking = new AbortController();

  constructor(private readonly session: Session, readonly seat: string) {}

  /** Bring the outline and the review up to the present. */
  async refresh() {
    const { log, result } = this.session.live.peek()[0];
    if (!result) this.review.value = null;
    if ((this.outline.peek()?.length ?? -1) < log) {
      const outline = await this.ask<Outline>("/timeline");
      if (outline.length >= (this.outline.peek()?.length ?? 0)) this.outline.value = outline;
    }
    if (result && this.review.peek()?.standings.at(-1)?.line !== log) this.review.value = await this.ask("/review");
  }

  async moment(line: number): Promise<Moment> {
    const moment = await this.ask<Moment>(`/timeline/${line}`);
    for (const each of moment.lines) this.known.set(each.n, each);
    return moment;
  }

  /** Up to `most` lines, ending at `last`. */
  async lines(last: number, most: number): Promise<Line[]> {
    const wanted = Array.from({ length: Math.min(most, last) }, (_, index) => last - index).reverse();
    const missing = wanted.filter((n) => !this.known.has(n));
    if (missing.length) {
      const path = `/events?after=${missing[0] - 1}&most=${missing.at(-1)! - missing[0] + 1}`;
      for (const each of await this.ask<Line[]>(path)) this.known.set(each.n, each);
    }
    return wanted.map((n) => this.known.get(n)!);
  }

  /** Give up on every answer that is still to come. */
  drop() {
    this.asking.abort();
    this.asking = new AbortController();
  }

  private ask<T>(path: string): Promise<T> {
    return this.session.ask(this.seat, path, { signal: this.asking.signal });
  }
}
