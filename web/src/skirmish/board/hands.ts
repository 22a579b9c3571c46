import type { Json } from "../../shell/api.ts";
import type { Control } from "../control.ts";
import { apart } from "../geometry.ts";
import { layout } from "../layout.ts";
import { isOpen, marching, needsConfirming, onGround, onModel, type Preview } from "../previews.ts";
import { choicesOn, hasActions, modelIn } from "../reading.ts";
import type { Point } from "../types.ts";
import type { Hands, Press } from "./gestures.ts";

const MARKER_RADIUS = 50;
const FINGER_PX = 17;
const SAME_SPOT_PX = 24;

/** Turns pointing into previews and orders. A mouse previews by hovering, and a finger by a first tap. */
export class BoardHands implements Hands {
  private cursor: { of: string | null; at: Point } | null = null;
  private wanted: { at: Point; era: number } | null = null;
  private asking = false;
  /** Orders that the server is still measuring. Wherever the pointer goes meanwhile, they stand. */
  private offers = 0;
  /** Where a drag of the selected model or group began. */
  private dragged: Point | null = null;

  constructor(private readonly control: Control) {}

  hover(at: Point | null) {
    const { control } = this;
    control.hovered.value = at && this.pieceAt(at, false);
    if (control.session.pointing.value) control.crosshair.value = at && control.camera.within(at);
    if (this.offers || control.pinned.value || control.session.pointing.value) return;
    if (at) this.point(at);
    else control.clear();
  }

  async tap(at: Point, { touch, shift, alt }: Press) {
    const { control } = this, earlier = control.preview.value, pointing = control.session.pointing.value;
    if (pointing) return pointing.answer(control.camera.within(at));
    if (alt) return control.session.company.ping(control.camera.within(at));
    const again = earlier && apart(at, earlier.at) * control.camera.scale.value < SAME_SPOT_PX;
    if (control.pinned.value && isOpen(earlier) && again && !shift) return control.confirm();
    const piece = this.pieceAt(at, touch), gathering = shift || control.group.picking.value;
    if (piece && gathering) return control.gather([this.driverOf(piece) ?? piece], true);
    if (piece && control.selected.value && !control.about.value) await control.aboutSoon;
    if (piece && !this.isAimedAt(piece)) {
      // A vehicle stands for its driver, until the driver is selected.
      const meant = [this.driverOf(piece), piece].find((id) => id && id !== control.selected.value);
      return control.select(piece === control.selected.value ? null : meant!);
    }
    if (!this.takesPoints()) return gathering || control.select(null);
    await this.offer(at, touch);
  }

  /** Enter goes ahead, as a click would. With nothing pointed at, it plays the hint that is showing. */
  enter() {
    const { control } = this, pointing = control.session.pointing.value;
    const hint = control.advice.hint.value;
    if (!pointing && hint && !control.preview.value) control.play(hint.move);
    else if (!pointing) control.confirm();
    else if (control.crosshair.value) pointing.answer(control.crosshair.value);
    else this.nudge(0, 0);
  }

  cancel() {
    if (this.control.session.pointing.value) return this.control.session.pointing.value.answer(null);
    this.dragged = this.control.group.box.value = null;
    this.control.cancel();
  }

  /** The arrow keys point, as a mouse would. */
  nudge(dx: number, dy: number) {
    const { control } = this, { group, camera } = control;
    if (control.session.pointing.value) {
      const [x, y] = control.crosshair.value ?? camera.centre.value;
      control.crosshair.value = camera.within([Math.round(x + dx), Math.round(y + dy)]);
      return void camera.reveal([control.crosshair.value], 0);
    }
    const of = control.selected.value ?? group.members.value.map(({ id }) => id).join();
    const start = control.model.value?.at ?? (of ? group.centre : control.view.value.setup?.suggested);
    const [x, y] = this.cursor?.of === of ? this.cursor.at : start ?? camera.centre.value;
    this.cursor = { of, at: [Math.round(x + dx), Math.round(y + dy)] };
    control.pinned.value = false;
    camera.reveal([this.cursor.at], 0);
    this.hover(this.cursor.at);
  }

  /** Point at the next target, as if the arrow keys had led there. The guide's comes first. */
  async pointAtNextTarget() {
    const { control } = this;
    await control.aboutSoon;
    const beckoned = control.guide.order.value?.at;
    const at = beckoned && !control.preview.value ? beckoned : control.nextTarget()?.at;
    if (!at) return;
    this.cursor = { of: control.selected.value, at };
    this.nudge(0, 0);
  }

  grab(at: Point, { touch, shift, alt }: Press): boolean {
    const { control } = this, { group } = control, piece = this.pieceAt(at, touch);
    if (control.session.pointing.value || alt || !control.commanding.value) return false;
    if (control.view.value.setup) return !!piece && this.lift(piece, at);
    const model = modelIn(control.view.value, piece && (this.driverOf(piece) ?? piece));
    if (model && group.has(model.id) && !shift) {
      this.dragged = model.at;
    } else if (shift || group.picking.value) {
      group.box.value = [at, at];
    } else {
      // A finger that lands on a model may only have meant to pan, unless that model is selected.
      const meant = model && hasActions(model) && (!touch || model.id === control.selected.value);
      if (!meant || !control.live.value) return false;
      control.select(model.id, true);
      this.dragged = model.at;
    }
    control.clear();
    return true;
  }

  drag(at: Point) {
    const { held, group: { box } } = this.control;
    if (held.value) held.value = { ...held.value, at };
    else if (box.value) box.value = [box.value[0], at];
    else if (this.dragged) this.point(at);
  }

