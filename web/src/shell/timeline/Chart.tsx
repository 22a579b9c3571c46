import { useId } from "preact/hooks";
import { counting, type Outline, type Review, spaced } from "./outline.ts";
import { useWidth } from "./width.ts";

// In pixels.
const TOP = 26, HEIGHT = 150, FOOT = 20, EDGE = 11, TITLE_ROOM = 58, BADGE = 10;
// Over its colour, each side has a texture: none, stripes, dots, and a grid.
const TEXTURES = ["", "M-1 1l2-2M0 8l8-8M7 9l2-2", "M2 2h.1M6 6h.1", "M0 4h8M4 0v8"];

interface Props {
  review: Review;
  outline: Outline;
  sides: string[];
  onPick(point: Review["turning_points"][number]): void;
}

/** Each side's share of the advantage as a band, along the line that was played. */
export function Chart({ review: { standings, turning_points }, outline, sides, onPick }: Props) {
  const [box, width] = useWidth();
  const first = counting(outline, standings[0].line), last = counting(outline, outline.length);
  // The last standing is the result, and is given room to be seen.
  const right = width - EDGE, span = right - EDGE - 8, bottom = TOP + HEIGHT;
  const x = (line: number) => EDGE + span * Math.max(0, counting(outline, line) - first) / Math.max(1, last - first);
  /** The lower edge of the first `count` bands, as steps. */
  const edge = (count: number) =>
    standings.flatMap(({ line, shares }, index) => {
      const y = TOP + HEIGHT * sides.slice(0, count).reduce((sum, side) => sum + (shares[side] ?? 0), 0);
      return [`${x(line)},${y}`, `${standings[index + 1] ? x(standings[index + 1].line) : right},${y}`];
    });
  const badges = apart(turning_points.map(({ line }) => x(line)), right);
  const chapters = outline.chapters.filter((_, index, all) => (all[index + 1]?.line ?? Infinity) > standings[0].line);
  return (
    <div class="advantage" ref={box}>
      <svg
        height={bottom + FOOT}
        role="img"
        aria-label="Each side’s share of the advantage. The swings are listed below."
      >
        {width > 0 && (
          <>
            {sides.map((side, index) => (
              <Band key={side} index={index} points={[...edge(index), ...edge(index + 1).reverse()].join(" ")} />
            ))}
            {sides.length === 2 && <path class="level" d={`M${EDGE} ${TOP + HEIGHT / 2}H${right}`} />}
            {sides.slice(1).map((side, index) => <polyline key={side} points={edge(index + 1).join(" ")} />)}
            {spaced(chapters, ({ line }) => x(line), TITLE_ROOM, width).map(({ title, line }) => (
              <g key={line}>
                <path class="chapter" d={`M${x(line)} ${bottom}v16`} />
                <text x={x(line) + 4} y={bottom + 15}>{title}</text>
              </g>
            ))}
            {turning_points.map((point, index) => (
              <g key={point.line} class="turning" onClick={() => onPick(point)}>
                <title>{point.text}</title>
                <path d={`M${badges[index]} ${BADGE + 1}L${x(point.line)} ${TOP}V${bottom}`} />
                <circle cx={badges[index]} cy={BADGE + 1} r={BADGE} />
                <text x={badges[index]} y={BADGE + 5}>{index + 1}</text>
              </g>
            ))}
          </>
        )}
      </svg>
    </div>
  );
}

/** Places for badges, as near to those given as they can be without overlapping. */
function apart(places: number[], right: number): number[] {
  const room = 2 * BADGE + 2, moved: number[] = [];
  for (const each of places) moved.push(Math.max(each, (moved.at(-1) ?? -Infinity) + room));
  return moved.map((each, index) => Math.min(each, right - room * (moved.length - 1 - index)));
}

function Band({ index, points }: { index: number; points: string }) {
  const kind = index % TEXTURES.length, id = useId();
  return (
    <g class={`band side-${kind}`}>
      <pattern id={id} width={8} height={8} patternUnits="userSpaceOnUse">
        <rect width={8} height={8} />
        <path d={TEXTURES[kind]} />
      </pattern>
      <polygon points={points} fill={`url(#${id})`} />
    </g>
  );
}

/** A side's name, with a sample of its band. */
export function Key({ index, name }: { index: number; name: string }) {
  return (
    <span class="key-to">
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <Band index={index} points="0,0 16,0 16,16 0,16" />
      </svg>
      {name}
    </span>
  );
}
