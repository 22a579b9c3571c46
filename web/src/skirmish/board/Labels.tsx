import { percent } from "../../shell/format.ts";
import type { Control } from "../control.ts";
import { edgeOf, middle, placed } from "../geometry.ts";
import { layout } from "../layout.ts";
import { bestShot } from "../reading.ts";
import type { Point } from "../types.ts";

const HEIGHT = 20;
const widthOf = (text: string) => text.length * 7.8 + 12;

/** How far to raise each label, in pixels, so that none covers an earlier one. */
function stack(labels: { at: Point; text: string }[], unit: number): number[] {
  const taken: { x: number; y: number; width: number }[] = [];
  return labels.map(({ at, text }) => {
    const box = { x: at[0] / unit, y: at[1] / unit, width: widthOf(text) };
    const above = taken.filter(({ x, width }) => Math.abs(x - box.x) < (width + box.width) / 2);
    for (const { y } of above.sort((a, b) => a.y - b.y)) if (Math.abs(y - box.y) < HEIGHT) box.y = y + HEIGHT + 1;
    taken.push(box);
    return box.y - at[1] / unit;
  });
}

/** Over the tokens: names, lengths and chances, at one size on the screen whatever the zoom. */
export function Labels({ control }: { control: Control }) {
  const view = control.view.value, preview = control.live.value ? control.preview.value : null;
  const route = preview?.kind === "route" ? preview.route : null;
  const targets = !control.live.value ? [] : route?.move ? route.targets : control.about.value?.targets ?? [];
  const unit = 1 / control.camera.scale.value, size = control.camera.magnify.value, lift = 50 * size / unit + 14;
  const pieces = layout(view, size), drawn = (id: string | null) => pieces.find(({ model }) => model.id === id);
  const hovered = drawn(control.hovered.value);
  const label = (key: string, at: Point, text: string, kind: string, dy: number) => (
    <g key={key} class={`label ${kind}`} transform={`${placed(at)} scale(${unit}) translate(0 ${dy})`}>
      <rect x={-widthOf(text) / 2} y={-HEIGHT / 2} width={widthOf(text)} height={HEIGHT} rx={HEIGHT / 2} />
      <text y={4.5}>{text}</text>
    </g>
  );
  const odds = targets.flatMap((target) => {
    const { id } = target, shot = bestShot(target), headline = shot?.odds?.headline, piece = drawn(id);
    if (!shot || !piece) return [];
    const what = headline?.name === "remove" ? "" : ` ${headline?.name}`;
    return [{ id, at: piece.at, radius: piece.radius, text: headline ? percent(headline.chance) + what : "in sight" }];
  });
  const { exits, exits_open_in, landmarks, charges, scars } = view.fixtures;
  const raised = stack(odds, unit);
  return (
    <>
      {exits.map((edge) => {
        const text = exits_open_in > view.turn ? `Way out from turn ${exits_open_in}` : "Way out";
        const margins = [(widthOf(text) / 2 + 10) * unit, 24 * unit];
        const at = middle(edgeOf(view.map.size, edge))
          .map((along, axis) => Math.min(view.map.size[axis] - margins[axis], Math.max(margins[axis], along)));
        return label(edge, at as Point, text, "way", 0);
      })}
      {landmarks.map(({ id, name, kind, at, radius, picture, done }) =>
        label(id, at, done ? `${name} ✓` : name, kind === "exit" ? "way" : "site", picture ? radius / unit + 12 : 0)
      )}
      {charges.map(({ at, due }, index) =>
        label(`charge ${index}`, at, due > view.turn ? `Goes off in turn ${due}` : "Goes off this turn", "odds", lift)
      )}
      {scars.map(({ at, text }) => label(`scar ${at}`, at, text, "site", 0))}
      {view.setup?.suggested && label("suggested", view.setup.suggested, "Suggested", "name", lift)}
      {odds.map(({ id, at, radius, text }, index) => label(id, at, text, "odds", -radius / unit - 14 - raised[index]))}
      {route?.length &&
        label(
          "route",
          route.to,
          route.length + (route.arrives ? ` · ${percent(route.arrives)}` : ""),
          route.move || route.onward ? route.label === "Run" ? "running" : "length" : "refused",
          lift,
        )}
      {hovered && !control.held.value && !control.session.showing.value &&
        label("name", hovered.at, hovered.model.name, "name", hovered.radius / unit + 14)}
    </>
  );
}
