import { percent } from "../../shell/format.ts";
import type { Control } from "../control.ts";
import { edgeOf, middle, placed } from "../geometry.ts";
import type { Point } from "../types.ts";

/** Over the tokens: names, lengths and chances, at one size on the screen whatever the zoom. */
export function Labels({ control }: { control: Control }) {
  const view = control.view.value, preview = control.live.value ? control.preview.value : null;
  const route = preview?.kind === "route" ? preview.route : null;
  const targets = !control.live.value ? [] : route?.move ? route.targets : control.about.value?.targets ?? [];
  const hovered = view.models.find(({ id }) => id === control.hovered.value);
  const unit = 1 / control.camera.scale.value, lift = 50 * control.camera.magnify.value / unit + 14;
  const label = (key: string, at: Point, text: string, kind: string, dy: number) => (
    <g key={key} class={`label ${kind}`} transform={`${placed(at)} scale(${unit}) translate(0 ${dy})`}>
      <rect x={-text.length * 3.9 - 6} y={-10} width={text.length * 7.8 + 12} height={20} rx={10} />
      <text y={4.5}>{text}</text>
    </g>
  );
  return (
    <>
      {view.exits.map((edge) => {
        const text = view.exits_open_in > view.turn ? `Way out from turn ${view.exits_open_in}` : "Way out";
        const margins = [(text.length * 4 + 16) * unit, 24 * unit];
        const at = middle(edgeOf(view.map.size, edge))
          .map((along, axis) => Math.min(view.map.size[axis] - margins[axis], Math.max(margins[axis], along)));
        return label(edge, at as Point, text, "way", 0);
      })}
      {view.setup?.suggested && label("suggested", view.setup.suggested, "Suggested", "name", lift)}
      {targets.map(({ id, attacks: [best] }) => {
        const headline = best?.move && !best.melee && best.odds?.headline;
        const text = headline &&
          `${percent(headline.chance)}${["stun", "jam", "wound"].includes(headline.name) ? ` ${headline.name}` : ""}`;
        return text && label(id, view.models.find((model) => model.id === id)!.at, text, "odds", -lift);
      })}
      {route?.length &&
        label(
          "route",
          route.to,
          route.length + (route.arrives ? ` · ${percent(route.arrives)}` : ""),
          route.move ? route.move.run ? "running" : "length" : "refused",
          lift,
        )}
      {hovered && !control.held.value && !control.session.showing.value &&
        label("name", hovered.at, hovered.name, "name", lift)}
    </>
  );
}
