// Time Lords, their servants and their renegades.
import { Dots, INK, Line, Pair, Tint } from "../pen.tsx";
import { Beard, Collar, Face, LongHair, Mop, Shoulders, Spear } from "./anatomy.tsx";

const GOLD = "#f5c542";

const Robed = ({ robe, collar, cap }: { robe: string; collar: string; cap: string }) => (
  <>
    <Pair>
      <path d="M0 20H12C36 10 46-22 22-35Q10-35 0-22z" fill={collar} />
      <Line d="M17 8C33-2 36-22 22-29M19-8l12-9" stroke="#0006" />
    </Pair>
    <Shoulders fill={robe} />
    <Pair>
      <path d="M0 22L12 14q17 2 25 9q-8 12-22 10z" fill={collar} />
      <Dots at={[21, 25]} r={4.5} fill="#fff3c4" />
    </Pair>
    <Face smile={-2} frown={-1} brows="#77727f" />
    <path d="M-17-2C-24-42 24-42 17-2L13-15 5-17 0-11-5-17-13-15z" fill={cap} />
  </>
);

const timeLord = () => <Robed robe="#a3131f" collar="#f2622a" cap="#a3131f" />;

const president = () => (
  <>
    <Robed robe="#fff" collar={GOLD} cap="#fff" />
    <Line d="M-11 22v19M11 22v19" stroke="#b07a10" width={7} />
    <Line d="M-11 22v20M11 22v20" stroke={GOLD} width={2} />
    <path d="M-17-17l-1-10 9 4L0-32l9 9 9-4-1 10q-17-4-34 0z" fill={GOLD} />
  </>
);

const guard = () => (
  <>
    <Shoulders fill="#fff" />
    <path d="M-19 17H19l-3 23q-16 6-32 0z" fill="#d61f2c" />
    <Line d="M-13 27h26M-12 34h24" stroke="#fff" width={2.6} />
    <Face frown={1} />
    <path d="M-21 9C-31-44 31-44 21 9L13 5V-12Q0-17-13-12V5z" fill="#d61f2c" />
    <Line d="M-16 4V-14Q0-20 16-14V4" stroke="#fff" width={3} />
    <path d="M-4-17L-5-36 0-41l5 5-1 19z" fill="#eef2f5" />
  </>
);

const outsider = () => (
  <>
    <LongHair fill="#8a7a66" />
    <path d="M-36 25l6-3-1-6 8 1 2-6L0 20l21-9 2 6 8-1-1 6 6 3A44 44 0 0 1-36 25z" fill="#5d3c22" />
    <Line d="M-24 24l2 6M-14 29l1 7M15 29l-1 7M0 33v6" stroke="#c9a070" width={2} />
    <Face frown={1.5} />
    <Beard fill="#8a7a66" />
    <Mop fill="#8a7a66" />
    <Line d="M-18-18q18-6 36 0" stroke="#a3131f" width={4} />
    <Spear />
  </>
);

const master = () => (
  <>
    <Shoulders fill="#121016" />
    <Face skin="#e8bb92" frown={3.5} />
    <Collar fill="#26222e" />
    <path d="M-16-4C-25-42 25-42 16-4L13-20Q7-25 0-16Q-7-25-13-20z" fill={INK} />
    <path d="M0 3Q-9 2-10 10L-6 19 0 24l6-5 4-9Q9 2 0 3z" fill={INK} />
    <Line d="M-4 8.5q4 2 8-1" stroke="#e8bb92" width={2.4} />
    <Pair>
      <Line d="M6.5 12L4 18M16-8l1-10" stroke="#e3e3ea" width={2.2} />
    </Pair>
    <Line d="M0 27v15" stroke="#5a5568" />
  </>
);

const omega = () => (
  <>
    <Shoulders fill="#273a8c" />
    <Line d="M-27 27q9 2 12 11M27 27q-9 2-12 11" stroke={GOLD} width={2.5} />
    <path d="M0 36L-15 24-20-8-29-31-15-26-11-39 0-32l11-7 4 13 14-5L20-8 15 24z" fill="#b98a3c" />
    <Tint d="M0-31l10-7 4 13 13-4L19-8 14 24 0 35z" fill="#8a5f24" />
    <Pair>
      <path d="M3-5L18-16 15-4 5 0z" fill={INK} />
      <Line d="M2-10L20-23M5 4q8 4 7 18M6-17l2-14" stroke="#f7dd96" width={1.8} />
    </Pair>
    <path d="M0-22L4 7H-4z" fill="#dcb25c" />
    <path d="M-8 20Q0 7 8 20Q0 16-8 20z" fill={INK} stroke-width="2.4" />
  </>
);

export const GALLIFREY = { president, "time-lord": timeLord, "chancellery-guard": guard, outsider, master, omega };
