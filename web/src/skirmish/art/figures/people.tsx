// Everyone else who is human, or near enough.
import { Dots, INK, Line, Pair, Tint, Tube } from "../pen.tsx";
import {
  Beard,
  BROWN,
  Collar,
  Face,
  Fist,
  Gun,
  Mop,
  Moustache,
  PeakedCap,
  ShortHair,
  Shoulders,
  Spear,
  Spectacles,
  Suit,
} from "./anatomy.tsx";

const generic = () => (
  <>
    <Shoulders fill="#4b5563" />
    <Face />
    <ShortHair fill="#4a3524" />
  </>
);

const administrator = () => (
  <>
    <Suit fill="#2a2d3a" tie="#a3131f" />
    <Line d="M-25 23v11M-18 20v18M18 20v18M25 23v11" stroke="#7d8294" width={0.8} />
    <Face smile={-3} frown={-1.5} />
    <Moustache fill="#8d8a94" />
    <path d="M-17-18c-2-28 36-28 34 0z" fill={INK} />
    <path d="M-26-21q26 7 52 0q-1 8-26 8t-26-8z" fill={INK} />
    <Line d="M-10-26q1-6 7-7" stroke="#7d8294" width={2} />
  </>
);

const civilian = () => (
  <>
    <Shoulders fill="#e08a2c" />
    <Face skin={BROWN} frown={-2} smile={2} />
    <path d="M-8 15L0 25l-12 6-3-13zM8 15L0 25l12 6 3-13z" fill="#fff" />
    <path d="M-16-4C-39-47 39-47 16-4L12-17q-12-4-24 0z" fill="#26180f" />
  </>
);

const poacher = () => (
  <>
    <Shoulders fill="#6b5232" />
    <Face frown={-1} smile={-2} skin="#eab68f" />
    <Tint d="M-14 2Q0 8 14 2Q9 16 0 16T-14 2z" fill={INK} opacity={0.25} />
    <path d="M-10 15q10 6 20 0l-6 9 3 9-7-5-7 5 3-9z" fill="#d6283c" />
    <path d="M-19-12C-30-30 4-38 18-26l9 13q-22-7-46 1z" fill="#8d8468" />
    <Line d="M-17-16q18-8 38-4M-9-28l3 8M1-30l3 8M10-28l3 7" stroke="#4d4630" />
    <Tube d="M19 20L29-24M23 21L33-22" fill="#6d7580" width={2.4} />
    <path d="M17 13l10 2-3 20-12 5z" fill="#9a5527" />
  </>
);

const boffin = () => (
  <>
    <Suit fill="#fff" shirt="#a9d4f5" tie="#7a3a1a" />
    <Pair>
      <path d="M12-25l11-7-1 7 11-1-6 7 8 5-9 3 4 8-14 1z" fill="#e3e3ea" />
    </Pair>
    <Face frown={-2.5} brows="#8d8a94" />
    <Spectacles />
    <path d="M21 6h8v10l7 13H13l8-13z" fill="#e9fbff" />
    <path d="M19 20h12l5 9H13z" fill="#46d95a" />
  </>
);

const securityGuard = () => (
  <>
    <Suit fill="#1c2233" shirt="#a9c4e8" tie="#1c2233" />
    <path d="M15 23h11v7l-5.5 5-5.5-5z" fill="#ffe07a" />
    <Face smile={-2} />
    <path d="M-14-8h28l-2 8H3L0-5-3 0h-9z" fill={INK} />
    <PeakedCap fill="#1c2233" band="#fff" />
  </>
);

const guerrilla = () => (
  <>
    <Shoulders fill="#6b6a48" />
    <Tube d="M-21 20L5 40" fill="#c99a3c" width={5} />
    <path d="M16-17l17-4-5 8 6 9-12-4z" fill="#e0262c" />
    <Face frown={3} skin="#dfa677" />
    <Beard fill="#26180f" />
    <Mop fill="#26180f" />
    <Tube d="M-17-16q17-6 34 0" fill="#e0262c" width={5} />
    <Gun />
  </>
);

const prisoner = () => (
  <>
    <Shoulders fill="#d9cfb4" />
    <Face frown={-3} smile={-4} />
    <Beard fill="#9a7448" />
    <Mop fill="#9a7448" />
    <Tube d="M-16-14l32-6" fill="#fff" width={4} />
    <Tube d="M-15 30q15 12 30 0" fill="#59616d" width={3} />
    <Pair>
      <Fist x={19} y={18} />
      <path d="M11 24h16v7H11z" fill="#8e979f" />
    </Pair>
  </>
);

