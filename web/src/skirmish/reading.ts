import { plural } from "../shell/format.ts";
import type { Session } from "../shell/session.ts";
import { isPerson, seatAt } from "../shell/together/names.ts";
import type { About, Model, Target, View } from "./types.ts";

/** Whether this screen gives a side its orders, now or in its turn. Otherwise it only looks on. */
export function commands(session: Session<View>): boolean {
  const { seat, view, result } = session.status.value, held = seatAt(session, seat);
  return !result && !session.replay.value && view.sides.some(({ id }) => id === seat) && isPerson(held?.player) &&
    !held?.conceded;
}

/** A model with no actions left can still act, but only for free. */
export const hasActions = (model: Model) => model.can_act && model.actions !== 0;

export const isOnTable = ({ status }: Model) => status === "playing" || status === "vehicle" || status === "bound";

export const isLost = ({ status }: Model) => ["down", "casualty", "routed", "escaped", "gone"].includes(status);

export const modelIn = (view: View, id: string | null | undefined) => view.models.find((each) => each.id === id);

/** The class that gives an element a side's colour. */
export const sideClass = (view: View, id?: string) => `side-${view.briefing.sides.findIndex((each) => each.id === id)}`;

/** A target's attacks come best first, and legal shots before all else. */
export const bestShot = ({ attacks: [best] }: Target) => best?.move && !best.melee ? best : null;

/** All that the selected model might do to another, whether or not it can now. */
export function choicesOn(about: About | null, id: string) {
  const attacks = about?.targets.find((each) => each.id === id)?.attacks ?? [];
  const deeds = about?.actions.filter(({ target }) => target === id) ?? [];
  return { attacks, deeds, open: [...attacks, ...deeds].filter(({ move }) => move).length };
}

const ABSENT: Partial<Record<Model["status"], string>> = {
  waiting: "in reserve",
  away: "away",
  bound: "a prisoner",
  down: "fallen",
  casualty: "fallen",
  routed: "fled",
  escaped: "got away",
};

/** What has befallen it, most telling first. */
export function conditions(view: View, model: Model): string[] {
  const name = (id: string) => modelIn(view, id)?.name;
  if (model.status !== "playing" && model.status !== "vehicle") return plainConditions(view, model);
  return [
    model.captor && `held by ${name(model.captor)}`,
    model.carrier && `carried by ${name(model.carrier)}`,
    model.owner_rim !== null && "controlled",
    model.burning && "on fire",
    model.confused && "confused",
    ...plainConditions(view, model),
    model.disguised && "disguised",
    model.aboard && `in ${name(model.aboard)}`,
  ].filter((each) => typeof each === "string");
}

/** Those that a card's own remarks leave out. */
export function plainConditions(view: View, model: Model): string[] {
  if (model.status === "waiting" && !view.turn) return ["not here yet"];
  if (model.status in ABSENT) return [model.vehicle && isLost(model) ? "wrecked" : ABSENT[model.status]!];
  return [
    model.stunned && "stunned",
    model.jammed && "jammed",
    model.aloft && "aloft",
    model.level > 0 && `on level ${model.level}`,
    model.prone && !model.stunned && "prone",
  ].filter((each) => typeof each === "string");
}

export function readiness(model: Model): string {
  if (model.status !== "playing") return "";
  if (model.actions) return `${plural(model.actions, "action")} left`;
  if (model.acted) return "has acted";
  return model.led ? "acts for free" : model.can_act ? "ready" : "";
}
