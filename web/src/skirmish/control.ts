import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { type Json, messageOf } from "../shell/api.ts";
import { paced } from "../shell/prefs.ts";
import type { Session } from "../shell/session.ts";
import type { Camera } from "./board/camera.ts";
import type { Hands } from "./board/gestures.ts";
import { apart, bearing } from "./geometry.ts";
import { bestShot } from "./reading.ts";
import type { About, Attack, Model, Point, Route, View } from "./types.ts";

/** What pointing at the ground means for the selected model. */
export type Mode = { kind: "move" | "crawl" | "face" } | { kind: "throw"; weapon: string };

/** What would happen if the player went ahead. `at` is where they are pointing. */
export type Preview =
  & { at: Point; move: Json | null }
  & (
    | { kind: "route"; route: Route }
    | { kind: "attack"; attack: Attack; target: Model | null }
    | { kind: "face"; facing: number }
    | { kind: "spot" }
  );

const MOVING: Mode = { kind: "move" };
const MARKER_RADIUS = 50;

/** Turns pointing into previews and moves. The server says what is legal; a mouse previews by hovering, a finger by a first tap. */
export class Control implements Hands {
  readonly selected = signal<string | null>(null);
  readonly hovered = signal<string | null>(null);
  readonly about = signal<About | null>(null);
  readonly mode = signal(MOVING);
  readonly preview = signal<Preview | null>(null);
  readonly pinned = signal(false);
  readonly held = signal<{ id: string; at: Point } | null>(null);
  readonly askLuck = signal(false);

  readonly view = computed(() => this.session.status.value.view);
  readonly model = computed(() => this.view.value.models.find(({ id }) => id === this.selected.value) ?? null);
  /** Whether the board takes orders now. */
  readonly live = computed(() => {
    const { decision } = this.session.status.value;
    return !!decision && !decision.question && !this.session.busy.value;
  });

  private cursor: Point | null = null;
  private wanted: Point | null = null;
  private asking = false;
  private era = 0;
  private acted = false;
  private aboutSoon: Promise<unknown> = Promise.resolve();

  constructor(readonly session: Session<View>, readonly camera: Camera) {}

  /** Keep the selected model's card in step with the game, until the returned function is called. */
  follow(): () => void {
    return effect(() => {
      const view = this.view.value, model = this.model.value, prone = this.mode.value.kind === "crawl";
      untracked(() => this.refresh(view, model, prone));
    });
  }

  select(id: string | null) {
    if (id === this.selected.value) return;
    batch(() => {
      this.selected.value = id;
      this.about.value =
        this.cursor =
        this.hovered.value =
        this.session.problem.value =
          null;
      this.mode.value = MOVING;
      this.acted = false;
      this.clear();
    });
    if (this.model.value?.status === "playing") this.bringIntoView(this.model.value);
  }

  selectNext() {
    const able = this.view.value.models.filter((model) => model.can_act || this.isMovable(model.id));
    this.select(able[(able.findIndex(({ id }) => id === this.selected.value) + 1) % able.length]?.id ?? null);
  }

  setMode(mode: Mode) {
    this.mode.value = JSON.stringify(mode) === JSON.stringify(this.mode.value) ? MOVING : mode;
    this.clear();
  }

  async play(move: Json): Promise<void> {
    const ask = this.askLuck.value ? ["reroll"] : [];
    this.clear();
    this.acted = true;
    if (!await this.session.play(move, ask)) return;
    this.askLuck.value = false;
    if (this.mode.value.kind !== "crawl") this.mode.value = MOVING;
  }

  /** Show an attack that is pointed at in the panel. */
  show(attack: Attack | null, target: Model) {
    if (!this.pinned.value) {
      this.preview.value = attack && { kind: "attack", at: target.at, move: attack.move, attack, target };
    }
  }

  hover(at: Point | null) {
    this.hovered.value = at && this.pieceAt(at, false);
    if (this.pinned.value) return;
    if (at) this.point(at);
    else this.clear();
  }

  async tap(at: Point, touch: boolean) {
    const earlier = this.preview.value;
    if (this.pinned.value && earlier?.move && apart(at, earlier.at) * this.camera.scale.value < 24) {
      return this.confirm();
    }
    const piece = this.pieceAt(at, touch);
    if (piece && !this.isAimedAt(piece)) return this.select(piece === this.selected.value ? null : piece);
    if (!this.takesPoints()) return this.select(null);
    this.clear();
    const preview = await this.look(at, touch);
    if (!preview) return;
    // A charge is never made by one click, which may have been meant as a shot.
    if (preview.move && !touch && !(preview.kind === "attack" && preview.attack.melee)) return this.play(preview.move);
    this.pinned.value = touch || !!preview.move;
  }

  confirm() {
    const move = this.preview.value?.move;
    if (move) this.play(move);
  }

  cancel() {
    if (this.pinned.value) this.clear();
    else if (this.mode.value !== MOVING) this.setMode(MOVING);
    else this.select(null);
  }

  /** The arrow keys point, as a mouse would. */
  nudge(dx: number, dy: number) {
    const [x, y] = this.cursor ?? this.model.value?.at ?? this.view.value.setup?.suggested ?? this.camera.centre.value;
    this.cursor = [Math.round(x + dx), Math.round(y + dy)];
    this.pinned.value = false;
    this.camera.reveal([this.cursor], 0);
    this.hover(this.cursor);
  }

