import { Dots, INK, Line, Pair, Tint, Tube } from "../pen.tsx";
import { BROWN, Bulk, Collar, Face, Head, Shoulders } from "./anatomy.tsx";

const SILVER = "#d5dbe1", STEEL = "#98a2ae";

const k1 = () => (
  <>
    <Bulk fill={STEEL} />
    <Pair>
      <path d="M14 4L35-8l7 18-19 14z" fill={SILVER} />
      <Line d="M23 2l5 15M30-2l5 14" />
    </Pair>
    <path d="M-17 12h34l-5 29h-24z" fill={SILVER} />
    <Line d="M-9 22H9M-8 28H8M-7 34H7" width={2} />
    <path d="M-15-18c0-25 30-25 30 0z" fill="#ff4a5a" />
    <Line d="M0-36v17M-8-32v13M8-32v13" stroke={SILVER} width={2} />
    <path d="M-22-21L0-16l22-5-3 18-9 15h-20l-9-15z" fill={SILVER} />
    <path d="M-16-13L0-9l16-4-2 7L0-3l-14-3z" fill="#8e1222" />
    <Line d="M-6 1v8M-2 1v8M2 1v8M6 1v8" width={1.8} />
  </>
);

const SandminerRobot = ({ face, tunic, lines }: { face: string; tunic: string; lines: string }) => (
  <>
    <Shoulders fill={tunic} />
    <Line d="M-27 24l13 14M-17 20L2 42M27 24L14 38M17 20L-2 42" stroke={lines} width={1} />
    <path
      d="M-17 8q-9 0-7-8q-5-5-1-10q-4-7 2-11q0-9 9-10q6-7 14-5q8-2 14 5q9 1 9 10q6 4 2 11q4 5-1 10q2 8-7 8z"
      fill={face}
    />
    <Head fill={face} />
    <Pair>
      <Line
        d="M0-21q9-4 15 3M0-27q13-4 20 6M0-32q10-2 15 3M18-13l5 2M18 1l4 1M1 3V-7q5-8 13-4"
        stroke={lines}
        width={1.6}
      />
      <path d="M4-5q5-5 10 0q-5 4-10 0z" fill="#ff3b24" stroke={lines} />
    </Pair>
    <Line d="M-5 9q5 2 10 0" stroke={lines} width={2} />
    <path d="M-8 29H8v8H-8z" fill="#fff" />
  </>
);

const movellan = () => (
  <>
    <Shoulders fill="#fff" />
    <Pair>
      <Tube d="M4-29Q27-30 28 8M4-27Q21-26 22 12M4-25Q16-22 16 14" fill="#eef2f5" width={4} />
      <Dots at={[28, 11, 22, 15, 16, 17]} r={3} fill={INK} />
      <Tube d="M22 25l6 3" fill="#ff5fb0" width={5} />
    </Pair>
    <Face skin={BROWN} lips="#6b2a2a" />
    <Collar fill={SILVER} />
    <path d="M-17-13C-20-39 20-39 17-13z" fill="#eef2f5" />
    <Line d="M-11-14l2-13M-4-14l1-16M4-14L3-30M11-14L9-27" stroke={STEEL} />
  </>
);

const servitor = () => (
  <>
    <Tube d="M-9 6L-24 16-19 35M9 6L24 16 19 35M0 8v30" fill={STEEL} width={3} />
    <Pair>
      <Tube d="M8-22l10-13" fill={SILVER} width={1.6} />
      <Line d="M20-6q16-8 14 4t6 8" stroke="#ffe03d" width={2.4} />
    </Pair>
    <path d="M-13-25h26L25-8 14 10h-28L-25-8z" fill={SILVER} />
    <Tint d="M-24-7h48L13 9h-26z" fill={STEEL} />
    <path d="M-14-18h28v11h-28z" fill={INK} />
    <Dots at={[-7, -12.5, 7, -12.5]} r={3.6} fill="#ff3b24" plain />
    <Line d="M-8 0v5M0 0v5M8 0v5" width={2} />
  </>
);

const yeti = () => (
  <>
    <path
      d="M0-38l6 4 7-2 3 7 7 2v8l6 6-1 6 8 6-1 7 6 7A43 43 0 0 1-41 13l6-7-1-7 8-6-1-6 6-6v-8l7-2 3-7 7 2z"
      fill="#7a5230"
    />
    <Pair>
      <Line d="M8-28l3 6M19-10l4 8M27 2l3 8M15 2l2 8M14 32l-1 7" stroke="#b98a56" width={2} />
      <path d="M21 16l-4 13 7-8 0 11 5-11 4 7 1-13z" fill="#f2ecd9" />
    </Pair>
    <path d="M-16-16q16-9 32 0L10-2q-10 5-20 0z" fill="#2b1a0e" />
    <Dots at={[-7, -11, 7, -11]} r={4.2} fill="#d8ff6b" plain />
    <Dots at={[0, 20]} r={9} fill={SILVER} />
    <Dots at={[-3, 17]} r={2.6} fill="#fff" plain />
  </>
);

export const ROBOTS = {
  k1,
  voc: () => <SandminerRobot face="#7fb58a" tunic="#3c7a5a" lines="#17402c" />,
  dum: () => <SandminerRobot face="#33383a" tunic="#222628" lines="#8e9a96" />,
  "super-voc": () => <SandminerRobot face="#e6eaee" tunic={STEEL} lines="#4b5563" />,
  movellan,
  servitor,
  yeti,
};
