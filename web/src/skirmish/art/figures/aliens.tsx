// Monsters that belong to no larger family.
import { Dots, INK, Line, Pair, Tint, Tube } from "../pen.tsx";
import { Bulk, Face, ShortHair, Shoulders, Suit, UNMASKED } from "./anatomy.tsx";

const ambassador = () => (
  <>
    <Shoulders fill="#e6eaee" />
    <path d="M-12 27h24v14h-24z" fill="#98a2ae" />
    <Tube d="M-10 33q-14 2-16-9M10 33q14 2 16-9" fill="#59616d" width={3} />
    <path d="M-23 14C-38-48 38-48 23 14z" fill="#fff" />
    <rect x="-24" y="12" width="48" height="8" rx="4" fill="#98a2ae" />
    <rect x="-18" y="-21" width="36" height="27" rx="11" fill="#101a38" />
    <Dots at={[-6, -6, 6, -6]} r={2.6} fill="#4db8ff" plain />
    <Line d="M-13-12q1-5 8-5" stroke="#fff" width={2.2} />
  </>
);

const gelGuard = () => (
  <>
    <path d="M-33 28C-34 0-22-37 0-37S34 0 33 28Q0 58-33 28z" fill="#a8321a" />
    <Dots at={[-10, -27, 11, -26, -20, -6, 20, -8, -25, 22, 3, 33, -8, 12, 24, 24]} r={8} fill="#e8622a" />
    <Dots at={[0, -33, -18, -17, -25, 8, 9, 8, -12, 30, 25, 6, 12, 22, -3, 22]} r={5.5} fill="#ffab3d" />
    <Dots at={[-12, -29, -22, -8, -27, 20, -10, 10, 1, 31, 9, -28]} r={2} fill="#ffe9c4" plain />
    <Dots at={[0, -12]} r={10} fill="#fff3c4" />
    <Dots at={[0, -12]} r={5} fill="#c4121f" />
    <path d="M16 16Q22-2 40 0L30 9l10 6Q28 26 16 16z" fill="#6b1a10" />
  </>
);

const morbius = () => (
  <>
    <Bulk fill="#6b4a2e" />
    <Tint d="M2 4h18q14 0 20 10Q32 38 8 42L-2 24z" fill="#b5806a" />
    <Line d="M2 8L-2 24 8 42M-3 13l8 2M-6 24h9M0 35l8-4" />
    <Dots at={[0, -16]} r={21} fill="#d8f4f7" />
    <path d="M-14-12c-6-9 2-18 8-16q6-5 12 0c6-2 14 7 8 16q-14 6-28 0z" fill="#f08a9a" />
    <Line d="M0-29v18M-11-20q6-2 6 4M11-20q-6-2-6 4" stroke="#a83a52" width={1.6} />
    <path d="M-18-4h36L14 7h-28z" fill="#98a2ae" />
    <Pair>
      <Tube d="M9-3L25-11" fill="#d5dbe1" width={3} />
      <Dots at={[27, -12]} r={4.6} fill="#ffe03d" />
    </Pair>
    <path d="M-16 34C-36 34-44 12-34 0l6 16 8-13q12 14 4 31z" fill="#d9482a" />
  </>
);

const ogron = () => (
  <>
    <Bulk fill="#4d4238" />
    <path d="M-18 6h9v36l-9-3zM18 6H9v36l9-3z" fill="#8a6a42" />
    <path d="M-16-24Q-30-10-29 18l7-5 3 8 6-8H13l6 8 3-8 7 5Q30-10 16-24z" fill="#b8a070" />
    <path d="M-17-12C-20-46 20-46 17-12L19 6Q16 22 0 22T-19 6z" fill="#7d6350" />
    <Line d="M-8-26q8-3 16 0M-10-21q10-3 20 0" stroke="#4a3628" />
    <Line d="M-15-12q8-6 15 0q7-6 15 0" stroke="#33241a" width={4.5} />
    <Dots at={[-7, -7, 7, -7]} r={2.4} fill="#fff3c4" plain />
    <path d="M-13 10Q-11-2 0-3Q11-2 13 10Q0 24-13 10z" fill="#9c8068" />
    <Line d="M-3 1h.1M3 1h.1M-9 12q9-5 18 0" width={2.6} />
  </>
);