  grab(at: Point, touch: boolean): boolean {
    const id = this.pieceAt(at, touch);
    if (!id || !this.live.value) return false;
    if (!this.isMovable(id)) {
      if (this.view.value.setup) this.session.problem.value = "Only a piece with a white ring can be moved now.";
      return false;
    }
    this.held.value = { id, at };
    this.clear();
    return true;
  }

  drag(at: Point) {
    if (this.held.value) this.held.value = { ...this.held.value, at };
  }

  async drop(at: Point | null) {
    const id = this.held.value?.id;
    // The piece stays where it was let go until the server's next view, so that it does not jump back and forth.
    if (!id || !at || !await this.session.play(this.putting(id, at))) this.held.value = null;
  }

  /** Whether a model or marker may be dragged during set-up. */
  isMovable(id: string): boolean {
    const { view: { setup, models, markers }, seat } = this.session.status.value;
    const pieces = setup?.stage === "deploying" ? models : setup?.stage === "adjusting" ? markers : [];
    return pieces.some((piece) => piece.id === id && piece.side === seat);
  }

  /** The model, and then the nearest enemy that it can shoot, if the window has room. */
  private async bringIntoView({ id, at }: Model) {
    await Promise.all([this.camera.closeIn(at, paced(300)), this.aboutSoon]);
    const target = this.about.value?.targets.find(bestShot);
    const enemy = this.view.value.models.find((each) => each.id === target?.id);
    if (enemy && id === this.selected.value && !this.preview.value) {
      await this.camera.reveal([at, enemy.at], paced(200));
    }
  }

  private refresh(view: View, model: Model | null, prone: boolean) {
    this.clear();
    this.held.value = null;
    const done = this.acted && view.turn > 0 && !model?.can_act;
    if (model && (model.status !== "playing" || done)) return this.select(null);
    if (!model) return;
    const asked: Promise<unknown> = this.aboutSoon = this.session.explain<About>({ model: model.id, prone }).then(
      (about) => asked === this.aboutSoon && model.id === this.selected.value && (this.about.value = about),
      (error) => this.session.problem.value = messageOf(error),
    );
  }

  private clear() {
    this.era++;
    this.wanted = this.preview.value = null;
    this.pinned.value = false;
  }

  private takesPoints(): boolean {
    const id = this.selected.value;
    return this.live.value &&
      (this.view.value.setup?.stage === "placing" || !!this.model.value?.can_act || (!!id && this.isMovable(id)));
  }

  /** Whether pointing at a piece aims the selected model at it, and does not select it. */
  private isAimedAt(id: string): boolean {
    const { model, mode } = this, other = this.view.value.models.find((each) => each.id === id);
    if (!this.live.value || !model.value?.can_act || !other) return false;
    return other.side !== model.value.side || (id !== model.value.id && ["face", "throw"].includes(mode.value.kind));
  }

  private pieceAt(at: Point, touch: boolean): string | null {
    const { models, markers, setup } = this.view.value;
    const pieces = [
      ...models.filter(({ status }) => status === "playing"),
      ...(setup?.stage === "adjusting" ? markers : []).map((marker) => ({ ...marker, radius: MARKER_RADIUS })),
    ];
    const reach = (radius: number) =>
      Math.max(radius * this.camera.magnify.value, (touch ? 17 : 0) / this.camera.scale.value);
    const near = pieces.filter((piece) => apart(at, piece.at) <= reach(piece.radius));
    return near.sort((a, b) => apart(at, a.at) - apart(at, b.at))[0]?.id ?? null;
  }

  /** Ask about the newest point only, one request at a time. */
  private async point(at: Point) {
    this.wanted = at;
    if (this.asking) return;
    this.asking = true;
    while (this.wanted) {
      const next = this.wanted;
      this.wanted = null;
      await this.look(next, false);
    }
    this.asking = false;
  }

  /** Work out and show the preview, unless things changed while the server was answering. */
  private async look(at: Point, touch: boolean): Promise<Preview | null> {
    const era = this.era;
    const preview = this.takesPoints() ? await this.previewAt(at, touch).catch(() => null) : null;
    return era === this.era ? this.preview.value = preview : null;
  }

  private async previewAt(at: Point, touch: boolean): Promise<Preview | null> {
    const piece = this.pieceAt(at, touch), model = this.model.value, mode = this.mode.value;
    if (piece && !this.isAimedAt(piece)) return null;
    if (this.view.value.setup?.stage === "placing") return { kind: "spot", at, move: { kind: "place", to: at } };
    if (!model?.can_act) return { kind: "spot", at, move: this.putting(this.selected.value!, at) };
    await this.aboutSoon;
    if (mode.kind === "face") {
      const facing = Math.round(bearing(model.at, at));
      return { kind: "face", at, facing, move: { kind: "pose", model: model.id, facing, prone: model.prone } };
    }
    const target = this.view.value.models.find(({ id }) => id === piece);
    const attack = this.about.value?.targets.find(({ id }) => id === piece)?.attacks
      .find(({ label }) => mode.kind !== "throw" || label === mode.weapon);
    if (target && attack) return { kind: "attack", at: target.at, move: attack.move, attack, target };
    if (mode.kind === "throw") {
      const attack = await this.session.explain<Attack>({ model: model.id, at, weapon: mode.weapon });
      return { kind: "attack", at, move: attack.move, attack, target: null };
    }
    if (target) return null;
    const route = await this.session.explain<Route>({ model: model.id, at, prone: mode.kind === "crawl" });
    return { kind: "route", at, move: route.move, route };
  }

  private putting(id: string, to: Point): Json {
    return this.view.value.setup?.stage === "deploying"
      ? { kind: "deploy", model: id, to }
      : { kind: "place", marker: id, to };
  }
}
