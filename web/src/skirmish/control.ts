import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { type Json, messageOf } from "../shell/api.ts";
import { paced } from "../shell/prefs.ts";
import type { Session } from "../shell/session.ts";
import { REFEREE } from "../shell/together/names.ts";
import { Advice } from "./advice.ts";
import type { Camera } from "./board/camera.ts";
import { Group } from "./group.ts";
import { Guide } from "./guide/guide.ts";
import { type Goals, Marches } from "./marches.ts";
import type { Mode, Preview } from "./previews.ts";
import { bestShot, choicesOn, commands, hasActions, isLost, isOnTable, modelIn } from "./reading.ts";
import type { About, Action, Model, Point, View } from "./types.ts";

const MOVING: Mode = { kind: "move" };

/** What is selected, what it is about to do, and the orders that follow. The server says what is legal. */
export class Control {
  readonly selected = signal<string | null>(null);
  readonly hovered = signal<string | null>(null);
  readonly about = signal<About | null>(null);
  readonly mode = signal(MOVING);
  readonly preview = signal<Preview | null>(null);
  /** A pinned preview waits to be confirmed. */
  readonly pinned = signal(false);
  readonly held = signal<{ id: string; at: Point } | null>(null);
  /** What is aimed at while the table asks for a point. */
  readonly crosshair = signal<Point | null>(null);
  readonly askLuck = signal(false);
  readonly group: Group;
  readonly marches: Marches;
  readonly advice: Advice;
  readonly guide: Guide;

  readonly view = computed(() => this.session.status.value.view);
  readonly model = computed(() => modelIn(this.view.value, this.selected.value) ?? null);
  readonly commanding = computed(() => commands(this.session));
  /** What this screen knows that others do not. A referee's seat knows most. */
  readonly secrets = computed(() =>
    (this.session.statuses.value.find(({ seat }) => seat === REFEREE)?.view ?? this.view.value).secrets
  );
  /** Whether the board takes orders now. */
  readonly live = computed(() => {
    const { decision } = this.session.status.value;
    return !!decision && !decision.question && !decision.roll && !this.session.busy.value &&
      !this.marches.running.value;
  });
  readonly mayEnd = computed(() => this.live.value && !!this.view.value.end_label && !this.view.value.setup);
  /** The deed that is waiting for its point. */
  readonly pointing = computed(() => {
    const mode = this.mode.value;
    return mode.kind === "deed" && this.about.value?.actions.find(({ pointing }) => pointing?.deed === mode.deed) ||
      null;
  });

  /** Rises whenever a preview that is on its way would be out of date. */
  era = 0;
  aboutSoon: Promise<unknown> = Promise.resolve();
  private acted = false;

  constructor(readonly session: Session<View>, readonly camera: Camera) {
    this.group = new Group(session);
    this.marches = new Marches(session);
    this.advice = new Advice(session);
    this.guide = new Guide(this);
  }

