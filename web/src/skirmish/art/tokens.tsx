import { figureFor } from "./figures/mod.ts";
import { disc } from "./paths.ts";
import { INK } from "./pen.tsx";
import { rimOf } from "./sides.ts";

interface Props {
  token: string;
  /** 0 to 3, each with a colour and a shape of its own. Anything else is nobody's, and grey. */
  side?: number | null;
  /** Stands in for `side` where a model is shown outside a game. */
  faction?: string;
  /** Degrees clockwise from east. */
  facing?: number;
}

export function TokenArt({ token, faction, side = faction === "monster" ? 1 : 0, facing }: Props) {
  const { rim, hole: r, colour, front } = rimOf(side);
  const { backdrop, Figure } = figureFor(token);
  return (
    <g class="art" stroke={INK} stroke-width="1.4">
      <circle r={r + 1} fill={backdrop} stroke="none" />
      <g transform={`scale(${r / 42})`}>
        <Figure />
      </g>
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
export function Portrait(props: Omit<Props, "facing">) {
  return (
    <svg class="portrait" viewBox="-53 -53 106 106" aria-hidden="true">
      <TokenArt {...props} />
    </svg>
  );
}
