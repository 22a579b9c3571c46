import { computed, signal } from "@preact/signals";
import type { Session } from "../shell/session.ts";
import { middle } from "./geometry.ts";
import type { Goals } from "./marches.ts";
import { commands } from "./reading.ts";
import type { Model, Point, View } from "./types.ts";

/** Several models that are picked to move together. */
export class Group {
  /** While this is on, a tap adds or drops a model and a drag draws a box, as they do with Shift held. */
  readonly picking = signal(false);
  readonly box = signal<[Point, Point] | null>(null);
  private readonly ids = signal<string[]>([]);
  readonly members = computed(() =>
    this.session.status.value.view.models.filter((model) => this.ids.value.includes(model.id) && this.admits(model))
  );

  constructor(private readonly session: Session<View>) {}

  admits({ status, side, aboard, can_drive }: Model): boolean {
    const { view, seat } = this.session.status.value;
    return commands(this.session) && view.turn > 0 && status === "playing" && side === seat &&
      (!aboard || can_drive);
  }

  has(id: string | null): boolean {
    return this.members.value.some((each) => each.id === id);
  }

  add(ids: string[]) {
    this.ids.value = [...this.ids.value, ...ids];
  }

  toggle(id: string) {
    this.ids.value = this.has(id) ? this.ids.value.filter((each) => each !== id) : [...this.ids.value, id];
  }

  disband() {
    if (this.ids.value.length) this.ids.value = [];
    this.picking.value = false;
  }

  /** The models in the box, which is then put away. */
  boxed(): string[] {
    const [from, to] = this.box.value!;
    this.box.value = null;
    const inside = (at: Point) => at.every((along, axis) => (along - from[axis]) * (along - to[axis]) <= 0);
    return this.session.status.value.view.models.filter((each) => inside(each.at) && this.admits(each))
      .map(({ id }) => id);
  }

  get centre(): Point {
    return middle(this.members.value.map(({ at }) => at));
  }

  /** Where each would stand, were the whole formation shifted from one point to another. */
  shifted(from: Point, to: Point): Goals {
    const { size } = this.session.status.value.view.map;
    const shift = ({ at, radius }: Model) =>
      at.map((along, axis) =>
        Math.round(Math.min(size[axis] - radius, Math.max(radius, along + to[axis] - from[axis])))
      ) as Point;
    return Object.fromEntries(this.members.value.map((model) => [model.id, shift(model)]));
  }
}
