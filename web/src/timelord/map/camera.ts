import { computed, signal } from "@preact/signals";
import type { View } from "../types.ts";
import { bounds, type Box, clamp, middle, type Point, runs } from "./squares.ts";

/** `unit` is the pixels across one square, and `centre` is in squares. */
interface Look {
  unit: number;
  centre: Point;
}

/** In rems: the least that a square and a token are read at with ease, and the most that a square needs. */
const EASY_SQUARE = 4, EASY_TOKEN = 1.7, LARGEST_SQUARE = 15;
/** A square may be this small if everyone is then in view. */
const SMALL_SQUARE = 3.2;
const MOST_SQUAT = 0.75;

/** Which part of the scene is in the window. It follows the characters until someone steers it. */
export class Camera {
  readonly window = signal({ w: 0, h: 0, rem: 16 });
  private readonly chosen = signal<Look & { scene: string } | null>(null);
  readonly steered = computed(() => this.chosen.value?.scene === this.view.value.scene.id);
  private readonly whole = computed(() => bounds(this.areas.flatMap((area) => area.cells)));
  /** A square's height over its width. In a wide window they are stretched a little, to make room for names. */
  readonly squat = computed(() => {
    const { w, h } = this.window.value, whole = this.whole.value;
    return clamp(h / whole.h / (w / whole.w) || 1, MOST_SQUAT, 1);
  });
  private readonly look = computed(() => this.kept(this.steered.value ? this.chosen.value! : this.following()));
  readonly unit = computed(() => this.look.value.unit);
  /** The height of a square. Open ground is drawn in lanes as tall as the window allows. */
  readonly tall = computed(() => {
    const { h, rem } = this.window.value;
    return this.view.value.scene.mapped
      ? this.unit.value * this.squat.value
      : Math.min(h * 0.82, Math.max(rem * 20, h * 0.5));
  });
  /** The pixel of the window where the grid begins. */
  readonly corner = computed((): Point => {
    const { w, h } = this.window.value, { unit, centre: [x, y] } = this.look.value, tall = this.tall.value;
    return [w / 2 - x * unit, this.view.value.scene.mapped ? h / 2 - y * tall : (h - tall) * 0.8];
  });
  readonly showsAll = computed(() => this.unit.value <= this.unitFor(this.whole.value) + 0.01);

  constructor(private readonly view: { value: View }) {}

  /** The point of the grid under a pixel of the window. */
  under([x, y]: Point): Point {
    const [left, top] = this.corner.value;
    return [(x - left) / this.unit.value, (y - top) / this.tall.value];
  }

  pan(dx: number, dy: number) {
    const { unit, centre: [x, y] } = this.look.value;
    this.steer({ unit, centre: [x - dx / unit, y - dy / this.tall.value] });
  }

  zoom(factor: number, pixel?: Point) {
    const was = this.look.value, { unit } = this.kept({ ...was, unit: was.unit * factor });
    const fixed = pixel ? this.under(pixel) : was.centre;
    const centre = fixed.map((at, axis) => at + (was.centre[axis] - at) * was.unit / unit) as Point;
    this.steer({ unit, centre });
  }

  /** Bring a point of the grid into the window, if it is outside. */
  reveal(at: Point) {
    const { w, h } = this.window.value, [left, top] = this.under([0, 0]), [right, bottom] = this.under([w, h]);
    if (at[0] < left || at[0] > right || at[1] < top || at[1] > bottom) {
      this.steer({ unit: this.unit.value, centre: at });
    }
  }

  showAll() {
    this.steer({ unit: 0, centre: middle(this.whole.value) });
  }

  follow() {
    this.chosen.value = null;
  }

  private get areas() {
    return this.view.value.scene.scene.areas ?? [];
  }

  private steer(look: Look) {
    this.chosen.value = { ...this.kept(look), scene: this.view.value.scene.id };
  }

  private unitFor(box: Box): number {
    const { w, h, rem } = this.window.value;
    const down = this.view.value.scene.mapped ? (h - rem) / box.h / this.squat.value : Infinity;
    return clamp(Math.min((w - rem) / box.w, down), 1, rem * LARGEST_SQUARE);
  }

  private kept({ unit: wanted, centre: [x, y] }: Look): Look {
    const { w, h, rem } = this.window.value, whole = this.whole.value;
    const unit = clamp(wanted, this.unitFor(whole), rem * LARGEST_SQUARE);
    const within = (at: number, start: number, length: number, seen: number) => {
      const half = Math.min(length, seen) / 2;
      return clamp(at, start + half, start + length - half);
    };
    const across = (w - rem) / unit, down = (h - rem) / unit / this.squat.value;
    return { unit, centre: [within(x, whole.x, whole.w, across), within(y, whole.y, whole.h, down)] };
  }

  /** All of it if that is legible, or else the occupied part, or at least this seat's own character. */
  private following(): Look {
    const { characters, scene: { mapped }, referee } = this.view.value, { rem } = this.window.value;
    const count = (id: string) => characters.filter((each) => each.area === id).length;
    const occupied = this.areas.filter((area) => count(area.id)), whole = this.whole.value;
    const crush = Math.max(0, ...occupied.map((area) => count(area.id) / area.cells.length));
    const elbowRoom = mapped ? Math.ceil(Math.sqrt(crush / this.squat.value)) * EASY_TOKEN : 0;
    const least = rem * Math.max(EASY_SQUARE, elbowRoom), bearable = rem * Math.max(SMALL_SQUARE, elbowRoom * 0.95);
    if (!occupied.length || (mapped && this.unitFor(whole) >= bearable)) {
      return { unit: 0, centre: middle(whole) };
    }
    const cells = occupied.flatMap((area) => area.cells), part = bounds(cells, mapped ? 0.3 : 1);
    const tight = this.unitFor(bounds(cells));
    if (tight < least && tight >= bearable) return { unit: tight, centre: middle(part) };
    const unit = clamp(this.unitFor(part), least, Math.max(least, rem * (mapped ? EASY_SQUARE : 10)));
    const own = characters.find((each) => each.here && (referee ? each.side === "party" : each.mine));
    const home = occupied.find((area) => area.id === own?.area) ?? occupied[0];
    const { w, h } = this.window.value, at = middle(runs(home.cells)[0]);
    const near = (axis: number, pixels: number) => {
      const slack = Math.max(0, pixels / unit / 2 - (mapped ? 1.3 : 0.6));
      return clamp(middle(part)[axis], at[axis] - slack, at[axis] + slack);
    };
    return {
      unit,
      centre: tight >= unit ? middle(part) : [near(0, w), near(1, h / this.squat.value)],
    };
  }
}
