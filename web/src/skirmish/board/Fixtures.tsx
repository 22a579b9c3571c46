import { classes } from "../../shell/format.ts";
import { BlockArt, FireArt, MarkerArt, sideColour, SiteArt } from "../art/mod.ts";
import type { Control } from "../control.ts";
import { edgeOf, line, placed, rings } from "../geometry.ts";
import type { Stage } from "../stage.ts";

/** Under everything that moves: a scenario's places, and the ways in and out. */
export function Fixtures({ stage }: { stage: Stage }) {
  const { fixtures, map } = stage.view.value;
  return (
    <>
      {fixtures.landmarks.map(({ id, kind, at, radius, outline, picture, done }) => (
        <g key={id} data-landmark={id} class={classes("landmark", kind, done && "done")}>
          {picture
            ? (
              <g transform={placed(at)}>
                <SiteArt kind={picture} radius={radius} />
              </g>
            )
            : <path d={rings(outline)} />}
        </g>
      ))}
      {fixtures.exits.map(({ edge }) => <path key={edge} class="way-out" d={line(edgeOf(map.size, edge))} />)}
      {map.links.filter(({ kind }) => kind === "hatch").map(({ id, at, to }) => (
        <path key={id} class="shaft" d={line([at, to])} />
      ))}
    </>
  );
}

/** Over a model's reach, so that it is never missed: fires, charges and blocked ground. */
export function Dangers({ control, stage }: { control: Control; stage: Stage }) {
  const { fixtures, models } = stage.view.value, size = control.camera.magnify.value;
  return (
    <>
      {models.filter(({ zone }) => zone).map(({ id, at, zone, rim }) => (
        <g key={id} transform={placed(at)}>
          <BlockArt radius={zone} colour={sideColour(rim)} />
        </g>
      ))}
      {fixtures.fires.map(({ id, at, radius }) => (
        <g key={id} data-fire={id} transform={placed(at)}>
          <FireArt radius={radius} />
        </g>
      ))}
      {fixtures.charges.map(({ at, radius }, index) => (
        <g key={index} transform={placed(at)}>
          <circle class="danger" r={radius} />
          <g transform={`scale(${size})`}>
            <MarkerArt kind="explosive" />
          </g>
        </g>
      ))}
    </>
  );
}
