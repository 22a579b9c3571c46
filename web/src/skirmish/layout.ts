import { polar } from "./art/geometry.ts";
import { apart, between } from "./geometry.ts";
import { isOnTable } from "./reading.ts";
import type { Model, Point, View } from "./types.ts";

/** Where a model is drawn, and how large. Drawing and pointing both go by this. */
export interface Placed {
  model: Model;
  at: Point;
  radius: number;
}

const BASE = 50;
const RIDER = 40;

/** From the bottom up. `size` magnifies small tokens; `held` is a piece that is being dragged in set-up. */
export function layout(view: View, size: number, held?: { id: string; at: Point } | null): Placed[] {
  const shown = view.models.filter((model) => isOnTable(model) || model.status === "down");
  const at = (id: string) => view.models.find((model) => model.id === id)!.at;
  // Magnified tokens that touch are drawn a little apart, so that none hides another.
  const touching = [
    ...view.contacts.map(({ entrant, other }) => [entrant, other]),
    ...shown.flatMap(({ id, captor, carrier }) => captor || carrier ? [[id, captor ?? carrier!]] : []),
  ];
  const aside = ({ id, at: spot }: Model) =>
    touching.reduce((moved, [one, other]) => {
      const foe = id === one ? at(other) : id === other ? at(one) : null;
      return foe && apart(spot, foe) ? between(moved, foe, -(size - 1) * BASE / apart(spot, foe)) : moved;
    }, spot);
  const bases = shown.filter(({ aboard }) => !aboard).map((model) => ({
    model,
    at: held?.id === model.id ? held.at : aside(model),
    radius: model.radius + BASE * (size - 1),
  }));
  const height = ({ model }: Placed) =>
    model.status === "down" ? -2 : model.aloft ? 9 : 2 * model.level - Number(model.vehicle);
  return bases.sort((a, b) => height(a) - height(b)).flatMap((base) => [
    base,
    ...seated(base, shown.filter(({ aboard }) => aboard === base.model.id), RIDER * size),
  ]);
}

/** Riders sit round the back of their vehicle, where each can be seen and picked. */
function seated(vehicle: Placed, riders: Model[], radius: number): Placed[] {
  const out = vehicle.radius + radius * 0.2;
  const step = Math.min(360 / riders.length, 2.1 * Math.asin(Math.min(1, radius / out)) * 180 / Math.PI);
  return riders.map((model, index) => ({
    model,
    at: polar(vehicle.at, out, vehicle.model.facing + 180 + (index - (riders.length - 1) / 2) * step),
    radius,
  }));
}
