import type { Json } from "../shell/api.ts";
import type { Session } from "../shell/session.ts";
import { bearing } from "./geometry.ts";
import type { Goals } from "./marches.ts";
import { choicesOn } from "./reading.ts";
import type { About, Action, Attack, March, Model, Point, Route, Stride, View } from "./types.ts";

/** What pointing at the ground means for the selected model. */
export type Mode =
  | { kind: "move" | "crawl" | "face" | "send" }
  | { kind: "throw"; weapon: string }
  | { kind: "deed"; deed: string };

/** What would happen if the player went ahead, by a `move` or by setting `goals`. `at` is where they are pointing. */
export type Preview =
  & { at: Point; move: Json | null; goals?: Goals }
  & (
    | { kind: "route"; route: Route; facing?: number }
    | { kind: "march"; strides: Stride[] }
    | { kind: "attack"; attack: Attack; target: Model | null }
    | { kind: "deed"; action: Action; target: Model }
    | { kind: "face"; facing: number }
    | { kind: "spot" }
  );

export const isOpen = (preview: Preview | null) => !!(preview?.move || preview?.goals);

export const targetOf = (preview: Preview | null) => preview && "target" in preview ? preview.target : null;

/** A shot or a blow comes first, then a deed, and only then a charge. */
export function onModel(about: About | null, mode: Mode, target: Model): Preview | null {
  const { attacks, deeds } = choicesOn(about, target.id), at = target.at;
  const attack = attacks.find(({ label }) => mode.kind !== "throw" || label === mode.weapon);
  const action = mode.kind === "throw" ? null : deeds.find(({ move }) => move) ?? deeds[0];
  if (action && (!attack || (action.move && (!attack.move || attack.path.length > 0)))) {
    return { kind: "deed", at, move: action.move, action, target };
  }
  return attack ? { kind: "attack", at, move: attack.move, attack, target } : null;
}

export async function onGround(
  session: Session<View>,
  model: Model,
  about: About | null,
  mode: Mode,
  at: Point,
): Promise<Preview> {
  const asked = { model: model.id, at };
  switch (mode.kind) {
    case "face": {
      const facing = Math.round(bearing(model.at, at));
      return { kind: "face", at, facing, move: { ...about?.turning?.move, facing } };
    }
    case "throw": {
      const attack = await session.explain<Attack>({ ...asked, weapon: mode.weapon });
      return { kind: "attack", at, move: attack.move, attack, target: null };
    }
    case "deed": {
      const route = await session.explain<Route>({ ...asked, deed: mode.deed });
      return { kind: "route", at, move: route.move, route };
    }
    case "send":
      return marching(session, at, { [model.id]: at });
    default: {
      const route = await session.explain<Route>({ ...asked, prone: mode.kind === "crawl" });
      const goals = route.onward && mode.kind === "move" ? { [model.id]: route.onward.goal } : undefined;
      return { kind: "route", at, move: route.move, goals, route };
    }
  }
}

export async function marching(session: Session<View>, at: Point, wanted: Goals): Promise<Preview> {
  const { strides } = await session.explain<March>({ goals: wanted });
  const goals = Object.fromEntries(strides.map(({ model, goal }) => [model, goal]));
  return { kind: "march", at, move: null, goals, strides };
}

/** Whether one click is too little: it may have been meant as something else, or it commits to more than it shows. */
export function needsConfirming(preview: Preview, mode: Mode, about: About | null, actor: Model | null): boolean {
  if (preview.kind === "route") return !!preview.goals || preview.route.perilous || mode.kind === "deed";
  if (preview.kind !== "attack") return preview.kind === "deed";
  const { attack, target } = preview;
  if (!target || mode.kind === "throw") return false;
  return attack.melee || target.side === actor?.side || choicesOn(about, target.id).deeds.some(({ move }) => move);
}