const warrior = () => (
  <>
    <Shoulders fill="#8e979f" />
    <path d="M-20-12v24q20 18 40 0v-24z" fill="#6d7580" />
    <Face frown={2.5} />
    <path d="M-19-11Q-17-31 0-40Q17-31 19-11H3V3h-6v-14z" fill="#d5dbe1" />
    <Line d="M-18-14h36M0-38v24" stroke="#b07a10" width={2.6} />
    <Spear />
    <circle cx="-19" cy="22" r="16" fill="#d6283c" />
    <Line d="M-19 8v28M-33 22h28" stroke="#ffe07a" width={4} />
    <Dots at={[-19, 22]} r={4} fill="#d5dbe1" />
  </>
);

const thal = () => (
  <>
    <Shoulders fill="#f3c9a3" />
    <path d="M-27 19l15-4L0 36l12-21 15 4-6 19q-21 11-42 0z" fill="#2f8f9d" />
    <Line d="M-23 25l13-2M-21 32l15-2M23 25l-13-2M21 32l-15-2" stroke="#c8f2ff" width={2} />
    <Face smile={2} brows="#b89018" />
    <path d="M-17-3C-30-42 28-46 17-3L13-17Q2-13-6-21L-13-15z" fill="#ffe875" />
    <Line d="M-5-24q8 5 17 1M-9-28q10-5 18-1" stroke="#d1a81e" />
  </>
);

const lackey = () => (
  <>
    <path d="M-30 24L-25-4-10 14H10L25-4 30 24z" fill="#8e3fc4" />
    <Shoulders fill="#472168" />
    <Face skin="#e3d9b4" frown={2.5} smile={4} />
    <Dots at={[-6.5, -4.5, 6.5, -4.5]} r={2.6} fill="#8dff5a" />
    <path d="M-16-7c-8-35 40-35 32 0l-3-13Q2-17-6-23l-7 5z" fill={INK} />
    <Line d="M-8 5.5l6-1M8 5.5l-6-1" width={1.6} />
    <Line d="M-11 19L0 32l11-13" stroke="#f5c542" width={2} />
    <Dots at={[0, 34]} r={5.5} fill="#8dff5a" />
  </>
);

const vaughn = () => (
  <>
    <Shoulders fill="#7d8491" />
    <Face frown={-1} smile={2} brows="#55525c" />
    <Line d="M3.5-5.5h7" width={2.2} />
    <Collar fill="#2a2d3a" />
    <path d="M-16-4C-27-43 27-43 16-4L13-19Q0-25-13-19z" fill="#e3e3ea" />
    <Line d="M-9-24l-1-5M0-25v-7M9-24l1-5" stroke="#9c98ab" />
    <Dots at={[21, 25]} r={10} fill="#14141a" />
    <Line d="M16 20v10M26 20h-5v10h5M21 25h4" stroke="#fff" width={2} />
  </>
);

const toymaker = () => (
  <>
    <Shoulders fill="#17171c" />
    <path d="M-29 21L-11 15H11l18 6q-5 10-14 7Q10 39 0 41q-10-2-15-13q-9 3-14-7z" fill="#f5c542" />
    <Dots at={[-20, 23, 20, 23, 0, 33]} r={3.4} fill="#1fb5ad" />
    <Face frown={-2.5} smile={4} />
    <Collar fill="#d6283c" />
    <path d="M-16-18q16-27 32 0z" fill="#d6283c" />
    <path d="M-17-13l-8-14q25 7 50 0l-8 14q-17-4-34 0z" fill="#17171c" />
    <Line d="M-19-22q19 4 38 0" stroke="#f5c542" width={2.2} />
    <Dots at={[0, -35]} r={4} fill="#f5c542" />
  </>
);

const toy = () => (
  <>
    <Tube d="M24 14h9" fill="#f5c542" width={3} />
    <Dots at={[35, 8, 35, 19]} r={5} fill="#f5c542" />
    <Shoulders fill="#2f62c4" />
    <Dots at={[-19, -12, 19, -12, -21, -3, 21, -3]} r={7} fill="#ff7a29" />
    <Dots at={[-19, 19, 19, 19, -10, 23, 10, 23, 0, 25]} r={7} fill="#fff" />
    <Dots at={[0, -2]} r={18} fill="#fff" />
    <Line d="M-11-7h8M-7-11v8M11-7H3M7-11v8" width={2} />
    <Line d="M-10 6q10 11 20 0" stroke="#e0262c" width={3.5} />
    <Dots at={[0, 1]} r={4} fill="#e0262c" />
    <path d="M-13-16L0-38l13 22q-13-4-26 0z" fill="#e0262c" />
    <Dots at={[0, -37]} r={3.6} fill="#ffe03d" />
  </>
);

export const PEOPLE = {
  generic,
  administrator,
  civilian,
  poacher,
  boffin,
  "security-guard": securityGuard,
  guerrilla,
  prisoner,
  warrior,
  thal,
  lackey,
  vaughn,
  toymaker,
  toy,
};
