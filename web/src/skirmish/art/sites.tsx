// Fixtures that a scenario or a map puts on the table. Each is drawn within radius 100, and scaled to fit.
import { ring } from "./geometry.ts";
import { dashes, disc, outline } from "./paths.ts";
import { Dots, type Drawing, INK, Line, Tint, Tube } from "./pen.tsx";

const STEEL = "#98a2ae", CHROME = "#dfe5ea", HAZARD = "#ffd633";

const Hazard = ({ d }: { d: string }) => (
  <>
    <Line d={d} stroke={HAZARD} width={14} />
    <path d={d} fill="none" stroke-width="14" stroke-dasharray="20 20" stroke-linecap="butt" />
  </>
);

const hatch = () => (
  <>
    <Dots at={[0, 0]} r={96} fill="#59616d" />
    <Hazard d={disc([0, 0], 89)} />
    <Dots at={[0, 0]} r={72} fill={STEEL} />
    <Dots at={ring(59, 10).flat()} r={4.5} fill="#59616d" plain />
    <Tube d={`${disc([0, 0], 36)}M-36 0h72M0-36v72`} fill="#d9262c" width={10} />
    <Dots at={[0, 0]} r={11} fill={CHROME} />
  </>
);

const RUNGS = "M-32-66h64M-32-33h64M-32 0h64M-32 33h64M-32 66h64M-34-90V90M34-90V90";

const ladder = () => (
  <>
    <Line d={RUNGS} width={22} />
    <Line d={RUNGS} stroke={HAZARD} width={12} />
  </>
);

const stairs = () => (
  <>
    {["#eef2f5", "#d5dbe1", "#bcc4ce", "#a3adba", "#8792a6"].map((fill, i) => (
      <rect key={i} x="-60" y={i * 36 - 90} width="120" height="36" fill={fill} />
    ))}
    <Tube d="M-62-90V90M62-90V90" fill={HAZARD} width={12} />
  </>
);

const lift = () => (
  <>
    <path d="M-76-76H76V76H-76z" fill={STEEL} />
    <Hazard d="M-76-76H76V76H-76z" />
    <path d="M0-52L34-9h-68zM0 52L34 9h-68z" fill="#fff" />
  </>
);

const launchStation = () => (
  <>
    <Hazard d="M-88-70H88V70H-88z" />
    <rect x="-78" y="-60" width="156" height="120" rx="6" fill="#6b7a85" />
    <rect x="-68" y="-50" width="66" height="100" rx="8" fill="#0f2a1c" />
    <Tint d="M-35-42q16 16 10 54l12 18-16-4h-12l-16 4 12-18q-6-38 10-54zM-41 31h12l-6 14z" fill="#7dffa6" />
    <Dots at={[18, -38, 38, -38, 58, -38]} r={7} fill="#ffe9a3" />
    <Dots at={[38, 16]} r={31} fill={CHROME} />
    <Dots at={[38, 16]} r={22} fill="#e0262c" />
  </>
);

const transmat = () => (
  <g stroke-width="1.5">
    <circle r="100" fill="#7fe3ff" fill-opacity=".3" stroke="#c8f4ff" stroke-width="2.5" />
    <Line d={outline(ring(88, 9)) + dashes(ring(88, 9).flatMap((at) => [[0, 0], at]))} stroke="#e6fbff88" />
    <circle class="art-pulse" r="46" fill="#c8f4ff" fill-opacity=".35" stroke="#fff" />
    <Dots at={ring(88, 9).flat()} r={11} fill={STEEL} />
    <Dots at={ring(88, 9).flatMap(([x, y]) => [x - 2, y - 2])} r={6} fill="#f4f8fb" plain />
  </g>
);

const FACETS = [ring(36, 6), ring(68, 12), ring(96, 24)];

const sphereShip = () => (
  <g stroke-width="2">
    <Tint d={disc([12, 12], 98)} fill="#0b1420" opacity={0.3} />
    <Dots at={[0, 0]} r={98} fill="#c3cbd6" />
    <Tint d="M68-68A96.5 96.5 0 0 1-68 68Q50 50 68-68z" fill="#7d879c" />
    <Tint d={disc([-28, -30], 40)} fill="#fff" opacity={0.5} />
    {FACETS.map((corners, tier) => {
      const inner = FACETS[tier - 1] ?? [[0, 0]];
      const under = (i: number) => inner[Math.floor(i * inner.length / corners.length) % inner.length];
      const struts = corners.flatMap((corner, i) => [corner, under(i), corner, under(i + 1)]);
      return <Line key={tier} d={outline(corners) + dashes(struts)} stroke="#4d566b" width={1.8} />;
    })}
    <path d="M-18 94l-6-30L0 48l24 16-6 30z" fill="#b3202a" />
  </g>
);

const beacon = () => (
  <>
    <circle r="96" fill={HAZARD} fill-opacity=".2" stroke={HAZARD} stroke-width="6" stroke-dasharray="18 14" />
    <path d="M0-34L34 0 0 34-34 0z" fill={HAZARD} />
  </>
);

const SITES: Record<string, Drawing> = {
  hatch,
  ladder,
  stairs,
  lift,
  "launch-station": launchStation,
  transmat,
  "sphere-ship": sphereShip,
};

export const SITE_PICTURES = ["beacon", ...Object.keys(SITES)];

export function SiteArt({ kind, radius = 100 }: { kind: string; radius?: number }) {
  const Site = Object.hasOwn(SITES, kind) ? SITES[kind] : beacon;
  return (
    <g class="art" stroke={INK} stroke-width="4" transform={`scale(${radius / 100})`}>
      <Site />
    </g>
  );
}
