import { batch, computed, signal } from "@preact/signals";
import type { Json } from "../../../shell/api.ts";
import { type Path, startsWith } from "../../../shell/paths.ts";
import { degrees, polar } from "../../art/geometry.ts";
import { Camera } from "../../board/camera.ts";
import type { Hands, Press } from "../../board/gestures.ts";
import { apart, between, middle } from "../../geometry.ts";
import type { Point } from "../../types.ts";
import type { Drafting } from "../form/drafting.ts";
import { S } from "../form/entries.ts";
import {
  box,
  hundredths,
  offSide,
  onWall,
  type Piece,
  pieceAt,
  piecesOf,
  reshaped,
  rounded,
  sidesOf,
  widthOf,
} from "./pieces.ts";
import { type Tool, type ToolName, TOOLS } from "./tools.ts";

export const UNDERLAY = [S, "underlay"];
const MOUSE_PX = 10, FINGER_PX = 20;
/** In inches. From afar a finger covers several, and would always catch some other corner. */
const FARTHEST_SNAP = 0.7;
const inches = ([x, y]: Point): Point => [x / 100, y / 100];
const isFlat = (points: Point[]) => points.some((each, index) => index && !apart(each, points[index - 1]));
const same = (a: Path, b: Path) => a.length === b.length && startsWith(a, b);

/** What is being dragged: one `corner` of a piece, or all of it. */
interface Hold {
  piece: Piece;
  from: Point;
  corner?: number;
  points: Point[];
}

/** Turns pointing into drawing. It works in inches, as files do. A drag changes the draft only when it is let go. */
export class Pen implements Hands {
  readonly camera: Camera;
  readonly tool = signal<ToolName>("select");
  readonly kinds = signal<Partial<Record<ToolName, string>>>({});
  readonly grid = signal(0.5);
  readonly cursor = signal<Point | null>(null);
  /** The corners so far, of what is being drawn. */
  readonly sketch = signal<Point[]>([]);
  readonly hold = signal<Hold | null>(null);
  readonly sight = signal<[Point, Point] | null>(null);
  readonly refusal = signal("");
  /** What to do next, now that something has been drawn. */
  readonly advice = signal("");
  /** For a screen reader: what the last key did. */
  readonly spoken = signal("");
  readonly chosen = signal<Path | null>(null);
  readonly corner = signal<number | null>(null);
  readonly pieces = computed(() => piecesOf(this.draft.work.data, this.size));
  readonly selected = computed(() =>
    this.pieces.value.find(({ path }) => this.chosen.value && same(path, this.chosen.value))
  );
  private anchor: { at: Point; was?: Point } | null = null;
  private touch = false;

  constructor(readonly draft: Drafting, readonly size: Point) {
    this.camera = new Camera([size[0] * 100, size[1] * 100]);
    this.camera.fit();
  }

  get using(): Tool {
    return TOOLS[this.tool.value];
  }

  get kind(): string {
    const known = Object.keys(this.using.kinds?.(this.draft) ?? {});
    return known.find((each) => each === this.kinds.value[this.tool.value]) ?? known[0];
  }

  pick(tool: ToolName) {
    batch(() => {
      [this.tool.value, this.sketch.value, this.sight.value] = [tool, [], null];
      this.refusal.value = this.advice.value = "";
    });
  }

  select(path: Path | null) {
    batch(() => (this.chosen.value = path, this.corner.value = null));
  }

  hover(at: Point | null) {
    this.cursor.value = at && this.snapped(inches(at));
  }

  tap(where: Point, { touch }: Press) {
    [this.touch, this.refusal.value] = [touch, ""];
    const at = inches(where), point = this.snapped(at), sketch = this.sketch.value, { draws } = this.using;
    if (this.tool.value === "opening") return this.cut(at);
    if (this.tool.value === "picture") return;
    if (!draws) {
      const corner = this.cornerAt(at);
      return corner === undefined
        ? this.select(pieceAt(this.pieces.value, at, this.reach)?.path ?? null)
        : void (this.corner.value = corner);
    }
    const isLastAgain = sketch.length > 1 && apart(point, sketch.at(-1)!) < this.reach / 2;
    const isFirstAgain = draws === "shape" && sketch.length > 2 && apart(at, sketch[0]) < this.reach;
    if (isLastAgain || isFirstAgain) return this.finish();
    if (!sketch.length || apart(point, sketch.at(-1)!)) this.sketch.value = [...sketch, point];
    if (draws === "spot" || (this.tool.value === "sight" && this.sketch.value.length > 1)) this.finish();
  }

