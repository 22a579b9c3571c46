// UNIT's officers, troops and weapon teams.
import { Dots, INK, Line, Pair, Tint, Tube } from "../pen.tsx";
import { BROWN, Eyes, Face, type Filled, Fist, Gun, Head, Moustache, PeakedCap, Shoulders, Suit } from "./anatomy.tsx";

const OLIVE = "#84914a", BUFF = "#dcc48b", STEEL = "#25282e";

const Fatigues = () => (
  <>
    <Shoulders fill={OLIVE} />
    <path d="M-10 14l10 9-8 4-6-9zM10 14L0 23l8 4 6-9z" fill="#a5b065" />
  </>
);

const Beret = ({ fill }: Filled) => (
  <>
    <path d="M17-15C26-28 12-36-3-35C-18-34-30-22-27-12q4 4 11-3z" fill={fill} />
    <Line d="M-16-14q16-6 32-2" stroke="#3a2c1a" width={3.6} />
    <circle cx="8" cy="-25" r="4.6" fill="#fff" />
    <Line d="M4-25h8M8-29v8" width={0.9} />
  </>
);

const Stripes = () => <Tube d="M12 10l11 7 11-7M12 17l11 7 11-7M12 24l11 7 9-6" fill="#fff" width={3} />;

const Private = () => (
  <>
    <Fatigues />
    <Face frown={1.5} brows="#4a2f1b" />
    <Beret fill={BUFF} />
  </>
);

/** One of a team, small enough to leave the picture to the weapon. */
const Crewman = ({ x, y }: { x: number; y: number }) => (
  <g transform={`translate(${x} ${y}) scale(.56)`} stroke-width="2.2">
    <Private />
  </g>
);

const brigadier = () => (
  <>
    <Suit fill="#6f5a30" shirt="#e3d3a2" tie="#4b3c1e" />
    <path d="M-15 18l5-1 4 11-5 1zM15 18l-5-1-4 11 5 1z" fill="#dc2a2a" />
    <Line d="M12 33h4" stroke="#e5484d" width={3} />
    <Line d="M17 33h4" stroke="#8fc7ff" width={3} />
    <Face frown={1} />
    <Moustache />
    <PeakedCap fill="#6f5a30" band="#dc2a2a" />
  </>
);

const yates = () => (
  <>
    <Suit fill="#5c6636" shirt="#e3d3a2" tie="#4b3c1e" />
    <Pair>
      <Dots at={[16, 21, 22, 23.5, 28, 26]} r={2.8} fill="#ffe07a" />
    </Pair>
    <Face smile={3} brows="#7a5428" />
    <Line d="M-15-12v10M15-12v10" stroke="#9a6a30" width={3} />
    <PeakedCap fill="#5c6636" band="#3f4724" />
  </>
);

const benton = () => (
  <>
    <Fatigues />
    <Face smile={5} brows="#33200f" />
    <Line d="M-15-12V0M15-12V0" stroke="#33200f" width={3} />
    <Beret fill={BUFF} />
    <Stripes />
  </>
);

const sergeant = () => (
  <>
    <Fatigues />
    <Face frown={2.5} brows="#7c3a14" />
    <Moustache fill="#9a4a1a" />
    <Beret fill="#1f2a4a" />
    <Stripes />
  </>
);

const soldier = () => (
  <>
    <Private />
    <Gun />
  </>
);

