import { useContext } from "preact/hooks";
import type { Schemas } from "../../../shell/api.ts";
import { classes } from "../../../shell/format.ts";
import { startsWith, tablesAt } from "../../../shell/paths.ts";
import { ItemArt, sideColour, SiteArt, TokenArt } from "../../art/mod.ts";
import { ALONG, apart, between, edgeOf, line, middle, placed, rings } from "../../geometry.ts";
import type { Point } from "../../types.ts";
import { Editing } from "../form/drafting.ts";
import type { Pen } from "./pen.ts";
import { hundredths, type Piece, sidesOf } from "./pieces.ts";

export type Sighting = Schemas["skirmish.Sighting"];

const outline = ({ form, points, covers }: Pick<Piece, "form" | "points" | "covers">) =>
  form === "line"
    ? line(points.map(hundredths))
    : rings((form === "shape" ? [points] : covers).map((each) => each.map(hundredths)));

export function Grid({ size: [width, depth] }: { size: Point }) {
  const lines = (every: number) =>
    [width, depth].flatMap((length, axis) =>
      Array.from(
        { length: Math.ceil(length / every) },
        (_, n) => axis ? `M0 ${-100 * n * every}H${100 * width}` : `M${100 * n * every} 0V${-100 * depth}`,
      )
    ).join("");
  return (
    <>
      <path class="inches" d={lines(1)} />
      <path class="inches sixes" d={lines(6)} />
    </>
  );
}

export function WaysOut({ pen }: { pen: Pen }) {
  const pixel = 1 / pen.camera.scale.value;
  const named = tablesAt(pen.draft.work.data, ["scenario", "exits"]).flatMap(({ edges }) => edges);
  return (
    <>
      {(Object.keys(ALONG) as (keyof typeof ALONG)[]).filter((edge) => named.includes(edge)).map((edge) => {
        const ends = edgeOf(hundredths(pen.size), edge);
        return (
          <g key={edge} class="way-out" data-edge={edge}>
            <path d={line(ends)} stroke-width={6 * pixel} stroke-dasharray={`${14 * pixel} ${10 * pixel}`} />
            <text
              transform={`${placed(between(ends[0], ends[1], 0.78))} rotate(${ALONG[edge]})`}
              y={(edge === "south" ? -8 : 17) * pixel}
              text-anchor="middle"
              font-size={12 * pixel}
              stroke-width={3 * pixel}
            >
              Way out
            </text>
          </g>
        );
      })}
    </>
  );
}

/** Zones and markers, the models as they would stand, and whatever has a problem. */
export function Laid({ pen }: { pen: Pen }) {
  const { review } = useContext(Editing), size = pen.camera.magnify.value;
  const snags = [...review.errors, ...review.warnings],
    pieces = pen.pieces.value,
    zones = pieces.filter(({ isZone }) => isZone);
  const get = ({ path }: Piece, key: string) => pen.draft.get([...path, key]);
  // A door is marked by itself, and not by its whole building.
  const isSnagged = ({ path }: Piece) =>
    snags.some((each) => startsWith(each.path, path) && each.path[path.length] !== "openings");
  return (
    <>
      {zones.map((zone) => (
        <g
          key={zone.path.join()}
          class="zone"
          style={{ color: zone.side === undefined ? "#ffe45e" : sideColour(zone.side) }}
        >
          <path d={outline(zone)} />
          {!!get(zone, "picture") && (
            <g transform={placed(hundredths(middle(zone.covers[0])))}>
              <SiteArt kind={String(get(zone, "picture"))} radius={100 * Number(get(zone, "radius") ?? 1)} />
            </g>
          )}
        </g>
      ))}
      {review.tried?.models.map(({ token, side, at, radius }, index) => (
        <g key={index} class="standing" transform={`${placed(at)} scale(${radius / 50})`}>
          <TokenArt token={token} side={side} />
        </g>
      ))}
      {pieces.filter(({ def }) => def === "ItemSpec").map((item) => (
        <g key={item.path.join()} transform={`${placed(hundredths(item.points[0]))} scale(${1.3 * size})`}>
          <ItemArt kind={String(get(item, "picture") ?? get(item, "kind") ?? "prize")} />
        </g>
      ))}
      {pieces.filter(({ def }) => !def).flatMap(({ points, side }) =>
        points.map((at) => (
          <circle key={`${at}`} class="post" stroke={sideColour(side)} transform={placed(hundredths(at))} r={65} />
        ))
      )}
      {zones.map((zone, index) => (
        <ZoneName key={zone.path.join()} pen={pen} zone={zone} under={zones.slice(0, index)} />
      ))}
      {pieces.filter(isSnagged).map((piece) =>
        piece.form === "opening" || piece.form === "spots"
          ? <circle key={piece.path.join()} class="snagged" transform={placed(hundredths(piece.points[0]))} r={90} />
          : <path key={piece.path.join()} class="snagged" d={outline(piece)} />
      )}
    </>
  );
}

