import { classes, percent } from "../../shell/format.ts";
import { MarkerArt, TokenArt } from "../art/mod.ts";
import type { Control, Preview } from "../control.ts";
import { line, placed, rings } from "../geometry.ts";
import type { Model, Point, View } from "../types.ts";

/** Under the tokens: where things may go, and what is being pointed at. */
export function Guides({ control }: { control: Control }) {
  const view = control.view.value, model = control.model.value, about = control.about.value, live = control.live.value;
  const moving = live && ["move", "crawl"].includes(control.mode.value.kind);
  const preview = live ? control.preview.value : null;
  const longest = Math.max(0, ...about?.card.weapons.map(({ range }) => range ?? 0) ?? []);
  return (
    <>
      {view.exits.map((edge) => <path key={edge} class="exit" d={line(edgeOf(view.map.size, edge))} />)}
      {view.setup && <path class="zone" d={rings(view.setup.area)} />}
      {view.setup?.suggested && (
        <g transform={`${placed(view.setup.suggested)} scale(${control.camera.magnify.value})`}>
          <MarkerArt kind="aim" />
        </g>
      )}
      {moving && about?.reach && (
        <g class="reach">
          <path class="rough" d={rings(about.reach.rough)} />
          <path class="run" d={rings(about.reach.run)} />
          <path class="walk" d={rings(about.reach.walk)} />
        </g>
      )}
      {model && !model.can_act && longest > 0 && !control.session.showing.value && (
        <circle class="range" transform={placed(model.at)} r={longest + model.radius} />
      )}
      {preview && <Pointing preview={preview} model={model} size={control.camera.magnify.value} />}
    </>
  );
}

function Pointing({ preview, model, size }: { preview: Preview; model: Model | null; size: number }) {
  const refused = !preview.move && "refused";
  if (preview.kind === "spot" || !model) {
    return (
      <g class="ghost" transform={`${placed(preview.at)} scale(${size})`}>
        {model ? <TokenArt token={model.token} faction={model.faction} /> : <MarkerArt kind="search" />}
      </g>
    );
  }
  if (preview.kind === "face") {
    return (
      <path class="arc" transform={`${placed(model.at)} rotate(${-preview.facing})`} d="M0-400A400 400 0 0 1 0 400Z" />
    );
  }
  if (preview.kind === "attack") {
    const { path, blast_radius } = preview.attack;
    return (
      <g class={classes("aim", refused)}>
        <path d={line(path.length ? path : [model.at, preview.at])} />
        <circle
          transform={placed(preview.at)}
          r={blast_radius || 72 * size}
          class={classes(blast_radius > 0 && "template")}
        />
      </g>
    );
  }
  const { path, to, arrives } = preview.route;
  return (
    <g class={classes("route", refused, arrives && "chancy")}>
      {path.length > 0 && <path class="casing" d={line(path)} />}
      {path.length > 0 && <path d={line(path)} />}
      <circle transform={placed(to)} r={model.radius} />
    </g>
  );
}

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
      {view.map.buildings.filter(({ lab }) => lab).map(({ name, points }) =>
        unit < 9 && label(name, middle(points), name, "place", 0)
      )}
      {view.exits.map((edge) => {
        const [x, y] = middle(edgeOf(view.map.size, edge)),
          inset = (value: number, side: number) => Math.min(side - 44 * unit, Math.max(44 * unit, value));
        return label(edge, [inset(x, view.map.size[0]), inset(y, view.map.size[1])], "Way out", "way", 0);
      })}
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

function edgeOf([width, depth]: Point, edge: View["exits"][number]): Point[] {
  const [x, y] = [edge === "east" ? width : 0, edge === "north" ? depth : 0];
  return [[x, y], edge === "north" || edge === "south" ? [width, y] : [x, depth]];
}

function middle(points: Point[]): Point {
  const mean = (axis: 0 | 1) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}
