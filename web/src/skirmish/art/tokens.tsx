import { INK } from "./anatomy.tsx";
import { figureFor } from "./figures.tsx";
import { disc, star } from "./paths.ts";

interface Props {
  token: string;
  faction: string;
  /** Degrees clockwise from east. */
  facing?: number;
}

const HERO = { rim: disc([0, 0], 48.5), hole: 40, colour: "#1f6fe5", front: "#8fd0ff" };
const MONSTER = { rim: star([0, 0], 41.5, 49, 12), hole: 36, colour: "#f0281e", front: "#ffb066" };

export function TokenArt({ token, faction, facing }: Props) {
  const { rim, hole: r, colour, front } = faction === "monster" ? MONSTER : HERO;
  const { backdrop, draw } = figureFor(token);
  return (
    <g class="art" stroke={INK} stroke-width="1.4">
      <circle r={r + 1} fill={backdrop} stroke="none" />
      <g transform={`scale(${r / 42})`}>{draw()}</g>
      <path d={rim + disc([0, 0], r)} fill={colour} fill-rule="evenodd" stroke="none" />
      <path d={rim} fill="none" stroke="#fff" stroke-width="2.2" />
      {facing !== undefined && (
        <g transform={`rotate(${facing})`}>
          <path d={`M0 ${-r - 1}a1 1 0 0 1 0 ${2 * r + 2}`} fill="none" stroke={front} stroke-width="3" />
          <path d="M44-11L62 0 44 11q2-11 0-22z" fill="#fff" stroke-width="2" />
        </g>
      )}
    </g>
  );
}

/** Needs no `ArtDefs`. Hidden from screen readers, as it always stands beside a name. */
export function Portrait({ token, faction }: Omit<Props, "facing">) {
  return (
    <svg class="portrait" viewBox="-51 -51 102 102" aria-hidden="true">
      <TokenArt token={token} faction={faction} />
    </svg>
  );
}
