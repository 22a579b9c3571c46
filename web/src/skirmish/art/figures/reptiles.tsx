// Martians, Draconians and the Earth's first owners.
import { Dots, INK, Line, Pair, Tint, Tube } from "../pen.tsx";
import { Bulk, Eyes, Shoulders } from "./anatomy.tsx";

const Lenses = () => (
  <Pair>
    <path d="M3-11h13L14-2H5z" fill="#ff3b24" />
  </Pair>
);

const MartianJaw = () => (
  <>
    <path d="M-12 0h24v12q-12 10-24 0z" fill="#a8b86a" />
    <Line d="M-6 10q6-4 12 0" width={2.4} />
  </>
);

const iceWarrior = () => (
  <>
    <Bulk fill="#4c8a38" />
    <Line
      d="M-36 18l12 4 10-4M36 18l-12 4-10-4M-26 31l13-3L0 33l13-5 13 3M-24 22v8M24 22v8M0 33v9M-13 28v-8M13 28v-8"
      stroke="#234a1c"
      width={2}
    />
    <MartianJaw />
    <path d="M0-37Q-19-34-21-10l-4 24 14 3V3L0-1l11 4v14l14-3-4-24Q19-34 0-37z" fill="#62a344" />
    <Line d="M0-36v21M-8-33l-3 17M8-33l3 17M-19-15L0-12l19-3" stroke="#234a1c" width={2} />
    <Lenses />
    <Pair>
      <Tube d="M29 8q-10 9-1 16M29 8q9 9 5 15" fill="#a8b86a" width={4} />
    </Pair>
  </>
);

const iceLord = () => (
  <>
    <Shoulders fill="#ded8c0" />
    <path d="M-17 17h34l-4 24q-13 5-26 0z" fill="#3c7a4a" />
    <Dots at={[-17, 23, 17, 23]} r={3.6} fill="#f0b929" />
    <MartianJaw />
    <path d="M0-42C-16-38-18-18-18-4l-7 22 14-2V3L0-1l11 4v13l14 2-7-22C18-18 16-38 0-42z" fill="#3c8f5a" />
    <Line d="M-10-18q0-12 7-17" stroke="#a9e8b8" width={3} />
    <Lenses />
  </>
);

const draconian = () => (
  <>
    <Pair>
      <path d="M8 16Q30 16 39-2Q44 20 28 30z" fill="#1f8f6a" />
      <path d="M14-2l13-19-5 21-9 7z" fill="#8fae45" />
    </Pair>
    <Shoulders fill="#14634a" />
    <Dots at={[0, 35]} r={5} fill="#f0b929" />
    <path d="M0-42C-12-36-17-18-16-4Q-13 14 0 18Q13 14 16-4C17-18 12-36 0-42z" fill="#8fae45" />
    <Dots at={[0, -34, 0, -27, 0, -20, 0, -13, -7, -25, 7, -25, -9, -17, 9, -17]} r={2.4} fill="#4d6b22" plain />
    <g transform="translate(0 3)">
      <Eyes frown={3.5} />
    </g>
    <Line d="M-2 5h4M-5 10h10" />
    <path d="M-5 14L0 29l5-15z" fill="#3d3a22" />
  </>
);

const SeaDevilHead = () => (
  <>
    <path d="M-8 4v18q8 6 16 0V4z" fill="#b98a4a" />
    <Pair>
      <path d="M12-20l19-9-3 10 8 5-8 5 3 10-19-2z" fill="#e0763a" />
      <Line d="M17-16l11-9M18-12l14-2M17-7l11 5" stroke="#8a3a14" />
    </Pair>
    <path d="M-18-14c0-26 36-26 36 0Q17 0 8 9Q0 15-8 9Q-17 0-18-14z" fill="#c9a05a" />
    <Dots at={[-10, -13, 10, -13]} r={6.4} fill="#fff3c4" />
    <Dots at={[-10, -13, 10, -13]} r={2.8} fill={INK} />
    <Line d="M-9 5Q0-5 9 5M-2-4h.1M2-4h.1" width={2.2} />
  </>
);

