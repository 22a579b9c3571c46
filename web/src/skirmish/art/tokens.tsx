import { figureFor } from "./catalogue.ts";
import { disc } from "./paths.ts";
import { INK, Line } from "./pen.tsx";
import { rimOf, sideColour } from "./sides.ts";
import { StateArt, type States } from "./states.tsx";

interface Props extends States {
  token: string;
  /** 0 to 3, each with a colour and a shape of its own. Null is nobody's, and grey. */
  side?: number | null;
  /** Stands in for `side` where a model is shown outside a game. */
  faction?: string;
  /** Degrees clockwise from east. */
  facing?: number;
}

/** The heading at which a vehicle is shown when it has none. */
const PARKED = -35;

export function TokenArt({ token, faction, side = faction === "monster" ? 1 : 0, facing, ...states }: Props) {
  const { rim, hole, colour, front } = rimOf(side);
  const { backdrop, Figure, isVehicle } = figureFor(token);
  // A vehicle's base is large, so it can do with less of a rim.
  const r = isVehicle ? hole + 4 : hole;
  const turn = isVehicle ? (facing ?? PARKED) + 90 : states.prone ? -70 : 0;
  const picture = (
    <g transform={`scale(${r / 42}) rotate(${turn})`} stroke-width={isVehicle ? 1 : undefined}>
      <Figure />
    </g>
  );
  return (
    <g class="art" stroke={INK} stroke-width="1.4">
      {states.aloft && <path d={rim} transform="translate(17 24)" fill="#0b1420" opacity=".42" stroke="none" />}
      <circle r={r + 1} fill={backdrop} stroke="none" />
      {!isVehicle && picture}
      <path d={rim + disc([0, 0], r)} fill={colour} fill-rule="evenodd" stroke="none" />
      <path d={rim} fill="none" stroke="#fff" stroke-width={isVehicle ? 1.2 : 2.2} />
      {isVehicle && picture}
      {states.controlled && states.owner !== undefined && (
        <Line d={disc([0, 0], r - 2)} stroke={sideColour(states.owner)} width={7} />
      )}
      {facing !== undefined && (
        <g transform={`rotate(${facing})`}>
          {!isVehicle && <Line d={`M0 ${-r - 1}a1 1 0 0 1 0 ${2 * r + 2}`} stroke={front} width={3} />}
          <path
            d={isVehicle ? "M47-6l9 6-9 6z" : "M44-11L62 0 44 11q2-11 0-22z"}
            fill="#fff"
            stroke-width={isVehicle ? 1 : 2}
          />
        </g>
      )}
      <StateArt {...states} />
    </g>
  );
}

/** Needs no `ArtDefs`. Hidden from screen readers, as it always stands beside a name. */
export function Portrait(props: Pick<Props, "token" | "side" | "faction">) {
  return (
    <svg class="portrait" viewBox="-53 -53 106 106" aria-hidden="true">
      <TokenArt {...props} />
    </svg>
  );
}
