import type { ComponentChildren } from "preact";
import { INK, Line } from "./pen.tsx";
import { disc } from "./paths.ts";

const CROSS_HAIRS = `${disc([0, 0], 34)}M0-48v28M0 48V20M-48 0h28M48 0H20`;

const MARKERS: Record<string, () => ComponentChildren> = {
  search: () => (
    <>
      <circle class="art-pulse" r="49" fill="#ffe45e" fill-opacity=".3" stroke="#ffe45e" stroke-width="4" />
      <path d="M0-43L43 0 0 43-43 0z" fill="#ffd633" stroke={INK} stroke-width="4" />
      <Line d="M-10-10c0-15 21-15 21-1C11-3 0-4 0 6M0 19v.1" width={8} />
    </>
  ),
  heel: () => (
    <>
      <path d="M-25-43h50L50 0 25 43h-50L-50 0z" fill="#2a1226" stroke="#ff4d8d" stroke-width="5" />
      <Line d="M-14 32L0-8l14 40M-8 16H8l-22 16h28" stroke="#f1e8f0" width={4} />
      <Line d="M-14-22q-8 10 0 20M14-22q8 10 0 20M-23-29q-13 17 0 34M23-29q13 17 0 34" stroke="#ff4d8d" width={4} />
      <circle cy="-12" r="7" fill="#ffd9e7" />
    </>
  ),
  aim: () => (
    <>
      <Line d={CROSS_HAIRS} stroke="#fff" width={11} />
      <Line d={CROSS_HAIRS} stroke="#d91e18" width={5} />
      <circle r="5" fill="#d91e18" stroke="#fff" stroke-width="2" />
    </>
  ),
};

export function MarkerArt({ kind }: { kind: string }) {
  return <g class="art">{(MARKERS[kind] ?? MARKERS.search)()}</g>;
}

const BADGES: Record<string, { fill: string; draw: () => ComponentChildren }> = {
  stunned: {
    fill: "#ffd633",
    draw: () => <Line d="M0 0a3 3 0 0 1 6 0a6 6 0 0 1-12 0a9.5 9.5 0 0 1 19 0a12.5 12.5 0 0 1-21 9" width={3} />,
  },
  prone: {
    fill: "#e6f0fa",
    draw: () => <path d={`${disc([-10, 0], 4.5)}M-4-3H9V-7h5V4H-4zM-14 7h28v3h-28z`} fill={INK} />,
  },
  jammed: {
    fill: "#d9480f",
    draw: () => (
      <>
        <path d="M-5 13V-3q0-7 5-12q5 5 5 12v16z" fill="#fff" />
        <Line d="M-12 11L12-9" width={4} />
      </>
    ),
  },
};

export function StateBadge({ state }: { state: string }) {
  const badge = BADGES[state];
  return (
    <g class="art">
      <circle r="19" fill={badge?.fill ?? "#fff"} stroke={INK} stroke-width="2.5" />
      {badge ? badge.draw() : <Line d="M0-10V2m0 8v.1" width={5} />}
    </g>
  );
}
