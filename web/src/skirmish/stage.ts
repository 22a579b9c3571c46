import { computed, signal } from "@preact/signals";
import type { Line } from "../shell/api.ts";
import { paced, sleep, tween } from "../shell/prefs.ts";
import type { Presenter, Session } from "../shell/session.ts";
import type { Camera } from "./board/camera.ts";
import { along, lengthOf } from "./geometry.ts";
import { isOnTable, modelIn } from "./reading.ts";
import type { Facts, Model, Point, View } from "./types.ts";

export type Effect =
  | { kind: "trail"; path: Point[] }
  | { kind: "shot"; from: Point; to: Point; style: string; share: number }
  | { kind: "burst"; at: Point; radius: number; style: string; share: number };

const LINGER_MS = 3500;
const MOST_TOLD = 6;
const OPENS_A_STORY = ["move", "attack", "turn", "phase", "place", "rest", "undo", "reason"];

/** Acts out the log on the last settled view, until the server's next view replaces it. */
export class Stage implements Presenter {
  readonly effect = signal<Effect | null>(null);
  readonly actor = signal<string | null>(null);
  readonly story = signal<Line[]>([]);
  private readonly draft = signal<View | null>(null);
  readonly view = computed(() => this.draft.value ?? this.session.status.value.view);
  /** Where the latest thing happened, so that nothing is drawn over it. */
  readonly scene = signal<Point | null>(null);
  private fading?: ReturnType<typeof setTimeout>;

  constructor(private readonly session: Session<View>, private readonly camera: Camera) {}

  async show(line: Line) {
    const facts = line.facts as Facts | null;
    this.tell(line, facts);
    if (facts && (!("model" in facts) || this.enter(facts))) await this.act(facts);
    else await sleep(paced(line.thrown ? 750 : 300));
  }

  settle() {
    this.draft.value = this.effect.value = this.actor.value = null;
    clearTimeout(this.fading);
    const { decision, rolling } = this.session.status.value;
    if (decision?.question || rolling) return;
    const notable = this.story.value.some(({ thrown, facts }) => thrown || facts?.kind === "reveal");
    this.fading = setTimeout(() => this.story.value = [], notable ? LINGER_MS : LINGER_MS / 4);
  }

  clear() {
    this.settle();
    this.story.value = [];
  }

  private tell(line: Line, facts: Facts | null) {
    clearTimeout(this.fading);
    const before = this.story.value;
    // A roll for rough going belongs with the move that follows it.
    const follows = facts?.kind === "move" && before.at(-1)?.thrown &&
      before.some((each) => each.facts?.model === facts.model && each.facts.kind === "focus");
    const newcomer = facts?.kind === "focus" && !before.some((each) => each.facts?.kind === "blast");
    const opens = newcomer || (facts && OPENS_A_STORY.includes(facts.kind) && !follows);
    // The computer's reason stays over the first thing that it does.
    const reason = before.length === 1 && before[0].facts?.kind === "reason" && facts?.kind !== "reason" ? before : [];
    this.story.value = [...(opens ? reason : before), line].slice(-MOST_TOLD);
  }

  /** Bring on a model that was not there when the last view was drawn. False if it cannot be shown. */
  private enter(facts: Facts & { model: string }): boolean {
    const view = this.view.value, now = modelIn(view, facts.model), next = modelIn(this.session.upcoming, facts.model);
    if (now && (isOnTable(now) || now.status === "down")) return true;
    if (!next || !isOnTable(next)) return false;
    const entrant = { ...next, at: facts.kind === "move" ? facts.path[0] : next.at };
    this.draft.value = { ...view, models: [...view.models.filter((each) => each !== now), entrant] };
    return true;
  }