  grab(where: Point, { touch }: Press): boolean {
    [this.touch, this.refusal.value] = [touch, ""];
    const at = inches(where),
      { draws } = this.using,
      underlay = this.draft.get([...UNDERLAY, "at"]) as Point | undefined;
    if (this.tool.value === "picture") return !!(this.anchor = underlay ? { at, was: underlay } : null);
    if (draws) return !!(this.anchor = draws === "spot" || this.sketch.value.length ? null : { at: this.snapped(at) });
    const under = pieceAt(this.pieces.value, at, this.reach),
      small = under?.form === "opening" || under?.form === "spots";
    if (small && !touch && this.cornerAt(at) === undefined) this.select(under.path);
    const piece = this.selected.value;
    if (!piece || this.tool.value !== "select") return false;
    const corner = this.cornerAt(at), held = { piece, from: at, points: piece.points };
    const gap = sidesOf(piece).findIndex((side) => apart(between(...side, 0.5), at) <= this.gripReach);
    if (corner !== undefined) {
      this.hold.value = { ...held, corner: piece.form === "circle" && !corner ? undefined : corner };
    } else if (gap >= 0) this.hold.value = { ...held, corner: gap + 1, points: piece.points.toSpliced(gap + 1, 0, at) };
    else if (piece.form !== "strip" && pieceAt([piece], at, this.reach)) this.hold.value = held;
    return !!this.hold.value;
  }

  drag(where: Point) {
    const at = inches(where), hold = this.hold.value, point = this.cursor.value = this.snapped(at, hold?.piece);
    if (this.anchor?.was) {
      const { was, at: from } = this.anchor;
      return this.draft.set(
        [...UNDERLAY, "at"],
        rounded(this.within([was[0] + at[0] - from[0], was[1] + at[1] - from[1]])),
      );
    }
    if (this.anchor) {
      this.sketch.value = this.using.draws === "shape" ? box(this.anchor.at, point) : [this.anchor.at, point];
    }
    if (!hold) return;
    const { piece, corner, from } = hold, [x, y] = piece.points[0];
    if (piece.form === "opening") return void (this.hold.value = { ...hold, points: [this.slid(piece, point)] });
    const to = this.snapped([x + at[0] - from[0], y + at[1] - from[1]], piece);
    this.hold.value = {
      ...hold,
      points: corner === undefined
        ? this.shifted(piece.points, [to[0] - x, to[1] - y])
        : hold.points.with(corner, point),
    };
  }

  drop(at: Point | null) {
    const hold = this.hold.value, sketch = this.sketch.value, drawn = this.anchor && !this.anchor.was;
    [this.hold.value, this.anchor] = [null, null];
    if (this.touch) this.cursor.value = null;
    if (at && hold) this.reshape(hold.piece, hold.points);
    if (drawn && at && !isFlat(sketch)) this.finish();
    else if (drawn) this.sketch.value = [];
  }

  cancel() {
    if (this.sketch.value.length) this.sketch.value = [];
    else if (this.tool.value !== "select") this.pick("select");
    else this.select(null);
  }

  /** The arrow keys move what is selected, or else point. */
  nudge(dx: number, dy: number) {
    const by = inches([dx, dy]);
    if (this.tool.value === "select" && this.selected.value) return this.move(by);
    const [x, y] = this.cursor.value ?? [this.size[0] / 2, this.size[1] / 2];
    const to = rounded(this.within([x + by[0], y + by[1]]));
    this.show(pieceAt(this.pieces.value, to, this.reach)?.label ?? "Open ground", to);
  }

  /** The selected corner, or else the whole piece. */
  move(by: Point) {
    const piece = this.selected.value!, corner = this.corner.value;
    const [x, y] = piece.points[corner ?? 0], to = this.within([x + by[0], y + by[1]]);
    if (piece.form === "opening") this.reshape(piece, [this.slid(piece, to)], "nudge");
    else this.reshape(piece, corner === null ? this.shifted(piece.points, by) : piece.points.with(corner, to), "nudge");
    this.showSelected();
  }

  /** Each corner in turn, and then the whole piece again. */
  nextCorner() {
    const next = (this.corner.value ?? -1) + 1;
    if (this.tool.value !== "select" || !this.selected.value) return;
    this.corner.value = next < this.selected.value.points.length ? next : null;
    this.showSelected();
  }

  enter() {
    if (!this.cursor.value) return this.nudge(0, 0);
    this.tap(hundredths(this.cursor.value), { touch: false, shift: false });
    if (this.sketch.value.length) this.spoken.value = `Corner ${this.sketch.value.length} is placed.`;
    else if (this.selected.value) this.spoken.value = `${this.selected.value.label} is selected.`;
  }

  get canFinish(): boolean {
    return !this.anchor && this.sketch.value.length > 1;
  }

  finish() {
    const sketch = this.sketch.value, { make, draws } = this.using;
    const points = draws === "shape" && sketch.length === 2 ? box(sketch[0], sketch[1]) : sketch;
    if (isFlat(points)) return void (this.refusal.value = "Those two corners are in line. Tap a third.");
    this.sketch.value = [];
    if (!make) return void (this.sight.value = [points[0], points[1]]);
    const [path, entry] = make(points, this.kind, this.draft);
    if (path.at(-1) === "zone") (this.draft.change([[path, entry]]), this.select(path));
    else this.select(this.draft.add(path, entry));
    this.advice.value = entry.style
      ? "Drawn. Give it a way in with Door, or move it with Select."
      : "Drawn. Draw another, or move it with Select.";
  }

