import { batch, computed, signal } from "@preact/signals";
import { tween } from "../../shell/prefs.ts";
import { apart, between } from "../geometry.ts";
import type { Point } from "../types.ts";

const CLOSEST = 1.4;
const COMFORTABLE = 0.14;
const SMALLEST_TOKEN_PX = 30;
const MOST_MAGNIFIED = 1.6;
const MARGIN = 400;
const A_MOVE = 600;

const clamp = (value: number, most: number) => Math.min(most, Math.max(0, value));

/** Which part of the table is in the window. `scale` is pixels to a hundredth of an inch. */
export class Camera {
  readonly centre = signal<Point>([0, 0]);
  readonly scale = signal(0.1);
  readonly window = signal<Point>([0, 0]);
  /** From afar, tokens are drawn larger than their bases so that they can be told apart. */
  readonly magnify = computed(() =>
    Math.min(MOST_MAGNIFIED, Math.max(1, SMALLEST_TOKEN_PX / (100 * this.scale.value)))
  );
  /** The corners that the window keeps to as it changes size, until the view is moved. */
  private framed: [Point, Point] | null = null;

  /** Whether the player has chosen the view, which is then left alone between phases. */
  steered = false;

  constructor(readonly table: Point) {}

  resize(width: number, height: number) {
    this.window.value = [width, height];
    if (this.framed) this.hold(this.framed);
  }

  fit() {
    this.steered = true;
    this.hold([[0, 0], this.table]);
  }

  /** Show these points, with room round them. */
  frame(points: Point[]) {
    const bound = (pick: typeof Math.min, margin: number) =>
      [0, 1].map((axis) => clamp(pick(...points.map((point) => point[axis])) + margin, this.table[axis])) as Point;
    if (points.length) this.hold([bound(Math.min, -MARGIN), bound(Math.max, MARGIN)]);
    else this.hold([[0, 0], this.table]);
  }

  /** The point of the table under a pixel of the window. */
  under([x, y]: Point): Point {
    const [cx, cy] = this.centre.value, [width, height] = this.window.value, scale = this.scale.value;
    return [Math.round(cx + (x - width / 2) / scale), Math.round(cy - (y - height / 2) / scale)];
  }

  /** The pixel of the window over a point of the table. */
  over([x, y]: Point): Point {
    const [cx, cy] = this.centre.value, [width, height] = this.window.value, scale = this.scale.value;
    return [width / 2 + (x - cx) * scale, height / 2 - (y - cy) * scale];
  }

  /** The nearest point that is on the table. */
  within([x, y]: Point): Point {
    return [clamp(x, this.table[0]), clamp(y, this.table[1])];
  }

  centreOn(at: Point, ms: number) {
    this.steered = true;
    return this.glide(at, this.scale.value, ms);
  }

  pan(dx: number, dy: number) {
    this.steered = true;
    const [x, y] = this.centre.value, scale = this.scale.value;
    this.look([x - dx / scale, y + dy / scale], scale);
  }

  zoom(factor: number, pixel?: Point) {
    this.steered = true;
    const scale = Math.min(CLOSEST, Math.max(this.scaleFor(this.table) * 0.8, this.scale.value * factor));
    const fixed = pixel ? this.under(pixel) : this.centre.value;
    this.look(between(fixed, this.centre.value, this.scale.value / scale), scale);
  }

  /** Glide just far enough to bring the points into the window, the first above all. */
  async reveal(points: Point[], ms: number) {
    const scale = this.scale.value;
    const to = this.centre.value.map((centre, axis) => {
      const half = this.window.value[axis] / 2 / scale - 20 / scale;
      const seen = points.map((point) => clamp(point[axis], this.table[axis])).reverse();
      return seen.reduce((moved, along) => Math.min(along + half, Math.max(along - half, moved)), centre);
    }) as Point;
    if (apart(to, this.centre.value) * scale > 16) await this.glide(to, scale, ms);
  }

  /** In a small window, close in until a token can be tapped. */
  async closeIn(at: Point, ms: number) {
    if (this.scale.value < COMFORTABLE * 0.75) await this.glide(at, COMFORTABLE, ms);
    else await this.reveal([at, [at[0] - A_MOVE, at[1] - A_MOVE], [at[0] + A_MOVE, at[1] + A_MOVE]], ms);
  }

  private glide(to: Point, scale: number, ms: number) {
    const from = this.centre.value, was = this.scale.value;
    return tween(ms, (share) => this.look(between(from, to, share), was + (scale - was) * share));
  }

  private hold([low, high]: [Point, Point]) {
    this.look(between(low, high, 0.5), Math.min(CLOSEST, this.scaleFor([high[0] - low[0], high[1] - low[1]])));
    this.framed = [low, high];
  }

  private scaleFor([across, up]: Point): number {
    const [width, height] = this.window.value;
    return Math.max(0.01, Math.min((width - 16) / across, (height - 16) / up));
  }

  private look([x, y]: Point, scale: number) {
    this.framed = null;
    // The table's edge may come a quarter of the way into the window, and no farther.
    const kept = (along: number, axis: number) => {
      const margin = Math.min(this.table[axis] / 2, this.window.value[axis] / 4 / scale);
      return margin + clamp(along - margin, this.table[axis] - 2 * margin);
    };
    batch(() => {
      this.centre.value = [kept(x, 0), kept(y, 1)];
      this.scale.value = scale;
    });
  }
}
