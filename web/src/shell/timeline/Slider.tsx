import { abandonedAt, chapterAt, type Outline, spaced } from "./outline.ts";
import type { Player } from "./player.ts";
import { useWidth } from "./width.ts";

// In pixels. The middle of the thumb stops half its width short of each end.
const THUMB = 20, TITLE_ROOM = 62, TICK_ROOM = 4;

/** The whole log, with its chapters, its turning points, and the stretches that were abandoned. */
export function Slider({ player, outline }: { player: Player; outline: Outline }) {
  const [box, width] = useWidth(), { start, length, chapters, abandoned } = outline;
  const line = Math.max(start, player.line.value);
  const x = (at: number) => THUMB / 2 + (width - THUMB) * (at - start) / Math.max(1, length - start);
  const marked = (room: number) => spaced(chapters, (each) => x(each.line), room, width);
  const words = [
    chapterAt(outline, line)?.title,
    `line ${line} of ${length}`,
    abandonedAt(outline, line) && "abandoned",
  ];
  return (
    <div class="slider" ref={box}>
      {width > THUMB && (
        <svg aria-hidden="true">
          <pattern id="abandoned" width={5} height={5} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
            <path d="M0 0h5v5H0z" class="gap" />
            <path d="M0 0h2v5H0z" />
          </pattern>
          <rect class="track" x={x(start)} y={18} width={width - THUMB} height={8} rx={4} />
          <rect class="behind" x={x(start)} y={18} width={Math.max(0, x(line) - x(start))} height={8} rx={4} />
          {abandoned.map(({ first, last }) => (
            <rect
              key={first}
              class="abandoned"
              x={x(first - 1)}
              y={16}
              width={Math.max(3, x(last) - x(first - 1))}
              height={12}
            />
          ))}
          {marked(TICK_ROOM).map((each) => <path key={each.line} class="chapter" d={`M${x(each.line)} 18v12`} />)}
          {marked(TITLE_ROOM).map((each) => (
            <g key={each.line}>
              <path class="chapter" d={`M${x(each.line)} 30v12`} />
              <text x={x(each.line) + 4} y={41}>{each.title}</text>
            </g>
          ))}
          {player.past.review.value?.turning_points.map((each) => (
            <path key={each.line} class="turning" d={`M${x(each.line)} 1l6 6-6 6-6-6z`} />
          ))}
        </svg>
      )}
      <input
        type="range"
        ref={takeFocus}
        aria-label="Place in the game"
        aria-valuetext={words.filter(Boolean).join(", ")}
        min={start}
        max={length}
        value={line}
        onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

const takeFocus = (input: HTMLInputElement | null) => input?.focus();
