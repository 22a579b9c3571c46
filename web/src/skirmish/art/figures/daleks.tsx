import type { ComponentChildren } from "preact";
import { Dots, INK, Line, Tint, Tube } from "../pen.tsx";
import { Face, Gun, Shoulders } from "./anatomy.tsx";

const BLACK = "#26262e", SILVER = "#d5dbe1", BLUE = "#4db8ff", GOLD = "#f0b929";

interface Livery {
  shell: string;
  bumps: string;
  dome?: string;
}

const Skirt = ({ shell, bumps }: Livery) => (
  <>
    <path d="M-15 8H17l6 26h-48z" fill={shell} />
    <path d="M-26 33h50l-2 5h-46z" fill={BLACK} />
    <Dots
      at={[-11, 14, 1, 14, 12, 14, -14, 21.5, 0, 21.5, 14, 21.5, -17, 29, -1, 29, 15, 29]}
      r={3.3}
      fill={bumps}
      plain
    />
  </>
);

const Eyestalk = ({ y }: { y: number }) => (
  <g transform={`translate(0 ${y})`}>
    <Tube d="M-7 0L-25-2" fill={SILVER} width={2} />
    <Line d="M-17-4v6M-20-4v5" stroke={BLUE} width={1.8} />
    <Dots at={[-27, -2]} r={4} fill={BLACK} />
    <Dots at={[-28, -2]} r={1.8} fill="#fff" plain />
  </g>
);

const Plunger = () => <path d="M-29 1q-2-7-7-7V8q5 0 7-7z" fill={BLACK} />;

/** `children` is the tool on the end of its arm. */
const Dalek = ({ shell, bumps, dome = shell, children = <Plunger /> }: Livery & { children?: ComponentChildren }) => (
  <>
    <Tube d="M-6-31l-3-5M9-31l3-5" fill="#fff" width={3.4} />
    <path d="M-10-21h23l2 14h-27z" fill={BLACK} />
    <path d="M-12-21c0-18 27-18 27 0z" fill={dome} />
    <Line d="M-12-16.5h27M-13-12h29" stroke={shell === BLACK ? "#8e979f" : shell} width={2} />
    <path d="M-13-8h29l1 16h-32z" fill={shell} />
    <Line d="M2-5V5M7-5V5M12-5V5" stroke={bumps} width={2.4} />
    <Skirt shell={shell} bumps={bumps} />
    <Eyestalk y={-26} />
    <Tube d="M-12 1h-17" fill={SILVER} width={2} />
    <Tube d="M-5 3l-19 6" fill={SILVER} width={3} />
    {children}
  </>
);

const engineer = () => (
  <Dalek shell={SILVER} bumps={BLACK} dome="#ff8a1f">
    <Tube d="M-37-6q8 0 8 7t-8 7" fill="#ff8a1f" width={3} />
  </Dalek>
);

const emperor = () => (
  <>
    <g transform="translate(0 3)">
      <Skirt shell="#fbf5e0" bumps={GOLD} />
    </g>
    <Dots at={[1, -12]} r={26} fill="#fbf5e0" />
    <Tint d="M14-33A25 25 0 0 1-10 11Q26 6 14-33z" fill="#dccfa4" />
    <Line d="M-23-4q24 10 48 0M-18 4q19 8 38 0" stroke={GOLD} width={3} />
    <path d="M-7-25H7l5 7-5 7H-7l-5-7z" fill={BLACK} />
    <Tube d="M-15-32l-3-4M17-32l3-4" fill={GOLD} width={3.4} />
    <Dots at={[0, -18]} r={3} fill={BLUE} plain />
  </>
);

const specialWeapon = () => (
  <g transform="translate(3 0)">
    <path d="M-13-18q14-17 30 0z" fill="#b8a884" />
    <path d="M-14-19h32v8h-32z" fill={BLACK} />
    <Line d="M-9-15h3m5 0h3m5 0h3" stroke="#ffb02e" width={3} />
    <path d="M-17-11h38V9h-38z" fill="#cfc3a0" />
    <Skirt shell="#cfc3a0" bumps="#6b4a22" />
    <Tint d="M6-10h5L9 6zM15-10h4v13z" fill="#6b4a22" opacity={0.6} />
    <path d="M-4-9h-16v3h-18v-2h-6V7h6V5h18v3h16z" fill="#4b4f58" />
    <Line d="M-37-2h16M-37 2h16" stroke="#aab3bf" />
  </g>
);

const davros = () => (
  <>
    <path d="M-22 24V2q22-14 44 0v22z" fill={BLACK} />
    <path d="M-30 23h60v9Q0 55-30 32z" fill={BLACK} />
    <Dots at={[-21, 32, -7, 36, 7, 36, 21, 32]} r={4.4} fill={SILVER} />
    <Line d="M-31 23h62" stroke={SILVER} width={4} />
    <Line d="M6 19h.1M13 19h.1M20 19h.1" stroke="#ff4a3d" width={4} />
    <path d="M-17-17c0-25 34-25 34 0C17-4 9 12 0 12S-17-4-17-17z" fill="#b98f5e" />
    <Line d="M-20-6C-28-46 28-46 20-6M-11-33l3 7M11-33l-3 7" stroke={SILVER} width={2} />
    <Tint d="M-13-14q6-3 10 3q-6 5-10-3zM13-14q-6-3-10 3q6 5 10-3z" fill="#3d2614" />
    <Line d="M-12-5q4 3 4 9M12-5Q8-2 8 4M-2-3h4M-11-19l6 2M11-19l-6 2" stroke="#6b4a22" />
    <Line d="M-5 5q5-4 10 0" width={2.2} />
    <Dots at={[0, -22]} r={4.6} fill="#2ea8ff" />
    <Tube d="M-24 19l-5-9-2-8M-28 10l1-9M-29 10l-6-4" fill="#b98f5e" width={2.2} />
  </>
);

const trooper = () => (
  <>
    <Shoulders fill="#3a3d47" />
    <Face smile={-2} />
    <path d="M-21-9c-2-35 44-35 42 0V9l-7-3V-3h-28V6l-7 3z" fill={BLACK} />
    <Line d="M-20-10h40" stroke="#8e979f" width={2.4} />
    <Tube d="M-12-29l-4-6M12-29l4-6" fill="#fff" width={3.4} />
    <Dots at={[0, -21]} r={6} fill={SILVER} />
    <Dots at={[0, -21]} r={3} fill={BLUE} />
    <Line d="M-13-4h26" stroke={INK} width={4} />
    <Gun />
  </>
);

export const DALEKS = {
  dalek: () => <Dalek shell="#8e979f" bumps={BLACK} />,
  "dalek-engineer": engineer,
  "dalek-leader": () => <Dalek shell="#d9262c" bumps={SILVER} />,
  "dalek-guard": () => <Dalek shell={SILVER} bumps="#1f8ae5" dome={BLACK} />,
  "dalek-supreme": () => <Dalek shell={BLACK} bumps="#fff" />,
  "dalek-emperor": emperor,
  "special-weapon-dalek": specialWeapon,
  davros,
  "dalek-trooper": trooper,
};