  private async act(facts: Facts) {
    const view = this.view.value;
    switch (facts.kind) {
      case "move": {
        await this.spotlight(facts.model, facts.path.at(-1)!);
        // One who gets out of a vehicle is drawn by itself from then on.
        if (!modelIn(this.session.upcoming, facts.model)?.aboard) this.change(facts.model, { aboard: null });
        this.effect.value = { kind: "trail", path: facts.path };
        await tween(paced(200 + lengthOf(facts.path) * (this.isOurs(facts.model) ? 0.25 : 0.7)), (share) => {
          this.change(facts.model, { at: along(facts.path, share), ...(share === 1 && { facing: facts.facing }) });
        });
        return sleep(paced(this.isOurs(facts.model) ? 0 : 250));
      }
      case "attack": {
        const from = await this.spotlight(facts.model, facts.at);
        if (facts.facing !== undefined) this.change(facts.model, { facing: facts.facing });
        return tween(
          paced(550),
          (share) => this.effect.value = { kind: "shot", from, to: facts.at, style: facts.style, share },
        );
      }
      case "blast":
        return this.burst(facts.at, facts.radius, "blast", 600);
      case "harm": {
        const { at, prone, vehicle } = this.model(facts.model);
        await this.burst(at, 110, facts.stunned ? "stun" : "wound", 450);
        const status = !facts.hits ? "down" : vehicle ? "vehicle" : "playing";
        this.change(facts.model, {
          hits: facts.hits,
          status,
          ...(facts.stunned && { stunned: true }),
          prone: prone || facts.stunned,
        });
        return sleep(paced(450));
      }
      case "reveal":
        this.draft.value = { ...view, markers: view.markers.filter(({ id }) => id !== facts.marker) };
        return this.burst(
          facts.at,
          facts.found ? 420 : 130,
          facts.found ? "found" : "nothing",
          facts.found ? 1400 : 650,
        );
      case "place":
        if (facts.token !== "marker") return this.burst(facts.at, 130, "found", 400);
        this.draft.value = {
          ...view,
          markers: [...view.markers, {
            id: `${facts.at}`,
            kind: "search",
            at: facts.at,
            side: "",
            level: 0,
            against: null,
          }],
        };
        return sleep(paced(220));
      case "door": {
        const openings = view.map.openings.map((each) =>
          each.id === facts.door ? { ...each, state: facts.state } : each
        );
        this.draft.value = { ...view, map: { ...view.map, openings } };
        return sleep(paced(200));
      }
      case "gone":
        await this.spotlight(facts.model);
        await sleep(paced(600));
        return this.change(facts.model, { status: "routed" });
      case "focus":
        await this.spotlight(facts.model);
        return sleep(paced(400));
      case "turn":
        this.draft.value = { ...view, turn: facts.turn, phase: null };
        return sleep(paced(500));
      case "rest":
        this.draft.value = { ...view, phase: null };
        return sleep(paced(300));
      case "phase":
        this.draft.value = { ...view, phase: { side: facts.side, left: facts.count, total: facts.count, free: 0 } };
        return sleep(paced(400));
      default:
        return sleep(paced(300));
    }
  }

  private burst(at: Point, radius: number, style: string, ms: number) {
    return tween(paced(ms), (share) => this.effect.value = { kind: "burst", at, radius, style, share });
  }

  /** Ring a model, bring it and its aim into view, and say where it stands. */
  private async spotlight(id: string, aim?: Point): Promise<Point> {
    const model = this.model(id), { at } = modelIn(this.view.value, model.aboard) ?? model;
    this.actor.value = id;
    this.scene.value = aim ?? at;
    this.effect.value = null;
    await this.camera.reveal(aim ? [at, aim] : [at], paced(350));
    return at;
  }

  private model(id: string): Model {
    return modelIn(this.view.value, id)!;
  }

  private isOurs(id: string): boolean {
    return this.session.statuses.value.some(({ seat }) => seat === this.model(id).side);
  }

  private change(id: string, changes: Partial<Model>) {
    const view = this.view.value;
    this.draft.value = { ...view, models: view.models.map((each) => each.id === id ? { ...each, ...changes } : each) };
  }
}
