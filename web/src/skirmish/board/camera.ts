import { batch, computed, signal } from "@preact/signals";
import { tween } from "../../shell/prefs.ts";
import { between } from "../geometry.ts";
import type { Point } from "../types.ts";

const CLOSEST = 1.4;
const SMALLEST_TOKEN_PX = 30;
const MOST_MAGNIFIED = 1.6;

/** Which part of the table is in the window. `scale` is pixels to a hundredth of an inch. */
export class Camera {
  readonly centre = signal<Point>([0, 0]);
  readonly scale = signal(0.1);
  readonly window = signal<Point>([0, 0]);
  /** From afar, tokens are drawn larger than their bases so that they can be told apart. */
  readonly magnify = computed(() =>
    Math.min(MOST_MAGNIFIED, Math.max(1, SMALLEST_TOKEN_PX / (100 * this.scale.value)))
  );
  private fitted = true;

  constructor(readonly table: Point) {}

  resize(width: number, height: number) {
    this.window.value = [width, height];
    if (this.fitted) this.fit();
  }

  fit() {
    this.look([this.table[0] / 2, this.table[1] / 2], this.whole());
    this.fitted = true;
  }

  /** The point of the table under a pixel of the window. */
  under([x, y]: Point): Point {
    const [cx, cy] = this.centre.value, [width, height] = this.window.value, scale = this.scale.value;
    return [Math.round(cx + (x - width / 2) / scale), Math.round(cy - (y - height / 2) / scale)];
  }

  pan(dx: number, dy: number) {
    const [x, y] = this.centre.value, scale = this.scale.value;
    this.look([x - dx / scale, y + dy / scale], scale);
  }

  zoom(factor: number, pixel?: Point) {
    const scale = Math.min(CLOSEST, Math.max(this.whole() * 0.8, this.scale.value * factor));
    const fixed = pixel ? this.under(pixel) : this.centre.value;
    this.look(between(fixed, this.centre.value, this.scale.value / scale), scale);
  }

  /** Glide to the points, if any of them is out of the window. */
  async reveal(points: Point[], ms: number) {
    const [cx, cy] = this.centre.value, [width, height] = this.window.value, scale = this.scale.value;
    const seen = ([x, y]: Point) =>
      Math.abs(x - cx) * scale < width / 2 - 16 && Math.abs(y - cy) * scale < height / 2 - 16;
    if (!this.fitted && !points.every(seen)) await this.glide(between(points[0], points.at(-1)!, 0.5), scale, ms);
  }

  /** In a small window, close in until a token can be tapped. */
  async closeIn(at: Point, ms: number) {
    const comfortable = 0.15;
    if (this.scale.value < comfortable * 0.75) await this.glide(at, comfortable, ms);
    else await this.reveal([at], ms);
  }

  private glide(to: Point, scale: number, ms: number) {
    const from = this.centre.value, was = this.scale.value;
    return tween(ms, (share) => this.look(between(from, to, share), was + (scale - was) * share));
  }

  private whole(): number {
    const [width, height] = this.window.value;
    return Math.max(0.01, Math.min((width - 16) / this.table[0], (height - 16) / this.table[1]));
  }

  private look([x, y]: Point, scale: number) {
    const clamp = (value: number, most: number) => Math.min(most, Math.max(0, value));
    this.fitted = false;
    batch(() => {
      this.centre.value = [clamp(x, this.table[0]), clamp(y, this.table[1])];
      this.scale.value = scale;
    });
  }
}