  async drop(at: Point | null, { touch }: Press) {
    const { control } = this, id = control.held.value?.id;
    if (control.group.box.value) {
      const boxed = control.group.boxed();
      if (at) control.gather(boxed);
    } else if (this.dragged) {
      if (at && apart(at, this.dragged) > MARKER_RADIUS) await this.offer(at, touch);
      else control.clear();
      this.dragged = null;
    } else if (!id || !at || !await control.session.play(this.putting(id, at))) {
      // Otherwise the piece stays where it was let go until the next view, so that it does not jump back and forth.
      control.held.value = null;
    }
  }

  private lift(id: string, at: Point): boolean {
    const { control } = this;
    if (!control.live.value) return false;
    if (!control.isMovable(id)) {
      control.session.problem.value = "Only a piece with a white ring can be moved now.";
      return false;
    }
    control.held.value = { id, at };
    control.clear();
    return true;
  }

  /** Go ahead at a point, or pin what would happen there until it is confirmed. */
  private async offer(at: Point, touch: boolean) {
    const { control } = this;
    control.clear();
    this.offers++;
    const preview = await this.look(at, touch);
    this.offers--;
    if (!preview) return;
    const careful = needsConfirming(preview, control.mode.value, control.about.value, control.model.value) ||
      (preview.kind === "march" ? !this.dragged : preview.kind === "attack" && !!this.dragged);
    this.cursor = null;
    if (isOpen(preview) && !touch && !careful) control.confirm();
    else control.pinned.value = touch || isOpen(preview) || "target" in preview;
  }

  private takesPoints(): boolean {
    const { selected, model, view, live, group, mode } = this.control, id = selected.value;
    const isActive = model.value?.can_act || model.value?.can_fight || mode.value.kind === "send";
    return live.value && (view.value.setup?.stage === "placing" || isActive || group.members.value.length > 0 ||
      (!!id && this.control.isMovable(id)));
  }

  private driverOf(vehicle: string): string | undefined {
    return this.control.view.value.models.find(({ aboard, can_drive }) => aboard === vehicle && can_drive)?.id;
  }

  /** Whether pointing at a piece aims the selected model at it, and does not select it. */
  private isAimedAt(id: string): boolean {
    const { model: { value: model }, mode, about, view, live } = this.control, other = modelIn(view.value, id);
    if (!live.value || !model || !other || other === model) return false;
    if (["face", "throw", "deed", "send"].includes(mode.value.kind)) return true;
    const { attacks, deeds, open } = choicesOn(about.value, id);
    return open > 0 || (other.side !== model.side && attacks.length + deeds.length > 0);
  }

  private pieceAt(at: Point, touch: boolean): string | null {
    const { view: { value: view }, camera } = this.control, size = camera.magnify.value;
    const pieces = [
      ...layout(view, size).filter(({ model }) => model.status !== "down")
        .map(({ model, at, radius }) => ({ id: model.id, at, radius, under: model.vehicle })),
      ...(view.setup?.stage === "adjusting" ? view.markers : [])
        .map(({ id, at }) => ({ id, at, radius: MARKER_RADIUS * size, under: false })),
    ];
    const near = pieces.filter((each) =>
      apart(at, each.at) <= Math.max(each.radius, (touch ? FINGER_PX : 0) / camera.scale.value)
    );
    return near.sort((a, b) => Number(a.under) - Number(b.under) || apart(at, a.at) - apart(at, b.at))[0]?.id ?? null;
  }

  /** Ask about the newest point only, one request at a time. */
  private async point(at: Point) {
    this.wanted = { at, era: this.control.era };
    if (this.asking) return;
    this.asking = true;
    while (this.wanted?.era === this.control.era) {
      const next = this.wanted.at;
      this.wanted = null;
      await this.look(next, false);
    }
    this.asking = false;
  }

  /** Work out and show the preview, unless things changed while the server was answering. */
  private async look(at: Point, touch: boolean): Promise<Preview | null> {
    const { control } = this, era = control.era;
    const preview = this.takesPoints() ? await this.previewAt(at, touch).catch(() => null) : null;
    return era === control.era ? control.preview.value = preview : null;
  }

  private async previewAt(at: Point, touch: boolean): Promise<Preview | null> {
    const { control, dragged } = this, { session, group } = control;
    const view = control.view.value, model = control.model.value, mode = control.mode.value;
    if (group.members.value.length) {
      if (!dragged && this.pieceAt(at, touch)) return null;
      return marching(session, at, group.shifted(dragged ?? group.centre, at));
    }
    await control.aboutSoon;
    const piece = this.pieceAt(at, touch), aimed = !!piece && this.isAimedAt(piece);
    if (piece && !aimed && !dragged) return null;
    if (view.setup?.stage === "placing") return { kind: "spot", at, move: { kind: "place", to: at } };
    if (view.setup) return { kind: "spot", at, move: this.putting(control.selected.value!, at) };
    // A vehicle that is steered at a model means to drive there.
    const atModels = ["move", "crawl", "throw"].includes(mode.kind) && !(dragged && model?.can_drive);
    const onIt = aimed && atModels && onModel(control.about.value, mode, modelIn(view, piece)!);
    return onIt ||
      (model?.can_act || mode.kind === "send" ? onGround(session, model!, control.about.value, mode, at) : null);
  }

  private putting(id: string, to: Point): Json {
    return this.control.view.value.setup?.stage === "deploying"
      ? { kind: "deploy", model: id, to }
      : { kind: "place", marker: id, to };
  }
}
