// The Doctor and those who travel in the TARDIS.
import { Dots, INK, Line, Pair, Tint, Tube } from "../pen.tsx";
import {
  Collar,
  Eyes,
  Face,
  FAIR,
  Fist,
  Head,
  LongHair,
  Mop,
  Parting,
  ShortHair,
  Shoulders,
  SKIN,
} from "./anatomy.tsx";

const doctor = () => (
  <>
    <path d="M-31 23L-30 3-10 13H10L30 3 31 23z" fill="#f0443c" />
    <Shoulders fill="#8e1533" />
    <path
      d="M-16 5c-9 1-13-7-9-13c-7-6-4-15 2-17c0-9 9-14 16-11c6-6 16-4 19 2c9-1 14 6 12 12c6 4 6 12 1 15c3 7-2 13-9 12z"
      fill="#fbfaf5"
    />
    <Head />
    <path
      d="M-18-9c-5-14 2-23 12-22c12-5 28 3 24 22c-4-3-5-7-6-11c-6 3-12 1-15-2c-3 3-7 3-9 2c-1 5-3 9-6 11z"
      fill="#fbfaf5"
      stroke="none"
    />
    <Line
      d="M-16-11q3-4 4-9q5 1 9-2q6 5 15 2q1 5 4 9M-3-22q-1-8 8-10M-19-19q0-7 7-9M13-27q6 1 7 8"
      stroke="#9c98ab"
    />
    <Eyes frown={-1} brows="#77727f" />
    <Line d="M0-6l4 9-4.5 1M-7 2q-2 3-2 6M8 2q2 3 1 6" stroke="#a9694a" />
    <Line d="M-5 8q5 3.5 10-.5" />
    <path d="M-9 15l9 4 9-4q7 6 1 9q6 5-1 8q4 5-3 7L0 43l-6-4q-7-2-3-7q-7-3-1-8q-6-3 1-9z" fill="#fff" />
    <Line d="M0 20v19M-7 25q4 3 7-1q3 4 7 1M-6 32q3 3 6-1q3 4 6 1" stroke="#9c98ab" />
  </>
);

const scientist = () => (
  <>
    <Shoulders fill="#fff" />
    <path
      d="M0-36c-17 0-24 12-24 28c0 12 0 18-6 21c4 9 16 8 21 3H9c5 5 17 6 21-3c-6-3-6-9-6-21c0-16-7-28-24-28z"
      fill="#b5441a"
    />
    <path d="M-9 18L0 41 9 18z" fill="#17706e" />
    <Line d="M-11 18l-6 10 6 1-2 4L0 42l13-9-2-4 6-1-6-10" stroke="#7d8794" />
    <Head fill="#f9d7ba" />
    <path d="M-19 2c-5-24 4-33 19-33s24 9 19 33c-4-6-6-14-12-23C2-14-8-13-14-11z" fill="#b5441a" stroke="none" />
    <Line d="M3-29q-14 1-19 12M11-27q8 7 9 18" stroke="#e8813f" width={2.2} />
    <Eyes frown={-0.5} brows="#7c2c10" />
    <Line d="M-7-5.5l-4-1M7-5.5l4-1" />
    <Line d="M1 0l1 3h-2.5" stroke="#b97c5c" />
    <path d="M-5 8q5-2 10 0q-5 6-10 0z" fill="#c8404b" stroke="none" />
  </>
);

const screamer = () => (
  <>
    <Shoulders fill="#fff" />
    <Line d="M-24 23v11M-14 19v20M-5 24v18M5 24v18M14 19v20M24 23v11" stroke="#e0303a" width={4.5} />
    <path d="M0-36C-22-36-24-16-23-4q0 8-8 9q5 12 20 7H11q15 5 20-7q-8-1-8-9C24-16 22-36 0-36z" fill="#ffd84d" />
    <Head fill={FAIR} />
    <Tint d="M-19-4C-22-26-12-32 0-32S22-26 19-4L12-17-2-20-12-16z" fill="#ffd84d" />
    <Dots at={[-6.5, -7, 6.5, -7]} r={4} fill="#fff" />
    <Line d="M-6.5-7h.1M6.5-7h.1" width={3.4} />
    <ellipse cy="7" rx="5" ry="6.5" fill="#5c0f1c" stroke="#d1354a" stroke-width="2" />
    <Pair>
      <path d="M11 22q-2-10 2-19q3-3 4 1q4-2 4 3q3 7-2 17z" fill={FAIR} />
      <Line d="M29-17l6-4M31-8l8-1" stroke="#fff" width={2.6} />
    </Pair>
  </>
);

