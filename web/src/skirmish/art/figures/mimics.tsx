// The Nestenes and the Axons, who both make copies of people.
import { Dots, INK, Line, Pair, Tint, Tube } from "../pen.tsx";
import { Face, Head, ShortHair, Shoulders, Suit, UNMASKED } from "./anatomy.tsx";

const auton = () => (
  <>
    <Shoulders fill="#2f62c4" />
    <path d="M-7 8v13H7V8z" fill="#dbb5a4" />
    <path d="M-12 14L0 22l12-8 4 7-9 7-7-6-7 6-9-7z" fill="#5c8ce6" />
    <Line d="M0 23v19" />
    <path d="M-18-14c0-28 36-28 36 0C18 3 9 16 0 16S-18 3-18-14z" fill="#f7dfd2" />
    <path d="M7-33c17 8 13 42-5 48C12 2 16-18 7-33z" fill="#dbb5a4" stroke="none" />
    <Line d="M-12-19q1-8 8-10" stroke="#fff" width={4} />
    <path d="M-13-9q6-4 10 2q-6 4-10-2zM13-9q-6-4-10 2q6 4 10-2z" fill={INK} />
    <Line d="M0-5l2 7h-3.5M-4 8h8" stroke="#b38a7a" />
    <path d="M13 25h16l-2 9-12 5z" fill="#e9c9b9" />
    <circle cx="23" cy="18" r="10" fill="#f7dfd2" />
    <circle cx="23" cy="18" r="5.5" fill={INK} stroke="#8e979f" stroke-width="2.4" />
    <circle cx="23" cy="18" r="2.2" fill="#ff6a3d" stroke="none" />
  </>
);

const autonCopy = () => (
  <>
    <Suit fill="#4b5563" tie="#2f62c4" />
    <Face skin="#e8b088" />
    <path d={UNMASKED} fill="#fff1ea" />
    <path d="M14-7q-6-4-10 2q6 4 10-2z" fill={INK} />
    <ShortHair fill="#4a3524" />
    <Dots at={[23, 20]} r={10} fill="#f7dfd2" />
    <Dots at={[23, 20]} r={5.5} fill={INK} />
    <Dots at={[23, 20]} r={2.2} fill="#ff6a3d" plain />
  </>
);

const nestene = () => (
  <>
    <Pair>
      <Tube
        d="M12-8C34-6 18-30 30-28M16 4C40 10 40-8 34-10M13 12C18 30 36 14 32 24M5 14C2 34 20 26 14 37"
        fill="#63b04a"
        width={6}
      />
    </Pair>
    <path d="M-21 0C-28-42 28-42 21 0Q17 20 0 20T-21 0z" fill="#7fc95a" />
    <Line d="M-12-20q4-7 10-4t12 0M-8 14q8 3 16 0" stroke="#3c7a30" width={2} />
    <path d="M-16-4Q0-22 16-4Q0 13-16-4z" fill="#fff6c4" />
    <Dots at={[0, -4]} r={7.5} fill="#e0262c" />
    <Line d="M0-9V1" width={3.5} />
  </>
);

/** The troll doll, among the daffodils. */
const animatedPlastic = () => (
  <>
    <Pair>
      <Line d="M18 36Q28 26 28 12" stroke="#2f8f3d" width={3} />
      <path d="M28-2l3 6 7-1-3 7 4 6-7 1-4 6-4-6-7-1 4-6-3-7 7 1z" fill="#ffe03d" />
      <Dots at={[28, 10]} r={3.6} fill="#ff8a1f" />
      <path d="M14-20l17-9-11 22z" fill="#b5653a" />
    </Pair>
    <path d="M-13 8h26l4 31q-17 7-34 0z" fill="#8a4526" />
    <path d="M-12-26l2-12 6 6 4-9 4 9 6-6 2 12z" fill={INK} />
    <ellipse cy="-8" rx="20" ry="21" fill="#b5653a" />
    <Pair>
      <path d="M3-11l12-7q0 11-12 7z" fill="#ffe03d" />
    </Pair>
    <path d="M-12 0q12 4 24 0Q0 18-12 0z" fill={INK} />
    <Tint d="M-9 1l3 8 3-7zM9 1L6 9 3 2z" fill="#fff" />
  </>
);

const GOLD = "#f0b929";

const axon = () => (
  <>
    <Shoulders fill="#fbeec4" />
    <Tint d="M-29 24q10-8 14 2t-6 10zM6 29q10-12 17-4t-7 14zM-9 32q8-2 8 9l-8-1z" fill="#e08a1c" />
    <Dots at={[-18, -7, 18, -7, -19, -17, 19, -17, -13, -26, 13, -26, -5, -30, 5, -30]} r={6.5} fill="#d1931a" />
    <Head fill={GOLD} />
    <Dots at={[-11, -22, 11, -22, -4, -25, 4, -25]} r={4.5} fill="#d1931a" />
    <Pair>
      <ellipse cx="7.5" cy="-6" rx="6" ry="5" fill="#fff6c4" />
    </Pair>
    <Line d="M0-3v6M-4 9h8" stroke="#8a5a08" />
  </>
);

const axonTentacled = () => (
  <>
    <Pair>
      <Tube d="M14 6C36 6 24-18 35-18M18 16q20 4 21-10M9-22q4-14 13-11" fill="#f2702a" width={4} />
    </Pair>
    <path d="M-29 32C-36 8-20 4-19-8C-22-40 22-40 19-8C20 4 36 8 29 32Q0 54-29 32z" fill="#c43a16" />
    <Line
      d="M-9-26c-10 12 6 14-4 28s-12 14-8 32M2-29c8 12-8 18-2 30S-8 24-6 40M11-23c8 14-4 16 3 28s12 14 7 29M6 8c8 10-4 18 3 32"
      stroke="#ff9a45"
      width={3.6}
    />
    <Dots at={[-4, -15, 9, -4, -12, 15, 15, 24, 0, 24, -14, 30]} r={3.6} fill="#ffc76b" />
  </>
);

const axonCopy = () => (
  <>
    <Suit fill="#4b5563" tie="#e08a1c" />
    <Tube d="M14 2C34 8 24-18 35-16M16 24q18 0 20-14M12-18q6-14 14-11" fill="#f2702a" width={4} />
    <Face />
    <ShortHair fill="#4a3524" />
    <path d={UNMASKED} fill={GOLD} />
    <ellipse cx="8.5" cy="-6" rx="5.5" ry="5" fill="#fff6c4" />
  </>
);

export const MIMICS = {
  nestene,
  auton,
  "auton-copy": autonCopy,
  "animated-plastic": animatedPlastic,
  axon,
  "axon-tentacled": axonTentacled,
  "axon-copy": axonCopy,
};