const SontaranCollar = () => (
  <>
    <path d="M-40 18l10-6h60l10 6A43.6 43.6 0 0 1-40 18z" fill="#3a4152" />
    <Line
      d="M-32 23l13 14M-16 25L-2 42M32 23L19 37M16 25L2 42M-16 25l-9 8M16 25l9 8M0 26l-12 14M0 26l12 14"
      stroke="#7d879c"
    />
    <path d="M-29 11q29 5 58 0q5 4 2 10q-31 7-62 0q-3-6 2-10z" fill="#59637a" />
  </>
);

const sontaran = () => (
  <>
    <path d="M-28 15C-31-49 31-49 28 15z" fill="#aab3c4" />
    <Line d="M-17-16q3-9 11-12" stroke="#dfe5ee" width={3} />
    <Pair>
      <rect x="5" y="-9" width="14" height="6" rx="3" fill={INK} />
    </Pair>
    <Line d="M-24-12q24-5 48 0" stroke="#6b758c" />
    <SontaranCollar />
  </>
);

const sontaranAgent = () => (
  <>
    <path d="M-27 16C-30-48 30-48 27 16z" fill="#b0824e" />
    <Line d="M-10-23q10-3 20 0M-13-18q13-3 26 0M-10-1q-6 4-6 11M10-1q6 4 6 11" stroke="#6b4a22" />
    <Pair>
      <Line d="M3-9l13-4" stroke="#4a3014" width={3.4} />
      <Dots at={[9, -7]} r={2.4} fill="#d9261c" />
      <path d="M24-8q6-2 4 9h-3z" fill="#b0824e" />
    </Pair>
    <Line d="M-4 0q4 3 8 0M-9 8q9-5 18 0" width={2} />
    <SontaranCollar />
  </>
);

const varga = () => (
  <>
    <Tube d="M-8 26q-2 10-12 10M8 26q2 10 12 10M0 26v14" fill="#7a6a4a" width={3.4} />
    <Pair>
      <Line
        d="M4-26l3-15M12-21l10-13M17-10l14-16M26-10l12-8M28 0h13M24 10l14 7M16 19l13 10"
        stroke="#2b1230"
        width={2.6}
      />
    </Pair>
    <Dots at={[-22, -3, 22, -3]} r={10} fill="#e9e4d6" />
    <Dots at={[0, 11]} r={20} fill="#f7f4ea" />
    <Dots at={[0, -15]} r={16} fill="#f7f4ea" />
    <Line
      d="M-6-22l-3-6M6-20l4-6M0-12v-6M-8-7l-6-3M9-8l6-3M-9 8l-7-2M8 7l7-3M0 14V7M-7 19l-5 5M8 18l5 5M-23-2l-4-4M23-2l4-4"
      stroke="#5d2a66"
      width={2.2}
    />
  </>
);

const ORANGE = "#e0702e";

const Suckers = ({ at }: { at: number[] }) => (
  <>
    <Dots at={at} r={4} fill="#f7b077" />
    <Dots at={at} r={1.6} fill="#7a2410" plain />
  </>
);

const zygon = () => (
  <>
    <path d="M0-41C-17-41-21-18-24 0Q-27 12-39 18A43 43 0 0 0 39 18Q27 12 24 0C21-18 17-41 0-41z" fill={ORANGE} />
    <path d="M-14-6q14-9 28 0Q14 17 0 19Q-14 17-14-6z" fill="#b8481c" />
    <Pair>
      <path d="M2 0l11-5q-1 9-11 5z" fill={INK} />
      <Suckers at={[12, -27, 17, -14, 22, 9, 29, 21, 13, 27]} />
    </Pair>
    <Suckers at={[0, -35, 0, -25, 0, -15, 0, 34]} />
    <Line d="M-5 12q5-4 10 0M-1.5 5h3" width={2} />
  </>
);

const zygonPrint = () => (
  <>
    <Suit fill="#4b5563" tie={ORANGE} />
    <path d="M0-40C17-40 21-18 24 0q3 12 13 20L20 36 0 18z" fill={ORANGE} />
    <Face frown={2} />
    <ShortHair fill="#4a3524" />
    <path d={UNMASKED} fill="#b8481c" />
    <path d="M3-3l11-5q-1 9-11 5z" fill={INK} />
    <Suckers at={[8, -33, 16, -22, 21, -6, 21, 10, 25, 23]} />
  </>
);

export const ALIENS = {
  ambassador,
  "gel-guard": gelGuard,
  morbius,
  ogron,
  sontaran,
  "sontaran-agent": sontaranAgent,
  varga,
  zygon,
  "zygon-print": zygonPrint,
};
