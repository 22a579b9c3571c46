// What has happened to a model, drawn on and around its token.
import { polar } from "./geometry.ts";
import { disc, flame, star } from "./paths.ts";
import { type Drawing, INK, Line, Tint, Tube } from "./pen.tsx";
import { sideColour } from "./sides.ts";

export interface States {
  prone?: boolean;
  stunned?: boolean;
  jammed?: boolean;
  captured?: boolean;
  /** Hypnotised or otherwise run by a side that is not its own. */
  controlled?: boolean;
  /** The side that a controlled model really belongs to. */
  owner?: number | null;
  confused?: boolean;
  disguised?: boolean;
  aloft?: boolean;
  burning?: boolean;
  /** How many levels above the ground it stands. */
  level?: number;
}

const SPIRAL = "M0 0a3 3 0 0 1 6 0a6 6 0 0 1-12 0a9.5 9.5 0 0 1 19 0a12.5 12.5 0 0 1-21 9";
export const QUERY = "M-10-10c0-15 21-15 21-1C11-3 0-4 0 6M0 19v.1";

/** Most urgent first, which is the order in which they take their places round the rim. */
const BADGES = {
  controlled: { fill: "#6a2ea0", draw: () => <Line d={SPIRAL} stroke="#fff" width={3.2} /> },
  stunned: {
    fill: "#ffd633",
    draw: () => <path d={star([-6, 5], 3.6, 9, 5) + star([7, -6], 3.2, 8, 5) + star([9, 9], 2, 5, 5)} fill={INK} />,
  },
  confused: {
    fill: "#ffb3e0",
    draw: () => (
      <g transform="scale(.62)">
        <Line d={QUERY} width={7.5} />
      </g>
    ),
  },
  jammed: {
    fill: "#d9480f",
    draw: () => (
      <>
        <Tint d="M-5 13V-3q0-7 5-12q5 5 5 12v16z" fill="#fff" />
        <Line d="M-12 11L12-9" width={4} />
      </>
    ),
  },
  prone: {
    fill: "#e6f0fa",
    draw: () => <Tint d={`${disc([-10, 0], 4.5)}M-4-3H9V-7h5V4H-4zM-14 7h28v3h-28z`} fill={INK} />,
  },
  disguised: {
    fill: "#bff0e4",
    draw: () => (
      <>
        <Tint d="M-16-7Q-8-10 0-6Q8-10 16-7Q16 12 0 4Q-16 12-16-7z" fill={INK} />
        <Tint d="M-12-3q5-2 9 3q-6 3-9-3zM12-3Q7-5 3 0q6 3 9-3z" fill="#fff" />
      </>
    ),
  },
} satisfies Record<string, { fill: string; draw: Drawing }>;

type Badged = keyof typeof BADGES;

export function StateBadge({ state, fill }: { state: string; fill?: string }) {
  const badge = Object.hasOwn(BADGES, state) ? BADGES[state as Badged] : null;
  return (
    <g class="art" stroke="none">
      <circle r="19" fill={fill ?? badge?.fill ?? "#fff"} stroke={INK} stroke-width="2.5" />
      {badge ? badge.draw() : <Line d="M0-10V2m0 8v.1" width={5} />}
    </g>
  );
}

const Bonds = () => (
  <>
    <Tube d="M-43 2q43 14 86 0M-41 13q41 14 82 0M-36 24q36 13 72 0M4 20l-8 16M4 20l12 14" fill="#e0b86a" width={6} />
    <path d="M-43 2q43 14 86 0M-41 13q41 14 82 0M-36 24q36 13 72 0" class="art-twist" />
  </>
);

const FLAMES = [[-33, 26, 19], [33, 26, 19], [-13, 38, 15], [13, 38, 15]];

const Flames = () => (
  <>
    <path d={FLAMES.map(([x, y, size]) => flame([x, y], size)).join("")} fill="#ff5a1f" stroke="#7a1408" />
    <Tint d={FLAMES.map(([x, y, size]) => flame([x, y + size * 0.3], size * 0.55)).join("")} fill="#ffe03d" />
  </>
);

export const LevelTag = ({ level }: { level: number }) => (
  <g>
    <path d="M-16 14V-6L0-20 16-6v20z" fill="#1d1a22" stroke="#fff" stroke-width="2.5" />
    <text class="art-numeral" y="9">{level}</text>
  </g>
);

/** Badges run down the left from the top, which leaves the right and the foot for the page's own tags. */
export function StateArt(states: States) {
  const { captured, burning, level, owner } = states;
  const badges = (Object.keys(BADGES) as Badged[]).filter((state) => states[state]);
  const step = Math.min(42, 84 / (badges.length - 1));
  return (
    <>
      {captured && <Bonds />}
      {burning && <Flames />}
      {badges.map((state, i) => (
        <g key={state} transform={`translate(${polar([0, 0], 54, 225 - i * step).join(" ")})`}>
          <StateBadge
            state={state}
            fill={state === "controlled" && owner !== undefined ? sideColour(owner) : undefined}
          />
        </g>
      )).reverse()}
      {level
        ? (
          <g transform="translate(0 -52)">
            <LevelTag level={level} />
          </g>
        )
        : null}
    </>
  );
}
