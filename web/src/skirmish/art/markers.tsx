import { Dots, type Drawing, INK, Line, Tube } from "./pen.tsx";
import { disc } from "./paths.ts";
import { QUERY } from "./states.tsx";

const CROSS_HAIRS = `${disc([0, 0], 34)}M0-48v28M0 48V20M-48 0h28M48 0H20`;

const MARKERS: Record<string, Drawing> = {
  search: () => (
    <>
      <circle class="art-pulse" r="49" fill="#ffe45e" fill-opacity=".3" stroke="#ffe45e" stroke-width="4" />
      <path d="M0-43L43 0 0 43-43 0z" fill="#ffd633" stroke={INK} stroke-width="4" />
      <Line d={QUERY} width={8} />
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
  explosive: () => (
    <>
      <circle class="art-pulse" r="46" fill="#ff3b24" fill-opacity=".35" stroke="#ff3b24" stroke-width="3" />
      <g stroke={INK} stroke-width="2.5">
        <path d="M-32-20h60v13h-60zM-29-7h60V6h-60zM-32 6h60v13h-60z" fill="#d9262c" />
        <path d="M-20-22h7v43h-7zM12-22h7v43h-7z" fill="#33302e" />
        <Line d="M0-12C0-40 22-24 24-38" stroke="#ffe03d" width={3} />
        <Dots at={[0, 0]} r={14} fill="#fff" />
        <Line d="M0-9V0l6 4" width={3} />
      </g>
    </>
  ),
  destination: () => (
    <g stroke={INK} stroke-width="2.5">
      <ellipse rx="16" ry="8" fill="#0b1420" opacity=".4" stroke="none" />
      <Tube d="M0 0v-56" fill="#fff" width={4} />
      <path d="M3-56l36 13L3-29z" fill="#ffd633" />
    </g>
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
