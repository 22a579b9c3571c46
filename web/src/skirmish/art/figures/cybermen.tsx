import { Dots, INK, Line, Pair, Tint, Tube } from "../pen.tsx";
import { Face, type Filled, Shoulders } from "./anatomy.tsx";

const SILVER = "#d5dbe1", STEEL = "#98a2ae";

const Handles = ({ fill }: Filled) => (
  <Pair>
    <Tube d="M16-3H27V-26q0-7-7-7H0" fill={fill} width={4} />
  </Pair>
);

const Chest = () => (
  <>
    <Shoulders fill={STEEL} />
    <path d="M-14 22h28v19q-14 5-28 0z" fill={SILVER} />
    <Line d="M-9 28h18M-9 33h18M-9 38h18" width={2} />
  </>
);

const Stare = () => (
  <>
    <Dots at={[-7.5, -7, 7.5, -7]} r={4.4} fill={INK} />
    <Line d="M-6 8H6" width={3.4} />
  </>
);

const mondasian = () => (
  <>
    <Chest />
    <Tube d="M-16-2h-9L-23-25-8-29M16-2h9L23-25 8-29" fill={STEEL} width={3.4} />
    <path d="M-16-10c0-22 32-22 32 0C16 8 11 20 0 20S-16 8-16-10z" fill="#f4f1e8" />
    <path d="M-16-14c2-17 30-17 32 0q-16-5-32 0z" fill={STEEL} />
    <Dots at={[0, -30]} r={11} fill={SILVER} />
    <Dots at={[0, -30]} r={6.5} fill="#fff7b8" />
    <Dots at={[-7.5, -6, 7.5, -6]} r={4.8} fill={INK} />
    <ellipse cy="10" rx="6" ry="3.4" fill={INK} />
    <Line d="M0-2v5M-12 3l3 8M12 3l-3 8" stroke="#b8b2a2" />
  </>
);

const early = () => (
  <>
    <Chest />
    <Handles fill={SILVER} />
    <path d="M-16-14c0-19 32-19 32 0V8Q12 20 0 20T-16 8z" fill={SILVER} />
    <path d="M-6-37H6v13H-6z" fill={STEEL} />
    <Stare />
    <Line d="M-10-4l-2 5M10-4l2 5M0 9v3" width={2.6} />
  </>
);

const Neomorph = ({ handles }: { handles: string }) => (
  <>
    <Chest />
    <Pair>
      <Tube d="M14 16q12 2 13 13" fill={SILVER} width={3} />
    </Pair>
    <Handles fill={handles} />
    <path d="M-17-20h-8v28l8 6zM17-20h8v28l-8 6z" fill={handles === INK ? INK : STEEL} />
    <path d="M-18-16c0-18 36-18 36 0V12L10 21h-20l-8-9z" fill={SILVER} />
    <path d="M-7-37H7l-2 17H-5z" fill={STEEL} />
    <path d="M-10 3h20L8 19H-8z" fill={STEEL} />
    <Stare />
    <Line d="M-16-14h32M0-14V1" stroke="#6d7580" />
  </>
);

const controller = () => (
  <>
    <Shoulders fill={STEEL} />
    <Line d="M-24 24l6 12M24 24l-6 12M0 26v16" width={2} />
    <path d="M-17-10C-30-52 30-52 17-10z" fill="#ff6a4d" />
    <Line d="M0-39v26M0-30l-9-4M0-22l10-8M0-18l-12-7-2-5M10-30l1-4" stroke="#8e1212" width={1.8} />
    <g transform="translate(0 5)">
      <path d="M-18-17q18-5 36 0L16 8Q12 20 0 20T-16 8z" fill={SILVER} />
      <Stare />
    </g>
  </>
);

const cybermat = () => (
  <>
    <path d="M-30 16l3 9 4-8 4 9 4-9 4 9 4-9 4 9 4-9 4 9 4-9 4 9 4-9 4 8 4-9z" fill="#59616d" />
    <path d="M16 0Q34 6 39-10Q44 16 20 17z" fill={STEEL} />
    <path d="M-36 17C-38-20 20-22 28 17z" fill={SILVER} />
    <Line d="M-10-10q8 12 5 27M2-9q8 12 6 26M13-3q6 10 5 20" stroke="#59616d" width={2.2} />
    <Tube d="M-22-6q-2-14-10-17M-16-8q2-14-3-22" fill={SILVER} width={1.6} />
    <Dots at={[-31, 4, -19, 5]} r={7.5} fill="#fff" />
    <Dots at={[-32, 4, -20, 5]} r={3.6} fill="#e0262c" />
  </>
);

const slave = () => (
  <>
    <Shoulders fill="#5d5a48" />
    <path d="M9 16q20 3 25 11L17 40z" fill={SILVER} />
    <Face skin="#dccbb0" smile={-1} />
    <Tube d="M16-3H26V-26q0-7-7-7H2v6" fill={SILVER} width={4} />
    <path d="M-17-12C-17-36 17-36 17-12V6L4 2V-13z" fill={SILVER} />
    <Dots at={[9, -6]} r={4} fill={INK} />
    <Tint d="M-21-11h6V2h-6z" fill={STEEL} />
    <Line d="M-18 2q-6 14 6 22" stroke="#e0262c" width={2} />
  </>
);

export const CYBERMEN = {
  mondasian,
  "cyberman-early": early,
  cyberman: () => <Neomorph handles={SILVER} />,
  "cyber-leader": () => <Neomorph handles={INK} />,
  "cyber-controller": controller,
  cybermat,
  "cyber-slave": slave,
};