/** It goes below the names of any zones `under` it that have the same outline. */
function ZoneName({ pen, zone: { label, form, covers: [shape] }, under }: { pen: Pen; zone: Piece; under: Piece[] }) {
  const pixel = 1 / pen.camera.scale.value, twins = under.filter(({ covers }) => `${covers[0]}` === `${shape}`).length;
  const top = Math.max(...shape.map(([, y]) => y)),
    west = Math.min(...shape.map(([x]) => x)),
    [midX, midY] = middle(shape);
  const name = (at: Point, anchor: string, right: number, down: number) => (
    <text
      transform={placed(hundredths(at))}
      x={right * pixel}
      y={(down + 15 * twins) * pixel}
      text-anchor={anchor}
      font-size={12 * pixel}
      stroke-width={3 * pixel}
    >
      {label}
    </text>
  );
  if (form === "circle") return name([midX, top], "middle", 0, -4);
  // A strip along the east edge has no room for its name.
  const isCramped = west > pen.size[0] / 2 && 100 * (pen.size[0] - west) < 8 * label.length * pixel;
  return isCramped ? name([west, midY], "end", -5, 14) : name([west, top], "start", 5, 14);
}

export function Handles({ pen }: { pen: Pen }) {
  const selected = pen.selected.value, pixel = 1 / pen.camera.scale.value, hold = pen.hold.value;
  if (!selected) return null;
  const piece = { ...selected, points: hold?.points ?? selected.points }, grips = pen.tool.value === "select";
  return (
    <g class="selected">
      {piece.form === "circle"
        ? (
          <circle
            class="outline"
            transform={placed(hundredths(piece.points[0]))}
            r={100 * apart(piece.points[0], piece.points[1])}
          />
        )
        : <path class="outline" d={outline(piece)} />}
      {grips && !hold &&
        sidesOf(piece).map((side, index) => (
          <circle key={index} class="between" transform={placed(hundredths(between(...side, 0.5)))} r={4 * pixel} />
        ))}
      {grips &&
        piece.points.map((at, index) => (
          <circle
            key={index}
            class={classes("corner", index === pen.corner.value && "chosen")}
            transform={placed(hundredths(at))}
            r={6 * pixel}
          />
        ))}
    </g>
  );
}

const tenths = (length: number) => Math.round(length * 10) / 10;

export function Sketch({ pen }: { pen: Pen }) {
  const sketch = pen.sketch.value, at = pen.cursor.value, pixel = 1 / pen.camera.scale.value;
  const boxed = pen.using.draws === "shape" && sketch.length === 4 && !pen.canFinish,
    last = pen.using.draws === "line" && !pen.canFinish ? sketch[0] : sketch.at(-1);
  const size = boxed
    ? `${tenths(apart(sketch[0], sketch[1]))}" by ${tenths(apart(sketch[1], sketch[2]))}"`
    : last && at && `${tenths(apart(last, at))}"`;
  return (
    <g class="selected">
      {sketch.length > 0 && (
        <path class="outline" d={line([...sketch, boxed ? sketch[0] : at ?? sketch.at(-1)!].map(hundredths))} />
      )}
      {sketch.map((each, index) => (
        <circle key={index} class="corner" transform={placed(hundredths(each))} r={4 * pixel} />
      ))}
      {at && (
        <g transform={placed(hundredths(at))}>
          <circle class="between" r={3 * pixel} />
          <text x={10 * pixel} y={-10 * pixel} font-size={12 * pixel} stroke-width={3 * pixel}>
            {size || `${at[0]}, ${at[1]}`}
          </text>
        </g>
      )}
    </g>
  );
}

export function Sight({ pen, seen }: { pen: Pen; seen?: Sighting }) {
  const ends = pen.sight.value, pixel = 1 / pen.camera.scale.value;
  if (!ends) return null;
  return (
    <g class={classes("sight", seen?.sight)}>
      <path d={line(ends.map(hundredths))} />
      {ends.map((at, index) => <circle key={index} transform={placed(hundredths(at))} r={50} />)}
      <text
        transform={placed(hundredths(between(...ends, 0.5)))}
        y={-8 * pixel}
        text-anchor="middle"
        font-size={15 * pixel}
        stroke-width={4 * pixel}
      >
        {seen?.text}
      </text>
    </g>
  );
}