const seaDevil = () => (
  <>
    <Shoulders fill="#b98a4a" />
    <Line
      d="M-29 23l13 16M-20 19L-1 43M-9 21L9 42M5 22l13 16M16 18l11 14M29 23L16 39M20 19L1 43M9 21L-9 42M-5 22l-13 16M-16 18l-11 14"
      stroke="#bfeaff"
      width={2}
    />
    <SeaDevilHead />
  </>
);

const seaDevilArmoured = () => (
  <>
    <Shoulders fill="#33302e" />
    <Line d="M-29 27h58M-23 34h46" stroke="#d1932a" width={2.4} />
    <SeaDevilHead />
    <path d="M0-38Q-17-37-20-24L-37-12l6 18 11-6 2-19Q0-25 18-19l2 19 11 6 6-18-17-12Q17-37 0-38z" fill="#33302e" />
    <Pair>
      <Line d="M0-25Q12-25 20-22M22-16l11 7M23-8l8 6M0-26l8-11" stroke="#d1932a" width={2.2} />
    </Pair>
  </>
);

const silurian = () => (
  <>
    <Shoulders fill="#6b7a34" />
    <Line d="M-24 27q4 5 8 0q4 5 8 0q4 5 8 0q4 5 8 0q4 5 8 0q4 5 8 0M-12 35q4 5 8 0q4 5 8 0q4 5 8 0" stroke="#39451a" />
    <Pair>
      <path d="M15-14l14-7v25l-14 6z" fill="#6b7a34" />
      <Line d="M19-10l7-4M19-3h7M19 4l7-2" />
    </Pair>
    <path d="M-18-8L-20-33-9-27 0-41l9 14 11-6-2 25Q17 20 0 20T-18-8z" fill="#8f9c48" />
    <Line d="M-9-26l2 13M9-26L7-13M-13 4l3 9M13 4l-3 9" stroke="#4d5a20" width={2} />
    <Dots at={[0, -21]} r={5.4} fill="#ff2a1f" />
    <Dots at={[-8.5, -5, 8.5, -5]} r={4.6} fill="#ffe9a3" />
    <Line d="M-8.5-5h.1M8.5-5h.1" width={4} />
    <Dots at={[0, 10]} r={5.4} fill="#6b7a34" />
    <Dots at={[0, 10]} r={2.4} fill={INK} />
  </>
);

const myrka = () => (
  <>
    <path d="M-6-24l5-14 6 10 10-9 1 13 13-3-4 13 13 2-8 10 11 8-10 5z" fill="#c9d64a" />
    <path
      d="M-38-4Q-36-14-22-15C-8-36 26-22 28 4q6 10 8 20A43 43 0 0 1-12 42Q-2 24-8 12L-32 14l-2-5 16-5z"
      fill="#3f8f6a"
    />
    <Tint d="M-8 13Q6 26 0 43l-11-2Q-2 24-8 13z" fill="#c9d64a" />
    <path d="M-35-2l3 7 3-5 3 6 3-4 3 3" fill="#fff" stroke-width="1" />
    <path d="M4-10l16-4-3 8 6 6-8 2 1 8L3 2z" fill="#2a6b50" />
    <Dots at={[-11, -12]} r={5} fill="#ffe03d" />
    <Line d="M-11-15v6M-32-8h.1" width={2.4} />
    <Line d="M-30 19l8 2-4 5 9 4" stroke="#fff" width={2.4} />
  </>
);

export const REPTILES = {
  "ice-warrior": iceWarrior,
  "ice-lord": iceLord,
  draconian,
  "sea-devil": seaDevil,
  "sea-devil-armoured": seaDevilArmoured,
  silurian,
  myrka,
};
