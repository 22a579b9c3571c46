import { classes } from "../../shell/format.ts";
import { BlastArt, ItemArt, MarkerArt, TokenArt } from "../art/mod.ts";
import type { Control } from "../control.ts";
import { line, placed } from "../geometry.ts";
import type { Preview } from "../previews.ts";
import { modelIn } from "../reading.ts";
import type { Model, Point, Stride } from "../types.ts";

/** What would happen where the player is pointing. */
export function Pointing({ control, preview }: { control: Control; preview: Preview }) {
  const view = control.view.value, model = control.model.value, size = control.camera.magnify.value;
  const refused = !preview.move && "refused";
  const body = (each: Model) => modelIn(view, each.aboard) ?? each;
  const striding = (stride: Stride) => (
    <Striding key={stride.model} stride={stride} model={body(modelIn(view, stride.model)!)} size={size} />
  );
  if (preview.kind === "march") return <>{preview.strides.map(striding)}</>;
  if (preview.kind === "spot" || !model) {
    const { stage, model: arriving, picture, token } = view.setup ?? {};
    const ghost = stage === "placing" ? modelIn(view, arriving) : model;
    return (
      <g class="ghost" transform={`${placed(preview.at)} scale(${size + (ghost?.radius ?? 50) / 50 - 1})`}>
        {ghost
          ? <TokenArt token={ghost.token} side={ghost.rim} />
          : picture
          ? <ItemArt kind={picture} />
          : <MarkerArt kind={token?.startsWith("heel") ? "heel" : "search"} />}
      </g>
    );
  }
  if (preview.kind === "face") return <Arc at={model.at} facing={preview.facing} radius={400} />;
  if (preview.kind === "route") {
    const { path, to, arrives, onward } = preview.route;
    if (onward && preview.goals && !preview.move) return striding(onward);
    const radius = preview.route.moves_vehicle ? body(model).radius : model.radius;
    return (
      <>
        {preview.facing !== undefined && <Arc at={to} facing={preview.facing} radius={radius + 150} />}
        <Path kind={classes(refused, arrives && "chancy")} path={path} to={to} radius={radius} />
      </>
    );
  }
  const { path = [], blast_radius = 0 } = preview.kind === "attack" ? preview.attack : {};
  return (
    <g class={classes("aim", preview.kind, refused)}>
      {blast_radius > 0 && (
        <g transform={placed(preview.at)}>
          <BlastArt radius={blast_radius} />
        </g>
      )}
      <path d={line(path.length ? path : [model.at, preview.at])} />
      {!blast_radius && <circle transform={placed(preview.at)} r={(preview.target?.radius ?? 50) + 72 * size - 50} />}
    </g>
  );
}

/** The rest of the way, as the crow flies, and a flag at its end. */
export function Destination({ from, to, size }: { from: Point; to: Point; size: number }) {
  return (
    <>
      <path class="onward casing" d={line([from, to])} />
      <path class="onward" d={line([from, to])} />
      <g class="flag" transform={`${placed(to)} scale(${size * 1.2})`}>
        <MarkerArt kind="destination" />
      </g>
    </>
  );
}

function Striding({ stride: { path, goal, arrives }, model, size }: { stride: Stride; model: Model; size: number }) {
  const end = path.at(-1);
  return (
    <>
      {!arrives && <Destination from={end ?? model.at} to={goal} size={size} />}
      {end && <Path path={path} to={end} radius={model.radius} />}
    </>
  );
}

function Path({ kind, path, to, radius }: { kind?: string; path: Point[]; to: Point; radius: number }) {
  return (
    <g class={classes("route", kind)}>
      {path.length > 0 && <path class="casing" d={line(path)} />}
      {path.length > 0 && <path d={line(path)} />}
      <circle transform={placed(to)} r={radius} />
    </g>
  );
}

const Arc = ({ at, facing, radius }: { at: Point; facing: number; radius: number }) => (
  <path class="arc" transform={`${placed(at)} rotate(${-facing})`} d={`M0 ${-radius}A1 1 0 0 1 0 ${radius}Z`} />
);