const strongarm = () => (
  <>
    <Shoulders fill="#1d3566" />
    <Face frown={2} brows="#4a2f1b" />
    <Collar fill="#f2ecd9" />
    <ShortHair fill="#6b4220" />
    <Tube d="M20 30L31 17 29 0" fill="#1d3566" width={11} />
    <Fist x={28} y={-6} />
    <Fist x={-19} y={24} />
  </>
);

const romana = () => (
  <>
    <Shoulders fill="#f58fb4" />
    <LongHair fill="#f0cf72" />
    <Face skin={FAIR} frown={-1} brows="#8f6a22" lips="#d6566a" />
    <Parting fill="#f0cf72" />
    <path d="M3 22h10v19l-10 2zM-12 22h8v21l-8-2z" fill="#fff" />
    <Collar fill="#fff" />
    <ellipse cy="-21" rx="32" ry="7" fill="#fbeab0" />
    <path d="M-17-22v-13q17-5 34 0v13q-17 4-34 0z" fill="#fbeab0" />
    <path d="M-17-22v-6q17 4 34 0v6q-17 4-34 0z" fill="#d6283c" />
  </>
);

const leela = () => (
  <>
    <Shoulders fill="#dfa677" />
    <path d="M-20 18h7L0 34 13 18h7l3 19q-23 13-46 0z" fill="#7a4520" />
    <LongHair fill="#4a2412" />
    <Face skin="#dfa677" frown={2} lips="#a8453a" />
    <Parting fill="#4a2412" />
    <Line d="M-7 18q7 4 14 0" stroke="#4a2412" width={3.5} />
    <Tint d="M-7 20l2 7 2-6 3 9 3-9 2 6 2-7z" fill="#fff" />
    <path d="M23 13Q20-8 32-24Q35-5 31 13z" fill="#f1f5f8" />
    <Line d="M20 13h14" width={3.5} />
    <Fist x={26} y={21} fill="#dfa677" />
  </>
);

const ace = () => (
  <>
    <path d="M-17 26L-38-14q0-9 9-6l16 44z" fill="#dfe5ea" />
    <Shoulders fill="#17171c" />
    <path d="M8-29C30-38 33-14 28 8Q19-2 18-17z" fill="#7a4a26" />
    <Face skin={FAIR} frown={1} brows="#5a3418" lips="#c8605b" />
    <path d="M-16-6C-23-41 23-41 16-6Q13-19 0-21Q-13-19-16-6z" fill="#7a4a26" />
    <Line d="M-10 16L0 28 10 16M0 28v14" stroke="#ff7a29" width={3} />
    <Dots at={[-22, 27, 11, 35]} r={4.5} fill="#ffe03d" />
    <Dots at={[-11, 34, 25, 27]} r={4} fill="#f0443c" />
    <Dots at={[15, 25, -13, 24]} r={3.2} fill="#fff" />
  </>
);

const jamie = () => (
  <>
    <Shoulders fill="#f7f1df" />
    <path d="M-32 25q6-7 17-8L18 39q-11 6-25 4z" fill="#c9202c" />
    <Line d="M-24 22L7 41M-25 29l6-9M-16 36l8-13M-6 41l7-12M5 42l4-7" stroke="#14402c" width={2.8} />
    <Face smile={4} skin={SKIN} />
    <path d="M-9 15q9 6 18 0l1 5-6 4 6 8-8-2-2-6-10-4z" fill="#23356b" />
    <Mop fill="#33200f" />
    <Dots at={[-22, 23]} r={4.5} fill="#dfe5ea" />
  </>
);

const k9 = () => (
  <>
    <Tube d="M27 4L35-17" fill="#dfe5ea" width={2} />
    <path d="M-13 3L-19-10l13-6 6 17z" fill="#59616d" />
    <path d="M-12-1H25L33 28H-25z" fill="#aab3bf" />
    <path d="M-26 24H34v5H-27z" fill="#59616d" />
    <Line d="M-15 5L-1-3" stroke="#d92b2b" width={5} />
    <Tube d="M-12-22v-6M-3-22v-6" fill="#dfe5ea" width={1.5} />
    <path d="M-17-35h8v8h-8zM-6-35h8v8h-8z" fill="#eef2f5" />
    <path d="M-38-12l15-4 5-8H2L4-7-36-2z" fill="#aab3bf" />
    <path d="M-24-16l5-7h9v7z" fill="#ff3226" />
    <Line d="M-38-8h-3" width={4} />
    <Line d="M-3 7v13M4 7l-7 7 7 6M19 13c-11 4-10-7-4-6s5 13-4 13" stroke={INK} width={2.6} />
    <Line d="M8-3h2m4 0h2m4 0h2" stroke="#ffe03d" width={3} />
  </>
);

export const CREW = { doctor, scientist, screamer, strongarm, romana, leela, ace, jamie, k9 };
