import { useComputed } from "@preact/signals";
import { useContext, useMemo, useRef } from "preact/hooks";
import "./map.css";
import type { Schemas } from "../../../shell/api.ts";
import { classes } from "../../../shell/format.ts";
import { Icon } from "../../../shell/Icon.tsx";
import { startsWith, tablesAt } from "../../../shell/paths.ts";
import { useReply } from "../../../shell/replies.ts";
import { ItemArt, sideColour, SiteArt, TokenArt } from "../../art/mod.ts";
import { Scenery } from "../../board/Scenery.tsx";
import { Surface, Zoom } from "../../board/Surface.tsx";
import { ALONG, apart, between, edgeOf, line, middle, placed, rings, viewBox } from "../../geometry.ts";
import type { Point, Terrain } from "../../types.ts";
import { consult } from "../asking.ts";
import { Editing } from "../form/drafting.ts";
import type { Pen } from "./pen.ts";
import { type Piece, sidesOf } from "./pieces.ts";
import { type ToolName, TOOLS } from "./tools.ts";
import { Underlay } from "./Underlay.tsx";

const big = ([x, y]: Point): Point => [100 * x, 100 * y];
const outline = ({ form, points, covers }: Pick<Piece, "form" | "points" | "covers">) =>
  form === "line" ? line(points.map(big)) : rings((form === "shape" ? [points] : covers).map((each) => each.map(big)));
const GRIDS = { 0: "No snapping", 0.25: 'Snap to ¼"', 0.5: 'Snap to ½"', 1: 'Snap to 1"' };

/** The table, with the tools that draw on it. */
export function Drawing({ pen, map }: { pen: Pen; map: Terrain }) {
  const window = useRef<HTMLDivElement>(null),
    look = useComputed(() => classes("board", pen.tool.value !== "select" && "aiming"));
  const terrain = useMemo(() => map, [JSON.stringify(map)]);
  function onKey({ key }: KeyboardEvent) {
    if (key === "Escape") pen.cancel();
    else if (key === "Delete" || key === "Backspace") pen.remove();
    else return false;
    return true;
  }
  return (
    <div class="drawing">
      <div class="tools" role="toolbar" aria-label="Tools">
        {(Object.keys(TOOLS) as ToolName[]).map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === pen.tool.value}
            onClick={() => pen.pick(name)}
          >
            <Icon name={TOOLS[name].icon} /> {TOOLS[name].label}
          </button>
        ))}
      </div>
      <Options pen={pen} />
      <div class="paper">
        <Surface
          camera={pen.camera}
          hands={pen}
          window={window}
          look={look}
          label="The map. The arrow keys point or move the selection, Enter taps, and Delete removes."
          onKey={onKey}
        >
          <Scenery terrain={terrain} opened={terrain.buildings.map(({ id }) => id)}>
            <Underlay depth={terrain.size[1]} />
          </Scenery>
          <svg class="sketching" viewBox={viewBox(pen.camera.table)} aria-hidden="true">
            <Grid size={pen.size} />
            <WaysOut pen={pen} />
            <Laid pen={pen} />
            <Handles pen={pen} />
            <Sketch pen={pen} />
            <Sight pen={pen} />
          </svg>
        </Surface>
        <div class="zoom">
          <Zoom camera={pen.camera} />
        </div>
      </div>
    </div>
  );
}

function Options({ pen }: { pen: Pen }) {
  const { label, hint, kinds } = pen.using, drawing = pen.sketch.value.length > 0 && pen.canFinish;
  return (
    <div class="options">
      {kinds && (
        <select
          aria-label={`Kind of ${label.toLowerCase()}`}
          value={pen.kind}
          onChange={(event) => pen.kinds.value = { ...pen.kinds.value, [pen.tool.value]: event.currentTarget.value }}
        >
          {Object.entries(kinds(pen.draft)).map(([id, name]) => <option key={id} value={id}>{name}</option>)}
        </select>
      )}
      <p class={pen.refusal.value ? "refusal" : "quiet"} role="status">{pen.refusal.value || hint}</p>
      {drawing ? <button type="button" class="primary" onClick={() => pen.finish()}>Finish</button> : (
        <select
          aria-label="Snapping"
          value={pen.grid.value}
          onChange={(event) => pen.grid.value = Number(event.currentTarget.value)}
        >
          {Object.entries(GRIDS).sort().map(([step, name]) => <option key={step} value={step}>{name}</option>)}
        </select>
      )}
    </div>
  );
}