const grenadier = () => (
  <>
    <Shoulders fill="#667238" />
    <Line d="M-17 19l20 22" stroke="#d3c08a" width={5} />
    <g transform="translate(-5 0)">
      <Head fill={BROWN} />
      <Eyes frown={2} />
      <Line d="M.5-3l2.5 6h-4" stroke="#5d3820" />
      <Line d="M-4 9h8M-15-8Q-13 15 0 16Q13 15 15-8" width={1.6} />
      <path d="M-21-16c0-27 42-27 42 0l6 7Q0-15-27-9z" fill="#3f5128" />
      <Line d="M-16-25l9 10m-1-17l15 17m-4-18l14 15M16-25L7-15M8-32L-7-15m4-18l-14 15" stroke="#8b9c57" width={1} />
    </g>
    <path d="M9 25q11-6 22 0q-3 9-12 13q-9-3-10-13z" fill={BROWN} />
    <path d="M18-6h9v8h-9z" fill="#e2e6e6" />
    <ellipse cx="22.5" cy="15" rx="13" ry="15.5" fill="#222b20" stroke="#fff3d6" stroke-width="1.8" />
    <Line d="M12 9h21M10 16h25M13 23h19M19 1q-4 14 0 28M26 1q4 14 0 28" stroke="#8b9c57" />
    <circle cx="31" cy="-6" r="4.5" fill="none" stroke="#fff" stroke-width="2" />
  </>
);

const bazooka = () => (
  <>
    <g transform="rotate(-14)">
      <path d="M-43-4l9 3H20v14h-54l-9 3z" fill="#3f5128" />
      <path d="M20-3h7q10 1 15 9q-5 8-15 9h-7z" fill="#d92b2b" />
      <Line d="M-28 0v12M13 0v12" stroke="#ffe07a" width={3} />
    </g>
    <g transform="translate(-8 7) scale(.78)" stroke-width="1.8">
      <Private />
    </g>
    <path d="M12 10l6-2 3 15-6 2z" fill={STEEL} />
    <Fist x={19} y={24} />
  </>
);

const machineGun = () => (
  <>
    <Crewman x={-19} y={-12} />
    <Line d="M0 10L-18 34M0 10L20 34M0 10v27" stroke={STEEL} width={4.5} />
    <path d="M-28-3H0v-2H27v4h8v6h-8v4H0v2h-28z" fill={STEEL} />
    <Line d="M5-1v6M11-1v6M17-1v6M23-1v6" stroke="#9aa3ad" width={2} />
    <Tube d="M-12 6q0 14-14 18" fill="#f5c542" width={7} />
    <Line d="M-16 9h8M-17 13l7 3M-20 16l5 6" width={1} />
    <Tint d="M34 2l3-11 2 7 5 4-5 3-2 8z" fill="#ff5a1f" />
  </>
);

const mortar = () => (
  <>
    <Crewman x={-20} y={-5} />
    <Line d="M10 2L27 31M10 2l4 32" stroke={STEEL} width={4} />
    <path d="M-22 30h30l3 7h-34z" fill={STEEL} />
    <g transform="rotate(27)">
      <path d="M0-12h14v42q-7 5-14 0z" fill="#3f5128" />
      <path d="M-2-15h18v6H-2z" fill={STEEL} />
      <path d="M7-42q9 8 3 17l4 6H0l4-6q-6-9 3-17z" fill={STEEL} />
      <Line d="M3-32h8" stroke="#ffe07a" width={2.4} />
    </g>
  </>
);

const sniper = () => (
  <>
    <Shoulders fill="#4a5c2c" />
    <path d="M-22 18l-6-9 4-6-6-9 6-4-3-11 8-1 1-11 9 2 7-8 7 7 10-2 1 10 9 3-3 10 5 7-6 6 3 8-8 8z" fill="#4a5c2c" />
    <Face frown={2} />
    <Line d="M-13 2l7-2M-11-17l10-3" stroke="#4a5c2c" width={3.5} />
    <Tint d="M-18-10l-2-16L0-33l20 7-2 14-6-5-5 4-6-5-7 5-5-3z" fill="#4a5c2c" />
    <path d="M-33 22l14-6h60v4H4l-8 6h-14l-10 7z" fill="#7a4a26" />
    <circle cx="11" cy="-3" r="13" fill="#c8f2ff" stroke-width="4" />
    <Line d="M11-14V8M0-3h22" stroke="#d91e18" width={2} />
    <Dots at={[11, -3]} r={1.5} fill={INK} />
    <Fist x={14} y={23} />
  </>
);

export const UNIT = {
  brigadier,
  yates,
  benton,
  sergeant,
  soldier,
  grenadier,
  bazooka,
  "machine-gun": machineGun,
  mortar,
  sniper,
};
