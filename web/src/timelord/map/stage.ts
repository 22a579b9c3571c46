import { computed, signal } from "@preact/signals";
import type { Table } from "../table.ts";
import type { Character, Of, Scene } from "../types.ts";
import { arrange, lineFor, type Plot, type Seat } from "./arrange.ts";
import { Camera } from "./camera.ts";
import type { Carrier } from "./gestures.ts";
import { type Area, areaAt, type Box, cellAt, GRID, type Point } from "./squares.ts";

export type Ways = Map<string, Of<"Way">>;
export type Prop = { name: string; area: string; hidden?: boolean; live?: boolean };

const SIDES = ["party", "bystanders", "rivals", "foes"];

export const holds = (holder: Character, held: Character) => holder.holding === held.id;

/** Each side stands together, but one who is held stands next to the holder. */
function lineUp(characters: Character[]): Character[] {
  const sorted = characters.toSorted((a, b) => SIDES.indexOf(a.side) - SIDES.indexOf(b.side));
  const pairs = sorted.flatMap((holder) => sorted.flatMap((held) => holds(holder, held) ? [holder, held] : []));
  return [...new Set([...pairs, ...sorted])];
}

/** What the board shows and where, and what a touch on it does. */
export class Stage implements Carrier {
  readonly camera: Camera;
  /** The id of the area whose card is open. */
  readonly opened = signal<string | null>(null);
  /** The token in hand, and the point of the grid that it is over. */
  readonly carried = signal<{ id: string; at: Point | null } | null>(null);
  readonly line = computed(() => lineFor(this.camera.unit.value, this.camera.window.value.rem));
  readonly layout = computed(() => {
    const { characters, fight } = this.table.view.value;
    const standing = lineUp(characters.filter((each) => each.here));
    const lying: Prop[] = [
      ...fight?.grenades.map((each) => ({ ...each, live: true })) ?? [],
      ...this.scene.things ?? [],
    ];
    const plots = new Map<string, Plot>(), seats = new Map<string, Seat>(), props: [Prop, Seat][] = [];
    for (const { id, cells } of this.areas) {
      const who = standing.filter((each) => each.area === id), what = lying.filter((each) => each.area === id);
      const plot = arrange(cells, this.square, this.line.value, who.length, what.length);
      plots.set(id, plot);
      who.forEach((each, n) => seats.set(each.id, plot.tokens[n]));
      what.forEach((each, n) => props.push([each, plot.things[n]]));
    }
    return { plots, seats, props };
  });

  constructor(readonly table: Table) {
    this.camera = new Camera(table.view);
  }

  get scene(): Scene {
    return this.table.view.value.scene.scene;
  }

  get areas(): Area[] {
    return this.scene.areas ?? [];
  }

  /** A square's width and height in pixels. */
  get square(): Point {
    return [this.camera.unit.value, this.camera.tall.value];
  }

  /** The whole grid's. */
  get size(): Point {
    return [GRID.w * this.square[0], GRID.h * this.square[1]];
  }

  get aiming() {
    return this.table.plays ? this.table.aiming.value : null;
  }

  /** The one whose ranges are shown. */
  get subject(): Character | undefined {
    const picked = this.table.picked.value;
    const one = this.table.character(this.aiming?.who ?? (picked.length === 1 ? picked[0] : null));
    return one?.here ? one : undefined;
  }

  area(id: string | null): Area | undefined {
    return this.areas.find((each) => each.id === id);
  }

  label(id: string): string {
    return this.table.view.value.scene.labels[id];
  }

  /** As shares of the grid, so that zooming does not set everything gliding. */
  place({ x, y, w }: Pick<Box, "x" | "y"> & Partial<Box>) {
    const [wide, tall] = this.size, share = (length: number, of: number) => `${(length / of * 100).toFixed(3)}%`;
    return { left: share(x, wide), top: share(y, tall), width: w === undefined ? undefined : share(w, wide) };
  }

  mayMove({ mine, conscious }: Character): boolean {
    return this.table.runs || (this.table.plays && mine && conscious && !this.table.view.value.fight);
  }

  tapArea(id: string) {
    const mark = this.aiming?.areas.get(id);
    this.opened.value = mark || this.opened.value === id ? null : id;
    mark?.choose();
  }

  tapToken({ id }: Character) {
    const mark = this.aiming?.characters.get(id);
    this.opened.value = null;
    if (mark) mark.choose();
    else this.table.pick(id);
  }

  async move(who: Character[], area: string) {
    for (const each of who) {
      if (each.area !== area && !await this.table.play({ kind: "place", who: each.id, area })) return;
    }
  }

  lift(target: Element): boolean {
    const character = this.table.character(target.closest<HTMLElement>("[data-who]")?.dataset.who);
    if (!character || !this.mayMove(character)) return false;
    this.carried.value = { id: character.id, at: null };
    this.opened.value = null;
    return true;
  }

  carry(at: Point) {
    if (this.carried.value) this.carried.value = { ...this.carried.value, at };
  }

  async drop(at: Point | null) {
    const carried = this.carried.value, character = this.table.character(carried?.id);
    const area = at && areaAt(this.scene, cellAt(at));
    if (character && area) {
      await this.move([character], area.id);
      await this.table.session.caughtUp();
    }
    if (this.carried.value === carried) this.carried.value = null;
  }
}