function Grid({ size: [width, depth] }: { size: Point }) {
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

function WaysOut({ pen }: { pen: Pen }) {
  const pixel = 1 / pen.camera.scale.value;
  const named = tablesAt(pen.draft.work.data, ["scenario", "exits"]).flatMap(({ edges }) => edges);
  return (
    <>
      {(Object.keys(ALONG) as (keyof typeof ALONG)[]).filter((edge) => named.includes(edge)).map((edge) => {
        const ends = edgeOf(big(pen.size), edge);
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
function Laid({ pen }: { pen: Pen }) {
  const { review } = useContext(Editing), pixel = 1 / pen.camera.scale.value, size = pen.camera.magnify.value;
  const snags = [...review.errors, ...review.warnings],
    pieces = pen.pieces.value,
    get = ({ path }: Piece, key: string) => pen.draft.get([...path, key]);
  return (
    <>
      {pieces.filter(({ isZone }) => isZone).map((zone) => (
        <g
          key={zone.path.join()}
          class="zone"
          style={{ color: zone.side === undefined ? "#ffe45e" : sideColour(zone.side) }}
        >
          <path d={outline(zone)} />
          {!!get(zone, "picture") && (
            <g transform={placed(big(middle(zone.covers[0])))}>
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
        <g key={item.path.join()} transform={`${placed(big(item.points[0]))} scale(${1.3 * size})`}>
          <ItemArt kind={String(get(item, "picture") ?? get(item, "kind") ?? "prize")} />
        </g>
      ))}
      {pieces.filter(({ def }) => !def).flatMap(({ points, side }) =>
        points.map((at) => (
          <circle key={`${at}`} class="post" stroke={sideColour(side)} transform={placed(big(at))} r={65} />
        ))
      )}
      {pieces.filter(({ isZone }) => isZone).map(({ path, label, covers: [first], form }, index, zones) => {
        const twins = zones.slice(0, index).filter(({ covers }) => `${covers[0]}` === `${first}`).length;
        const top = Math.max(...first.map(([, y]) => y)),
          west = Math.min(...first.map(([x]) => x)),
          round = form === "circle";
        // A strip along the east edge has no room for its name.
        const leftward = !round && 100 * (pen.size[0] - west) < 8 * label.length * pixel && west > pen.size[0] / 2;
        const [x, y] = big([round ? middle(first)[0] : west, leftward ? middle(first)[1] : top]);
        return (
          <text
            key={path.join()}
            x={x + (round ? 0 : leftward ? -5 : 5) * pixel}
            y={-y + (round ? -4 : 14) * pixel + 15 * twins * pixel}
            text-anchor={round ? "middle" : leftward ? "end" : "start"}
            font-size={12 * pixel}
            stroke-width={3 * pixel}
          >
            {label}
          </text>
        );
      })}
      {pieces.filter(({ path }) =>
        snags.some((each) => startsWith(each.path, path) && each.path[path.length] !== "openings")
      ).map((piece) =>
        piece.form === "opening" || piece.form === "spots"
          ? <circle key={piece.path.join()} class="snagged" transform={placed(big(piece.points[0]))} r={90} />
          : <path key={piece.path.join()} class="snagged" d={outline(piece)} />
      )}
    </>
  );
}

function Handles({ pen }: { pen: Pen }) {
  const selected = pen.selected.value, pixel = 1 / pen.camera.scale.value, hold = pen.hold.value;
  if (!selected) return null;
  const piece = { ...selected, points: hold?.points ?? selected.points }, grips = pen.tool.value === "select";
  return (
    <g class="selected">
      {piece.form === "circle"
        ? (
          <circle
            class="outline"
            transform={placed(big(piece.points[0]))}
            r={100 * apart(piece.points[0], piece.points[1])}
          />
        )
        : <path class="outline" d={outline(piece)} />}
      {grips && !hold &&
        sidesOf(piece).map((side, index) => (
          <circle key={index} class="between" transform={placed(big(between(...side, 0.5)))} r={4 * pixel} />
        ))}
      {grips &&
        piece.points.map((at, index) => (
          <circle
            key={index}
            class={classes("corner", index === pen.corner.value && "chosen")}
            transform={placed(big(at))}
            r={6 * pixel}
          />
        ))}
    </g>
  );
}

const tenths = (length: number) => Math.round(length * 10) / 10;

function Sketch({ pen }: { pen: Pen }) {
  const sketch = pen.sketch.value, at = pen.cursor.value, pixel = 1 / pen.camera.scale.value;
  const boxed = pen.using.draws === "shape" && sketch.length === 4 && !pen.canFinish,
    last = pen.using.draws === "line" && !pen.canFinish ? sketch[0] : sketch.at(-1);
  const size = boxed
    ? `${tenths(apart(sketch[0], sketch[1]))}" by ${tenths(apart(sketch[1], sketch[2]))}"`
    : last && at && `${tenths(apart(last, at))}"`;
  return (
    <g class="selected">
      {sketch.length > 0 && (
        <path class="outline" d={line([...sketch, boxed ? sketch[0] : at ?? sketch.at(-1)!].map(big))} />
      )}
      {sketch.map((each, index) => <circle key={index} class="corner" transform={placed(big(each))} r={4 * pixel} />)}
      {at && (
        <g transform={placed(big(at))}>
          <circle class="between" r={3 * pixel} />
          <text x={10 * pixel} y={-10 * pixel} font-size={12 * pixel} stroke-width={3 * pixel}>
            {size || `${at[0]}, ${at[1]}`}
          </text>
        </g>
      )}
    </g>
  );
}

function Sight({ pen }: { pen: Pen }) {
  const { work } = pen.draft, ends = pen.sight.value, pixel = 1 / pen.camera.scale.value;
  const query = { kind: "sight", data: work.data, ends, high: pen.kind === "high" },
    question = ends && JSON.stringify(query);
  const reply = useReply(question, (signal) => consult<Schemas["skirmish.Sighting"]>(query, work.id, signal));
  if (!ends) return null;
  const seen = reply.question === question ? reply.answer : undefined;
  return (
    <g class={classes("sight", seen?.sight)}>
      <path d={line(ends.map(big))} />
      {ends.map((at, index) => <circle key={index} transform={placed(big(at))} r={50} />)}
      <text
        transform={placed(big(between(...ends, 0.5)))}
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