  /** Keep the selected model's card in step with the game, until the returned function is called. */
  follow(): () => void {
    const summoned = computed(() => this.view.value.summoned);
    const stops = [
      effect(() => {
        const view = this.view.value, model = this.model.value, prone = this.mode.value.kind === "crawl";
        untracked(() => this.refresh(view, model, prone));
      }),
      effect(() => {
        const id = summoned.value;
        if (id) untracked(() => this.select(id));
      }),
      this.guide.follow(),
      () => this.marches.stop(),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** `quietly` leaves the view where it is, as a drag needs. */
  select(id: string | null, quietly = false) {
    this.group.disband();
    this.focus(id);
    const model = this.model.value;
    if (model && isOnTable(model) && !quietly) this.bringIntoView(model);
  }

  /** Ask for a hint, and show the model and the spot that it is about. */
  async askForHint() {
    if (!this.advice.isOnOffer.value) return;
    await this.advice.ask();
    const model = modelIn(this.view.value, this.advice.hint.value?.move.model as string), spot = this.advice.spot.value;
    if (model) this.select(model.id, true);
    const points = [model?.at, spot].filter((each) => !!each);
    if (points.length) await this.camera.reveal(points, paced(300));
  }

  selectNext() {
    const able = this.view.value.models.filter((model) => model.can_act || this.isMovable(model.id));
    this.select(able[(able.findIndex(({ id }) => id === this.selected.value) + 1) % able.length]?.id ?? null);
  }

  /** The next of those that the selected model can do something to, nearest first. */
  nextTarget(): Model | undefined {
    const about = this.about.value, ids = about?.targets.map(({ id }) => id) ?? [];
    const open = ids.filter((id) => choicesOn(about, id).open);
    return modelIn(this.view.value, open[(open.indexOf(this.hovered.value ?? "") + 1) % open.length]);
  }

  /** Add models to the group, or with `toggle` drop one that is in it. The selected model joins too. */
  gather(ids: string[], toggle = false) {
    const chosen = this.selected.value;
    batch(() => {
      this.focus(null);
      this.clear();
      if (chosen && !ids.includes(chosen)) this.group.add([chosen]);
      if (toggle) ids.forEach((id) => this.group.toggle(id));
      else this.group.add(ids);
    });
  }

  gatherAll() {
    this.gather(this.view.value.models.filter(hasActions).map(({ id }) => id));
  }

  setMode(mode: Mode) {
    this.mode.value = JSON.stringify(mode) === JSON.stringify(this.mode.value) ? MOVING : mode;
    this.clear();
  }

  /** Press a deed's button. */
  use({ move, pointing }: Action) {
    if (pointing) this.setMode({ kind: "deed", deed: pointing.deed });
    else if (move) this.play(move);
  }

  async play(move: Json): Promise<void> {
    const ask = this.askLuck.value ? ["reroll"] : [];
    // A model that is moved by hand has had a change of plan.
    const steered = move.kind === "move" || (move.kind === "do" && !!move.at);
    this.clear();
    this.acted = true;
    this.marches.report.value = null;
    if (!await this.session.play(move, ask)) return;
    if (steered) this.marches.forget([String(move.model)]);
    this.askLuck.value = false;
    if (this.mode.value.kind !== "crawl") this.mode.value = MOVING;
  }

  /** End the phase, or an activation that came out of turn. */
  end() {
    this.play({ kind: "end" });
    this.select(null);
  }

  /** Set off, or with no new goals go on. */
  async march(ids: string[], goals: Goals = {}) {
    this.marches.set(goals);
    this.clear();
    this.acted = true;
    this.mode.value = MOVING;
    this.group.disband();
    if (this.live.value) await this.marches.run(ids);
  }

  /** Show what is pointed at in the panel. */
  show(preview: Preview | null) {
    if (!this.pinned.value) this.preview.value = preview;
  }

  confirm() {
    const preview = this.preview.value;
    if (!preview) return;
    if (preview.goals && !preview.move) this.march(Object.keys(preview.goals), preview.goals);
    else if (preview.kind === "deed") this.use(preview.action);
    else if (preview.move) this.play(preview.move);
  }

  /** Change the way that a pinned deed will leave its doer facing. */
  swing(degrees: number) {
    const preview = this.preview.value;
    if (preview?.kind !== "route" || !preview.move || !this.pointing.value?.pointing?.carries) return;
    const facing = ((preview.facing ?? this.model.value!.facing) + degrees + 360) % 360;
    this.preview.value = { ...preview, facing, move: { ...preview.move, facing } };
    this.pinned.value = true;
  }

  cancel() {
    if (this.marches.running.value) this.marches.stop();
    else if (this.pinned.value) this.clear();
    else if (this.mode.value !== MOVING) this.setMode(MOVING);
    else this.select(null);
  }

  clear() {
    this.era++;
    this.preview.value = null;
    this.pinned.value = false;
  }

  /** Whether a model or marker may be dragged during set-up. */
  isMovable(id: string): boolean {
    return this.commanding.value && !!this.view.value.setup?.movable.includes(id);
  }

  private focus(id: string | null) {
    if (id === this.selected.value && id) return;
    batch(() => {
      this.selected.value = id;
      this.about.value = this.hovered.value = null;
      if (id) this.session.problem.value = this.marches.report.value = null;
      this.mode.value = MOVING;
      this.acted = false;
      this.clear();
    });
  }

  /** The model, and then the nearest enemy that it can shoot, if the window has room. */
  private async bringIntoView({ id, at }: Model) {
    await Promise.all([this.camera.closeIn(at, paced(300)), this.aboutSoon]);
    const enemy = modelIn(this.view.value, this.about.value?.targets.find(bestShot)?.id);
    if (enemy && id === this.selected.value && !this.preview.value) {
      await this.camera.reveal([at, enemy.at], paced(200));
    }
  }

  private refresh(view: View, model: Model | null, prone: boolean) {
    this.clear();
    this.held.value = null;
    const done = this.acted && view.turn > 0 && !model?.can_act && !model?.can_fight;
    if (model && (isLost(model) || done)) return this.focus(null);
    if (!model) return;
    const asked: Promise<unknown> = this.aboutSoon = this.session.explain<About>({ model: model.id, prone }).then(
      (about) => asked === this.aboutSoon && model.id === this.selected.value && (this.about.value = about),
      (error) => this.session.problem.value = messageOf(error),
    );
  }
}
