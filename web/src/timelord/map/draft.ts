import { computed, signal } from "@preact/signals";
import type { Scene } from "../types.ts";
import { BLANK, changeArea, erase, hasWall, join, paint, setWall, tidy, type Whole } from "./edits.ts";
import { areaAt, type Cell, type Terrain } from "./squares.ts";

export type Tool = "area" | "squares" | "wall" | "erase" | "hide" | "select";

/** A scene that is being sketched, and the tool in hand. */
export class Draft {
  readonly scene = signal(BLANK);
  readonly past = signal<Whole[]>([]);
  readonly tool = signal<Tool>("area");
  readonly terrain = signal<Terrain>("easy");
  readonly selectedId = signal<string | null>(null);
  readonly selected = computed(() => this.scene.value.areas.find(({ id }) => id === this.selectedId.value));
  /** What the last change was part of. A stroke, or typing in one field, is undone as one. */
  private doing: unknown = null;
  /** The area that a stroke is growing, and whether it is putting walls or hiding on, or taking them off. */
  private stroke: { grows?: string; on?: boolean } = {};

  constructor(readonly saved: Scene | undefined) {
    this.scene.value = { ...BLANK, ...saved };
    if (saved?.areas?.length) this.tool.value = "select";
  }

  get changed(): boolean {
    return this.past.value.length > 0;
  }

  change(change: Partial<Whole>, doing: unknown = {}) {
    if (change === this.scene.value) return;
    if (doing !== this.doing) this.past.value = [...this.past.value, this.scene.value];
    this.doing = doing;
    this.scene.value = { ...this.scene.value, ...change };
  }

  undo() {
    this.scene.value = this.past.value.at(-1) ?? this.scene.value;
    this.past.value = this.past.value.slice(0, -1);
    this.doing = null;
    this.stroke = {};
  }

  /** Use the tool on a square, as part of the present stroke. */
  touch(cell: Cell) {
    const { stroke } = this, scene = this.scene.value, tool = this.tool.value, area = areaAt(scene, cell);
    if (tool === "erase") this.change(erase(scene, cell), stroke);
    if (tool === "squares") this.change(paint(scene, cell, this.terrain.value), stroke);
    if (tool === "hide" && area && (stroke.on ??= !area.hidden) !== area.hidden) {
      this.change(changeArea(scene, area.id, { hidden: stroke.on }), stroke);
    }
    if (tool === "area") {
      if (stroke.grows) this.change(join(scene, cell, stroke.grows), stroke);
      else if (!area) this.change(paint(scene, cell, this.terrain.value), stroke);
      stroke.grows ??= areaAt(this.scene.value, cell)!.id;
    }
    this.selectedId.value = areaAt(this.scene.value, cell)?.id ?? null;
  }

  /** Build or knock down the wall between two squares' areas. */
  wall(one: Cell, other: Cell) {
    const scene = this.scene.value, a = areaAt(scene, one)?.id, b = areaAt(scene, other)?.id;
    if (a && b && a !== b) this.change(setWall(scene, a, b, this.stroke.on ??= !hasWall(scene, a, b)), this.stroke);
  }

  endStroke() {
    if (this.doing === this.stroke) this.scene.value = tidy(this.scene.value);
    this.stroke = {};
  }
}
