import { classes } from "../../shell/format.ts";
import { MarkerArt, TokenArt } from "../art/mod.ts";
import type { Control, Preview } from "../control.ts";
import { edgeOf, inside, line, middle, placed, rings } from "../geometry.ts";
import type { Model } from "../types.ts";

/** Under the tokens: where things may go, and what is being pointed at. */
export function Guides({ control }: { control: Control }) {
  const view = control.view.value, model = control.model.value, about = control.about.value, live = control.live.value;
  const moving = live && ["move", "crawl"].includes(control.mode.value.kind);
  const preview = live ? control.preview.value : null;
  const [width, depth] = view.map.size;
  const longest = Math.max(0, ...about?.card.weapons.map(({ range }) => range ?? 0) ?? []);
  return (
    <>
      {view.turn > 0 && <path class="quarters" d={`M${width / 2} 0V${-depth}M0 ${-depth / 2}H${width}`} />}
      {view.map.buildings.filter(({ points }) =>
        !view.models.some(({ at, status }) => status === "playing" && inside(at, points))
      ).map(({ name, points }) => <text key={name} class="place" transform={placed(middle(points))} y={18}>{name}
      </text>)}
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
      {model && !model.can_act && longest > 0 && !view.setup && !control.session.showing.value && (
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
