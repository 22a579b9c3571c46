import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import type { Points } from "../geometry.ts";
import { outline } from "../paths.ts";
import { seeded } from "../scatter.ts";
import { ice, mound, outcrop, pond, rock, rough, sea, undergrowth, woods } from "./country.tsx";
import { field, sand, track, yard } from "./flats.tsx";
import type { Painter } from "./painter.tsx";
import { crates, floor, nameBoard, rails, road, rubble, solid } from "./works.tsx";

interface Area {
  kind: string;
  points: Points;
}

/** From the bottom layer up. */
const PAINTERS: Record<string, Painter> = {
  field,
  sand,
  yard,
  track,
  paved: floor,
  road,
  rails,
  ice,
  water: pond,
  sea,
  rough,
  undergrowth,
  rubble,
  mound,
  outcrop,
  solid,
  rock,
  crates,
  woods,
};
const KERBED = ["paved", "road", "water", "sea", "solid"];
const INLAND = ["grass", "moor"];

function lookOf(kind: string, theme: string): string {
  if (kind === "floor") return "paved";
  if (kind === "water" && !INLAND.includes(theme)) return "sea";
  return Object.hasOwn(PAINTERS, kind) ? kind : "rough";
}

/** Areas that look alike. Their kerbs all go down first, so that areas which touch merge into one. */
function Layer({ look, theme, shapes }: { look: string; theme: string; shapes: Points[] }) {
  return useMemo(() => {
    const edge = shapes.map(outline).join("");
    return (
      <g class={`art art-on-${theme} art-${look}`}>
        {look === "solid" && <path class="art-gloom" d={edge} />}
        {KERBED.includes(look) && <path class="art-kerb" d={edge} />}
        {look === "solid" && <path class="art-lining" d={edge} />}
        {shapes.map((points, i) => <Fragment key={i}>{PAINTERS[look](points, seeded(points))}</Fragment>)}
        {look === "paved" && theme === "earth" && shapes.map(nameBoard)}
      </g>
    );
  }, [look, theme, shapes.join(";")]);
}

export function Areas({ areas, theme = "grass" }: { areas: readonly Area[]; theme?: string }) {
  return (
    <>
      {Object.keys(PAINTERS).map((look) => {
        const shapes = areas.filter(({ kind }) => lookOf(kind, theme) === look).map(({ points }) => points);
        return shapes.length > 0 && <Layer key={look} look={look} theme={theme} shapes={shapes} />;
      })}
    </>
  );
}

export const AreaArt = ({ theme, ...area }: Area & { theme?: string }) => <Areas areas={[area]} theme={theme} />;