  /** The selected corner, if the piece can spare it, and otherwise the whole piece. */
  remove() {
    const piece = this.selected.value, corner = this.corner.value;
    if (!piece || piece.def === "ZoneSpec") return;
    if (corner !== null && this.canLoseCorner) this.reshape(piece, piece.points.toSpliced(corner, 1));
    else (this.draft.set(piece.path, undefined), this.chosen.value = null);
    this.corner.value = null;
  }

  get canLoseCorner(): boolean {
    const piece = this.selected.value;
    return this.corner.value !== null && !!piece && sidesOf(piece).length > (piece.form === "shape" ? 3 : 1);
  }

  turn(by: number) {
    const piece = this.selected.value!, centre = middle(piece.points);
    this.reshape(
      piece,
      this.shifted(piece.points.map((each) => polar(centre, apart(centre, each), degrees(centre, each) + by)), [0, 0]),
    );
  }

  duplicate() {
    const piece = this.selected.value!, list = piece.path.slice(0, -1);
    const copy = { ...reshaped(this.draft.work.data, piece, this.shifted(piece.points, [2, -2]), this.size) as Json };
    for (const key of ["id", "name"]) {
      if (typeof copy[key] === "string") copy[key] = this.draft.fresh(list, key, copy[key]);
    }
    this.select(this.draft.add(list, copy));
  }

  private showSelected() {
    const piece = this.selected.value, corner = this.corner.value;
    if (piece) {
      this.show(corner === null ? piece.label : `${piece.label}, corner ${corner + 1}`, piece.points[corner ?? 0]);
    }
  }

  /** Points at a spot, in sight and in words. */
  private show(what: string, at: Point) {
    this.cursor.value = at;
    this.spoken.value = `${what}: ${at[0]} east, ${at[1]} north.`;
    this.camera.reveal([hundredths(at)], 0);
  }

  private reshape(piece: Piece, points: Point[], of = "") {
    this.draft.change([[piece.path, reshaped(this.draft.work.data, piece, points, this.size)]], of);
  }

  /** Put a door or a window in the nearest wall that can have one. */
  private cut(at: Point) {
    const isFence = ({ path }: Piece) => this.draft.get([...path, "kind"]) === "fence";
    const away = (piece: Piece) => Math.min(...sidesOf(piece).map((side) => offSide(side, at)));
    const [wall] = this.pieces.value.filter((each) =>
      each.def === "BuildingSpec" || each.def === "WallSpec" || isFence(each)
    )
      .sort((a, b) => away(a) - away(b));
    if (!wall || away(wall) > Math.max(1, this.reach)) {
      return void (this.refusal.value =
        "That is not on a building, a full-height wall or a fence. Hedges and low walls just have gaps.");
    }
    const opening = { kind: isFence(wall) ? "gate" : this.kind, at: onWall(sidesOf(wall), this.onGrid(at), 1.5) };
    this.select(this.draft.add([...wall.path, "openings"], opening));
  }

  private slid(opening: Piece, to: Point): Point {
    const wall = this.pieces.value.find(({ path }) => same(path, opening.path.slice(0, -2)));
    return wall ? onWall(sidesOf(wall), to, widthOf(this.draft.get(opening.path))) : to;
  }

  private cornerAt(at: Point): number | undefined {
    const away = this.selected.value?.points.map((each) => apart(each, at)) ?? [], least = Math.min(...away);
    return least <= this.gripReach ? away.indexOf(least) : undefined;
  }

  /** How near counts as on, in inches. */
  private get reach(): number {
    return (this.touch ? FINGER_PX : MOUSE_PX) / this.camera.scale.value / 100;
  }

  /** A small piece's grips reach less far, so that there is always some of it left to drag the whole by. */
  private get gripReach(): number {
    const piece = this.selected.value;
    if (piece?.form !== "shape" && piece?.form !== "line") return this.reach;
    const span = Math.max(...piece.points.map((each) => apart(each, piece.points[0])));
    return Math.min(this.reach, span / 6);
  }

  /** To a corner of something else if one is near, and otherwise to the grid. */
  private snapped(at: Point, but?: Piece): Point {
    const others = this.grid.value ? this.pieces.value.filter((each) => each !== but && sidesOf(each).length) : [];
    const near = others.flatMap(({ points }) => points).find((each) =>
      apart(each, at) < Math.min(this.reach * 0.7, FARTHEST_SNAP)
    );
    return near ?? this.onGrid(at);
  }

  private onGrid(at: Point): Point {
    const step = this.grid.value || 0.05;
    return rounded(this.within(at.map((each) => Math.round(each / step) * step) as Point));
  }

  private within(at: Point): Point {
    return at.map((each, axis) => Math.max(0, Math.min(this.size[axis], each))) as Point;
  }

  /** Moved together, but no farther than the edge of the table. */
  private shifted(points: Point[], by: Point): Point[] {
    const [dx, dy] = by.map((wanted, axis) => {
      const along = points.map((each) => each[axis]);
      return Math.max(-Math.min(...along), Math.min(this.size[axis] - Math.max(...along), wanted));
    });
    return points.map(([x, y]) => [x + dx, y + dy]);
  }
}
