// Seen from above and heading up the page, within radius 46.
import { Dots, INK, Line, Pair, Tint, Tube } from "../pen.tsx";

const GLASS = "#8fd4f2", OLIVE = "#5c6b34", CHROME = "#e6eaee";

const Wheels = ({ x, front, back }: { x: number; front: number; back: number }) => (
  <Pair>
    {[front, back].map((y) => <rect key={y} x={x - 3} y={y - 7} width="6" height="14" rx="2" fill={INK} />)}
  </Pair>
);

const Lamps = ({ x, y }: { x: number; y: number }) => <Dots at={[-x, y, x, y]} r={3} fill="#fff7b8" />;

const bessie = () => (
  <>
    <Wheels x={19} front={-27} back={24} />
    <Pair>
      <path d="M13-31q3-4 6 0v60q-3 4-6 0z" fill="#f2b705" />
      <Line d="M16-13V13" width={4} />
    </Pair>
    <path d="M-8-37H8l6 27v42q-14 6-28 0v-42z" fill="#ffd92e" />
    <Line d="M0-36v24M-8-28h3M-9-24h3M-9-20h3M8-28H5M9-24H6M9-20H6" stroke="#9a7400" width={1} />
    <path d="M-11-7h22v34h-22z" fill="#3a2a22" />
    <path d="M-11 0h22v9h-22zM-11 17h22v10h-22z" fill="#b3202a" />
    <circle cx="5.5" cy="-3" r="3.4" fill="none" stroke={CHROME} />
    <Tube d="M-14-10h28" fill={GLASS} width={2} />
    <Tube d="M-7-38H7" fill={CHROME} width={2} />
    <Tube d="M-13 33q13 4 26 0" fill="#33302e" width={4} />
    <Lamps x={12} y={-37} />
  </>
);

const car = () => (
  <>
    <Wheels x={16} front={-23} back={23} />
    <rect x="-17" y="-39" width="34" height="78" rx="9" fill="#c9302c" />
    <path d="M-14-16q14-6 28 0v40q-14 5-28 0z" fill={GLASS} />
    <Line d="M-14-16l4 9M14-16l-4 9M-14 24l4-7M14 24l-4-7M-14 5h28" />
    <rect x="-11" y="-8" width="22" height="26" rx="3" fill="#f4f1e8" />
    <Line d="M-7-35l-2 13M7-35l2 13" stroke="#7d1614" />
    <Lamps x={11} y={-36} />
  </>
);

const van = () => (
  <>
    <Wheels x={17} front={-24} back={23} />
    <path d="M-18 37v-66q0-9 9-9H9q9 0 9 9v66z" fill="#2f6fb5" />
    <path d="M-15-27q15-5 30 0l-2 9h-26z" fill={GLASS} />
    <rect x="-15" y="-17" width="30" height="52" rx="3" fill="#f4f1e8" />
    <Line d="M-8-11v40M0-11v40M8-11v40" stroke="#b8b2a2" width={1.8} />
    <Line d="M-18-20h-5M18-20h5" width={2.6} />
    <Lamps x={12} y={-36} />
  </>
);

const motorcycle = () => (
  <>
    <Line d="M0-37v16M0 20v17" width={8} />
    <Tube d="M8 4l2 28M-8 4l-2 28" fill={CHROME} width={2.6} />
    <Tube d="M0-31v10M0 20v11" fill="#c9302c" width={6} />
    <path d="M-13-7h26v9h-26z" fill="#98a2ae" />
    <ellipse cy="-7" rx="8" ry="12" fill="#c9302c" />
    <path d="M-4 3h8l3 18q-7 5-14 0z" fill="#4a2f1b" />
    <Tube d="M-19-13l8-7h22l8 7" fill={CHROME} width={2.4} />
    <Dots at={[0, -25]} r={4.5} fill="#fff7b8" />
  </>
);

const landRover = () => (
  <>
    <Wheels x={18} front={-24} back={23} />
    <rect x="-18" y="-37" width="36" height="74" rx="3" fill={OLIVE} />
    <Line d="M-11-37v24M11-37v24" stroke="#2f3a18" />
    <circle cy="-26" r="6" fill="#98a2ae" stroke-width="4.5" />
    <path d="M-16-15h32v6h-32zM0-15v6" fill={GLASS} />
    <rect x="-17" y="-8" width="34" height="44" rx="3" fill="#b8a878" />
    <Line d="M-16 1h32M-16 27h32" stroke="#7d7048" />
    <Dots at={[0, 14]} r={8} fill="#fff" />
    <Line d="M-8 14H8M0 6c-6 4-6 12 0 16c6-4 6-12 0-16" width={0.9} />
    <Tube d="M-17-39h34" fill="#98a2ae" width={2} />
  </>
);

const helicopter = () => (
  <>
    <Tube d="M-15-28V6M15-28V6M-15-16h30M-15-2h30" fill="#59616d" width={1.6} />
    <path d="M-4 4L-1.5 40h3L4 4zM-9 30H9v4H-9z" fill={OLIVE} />
    <Line d="M4 34v9" width={2} />
    <path d="M0-36C-16-34-13 0-5 10H5C13 0 16-34 0-36z" fill={OLIVE} />
    <path d="M0-34q-9 1-9.5 15h19Q9-33 0-34v15" fill={GLASS} />
    <circle cy="-7" r="35" fill="#fff" fill-opacity=".25" stroke="#59616d" stroke-width=".7" stroke-dasharray="16 8" />
    <Line d="M-24-31l48 48M24-31l-48 48" width={3} />
    <Dots at={[0, -7]} r={3.4} fill={CHROME} />
  </>
);

const whomobile = () => (
  <>
    <path d="M0-41C-22-38-28-6-26 32L-13 26 0 33l13-7 13 6C28-6 22-38 0-41z" fill="#d5dbe1" />
    <Pair>
      <path d="M19-6l8 39-9-8z" fill="#8792a6" />
      <Line d="M7-35l7 5" stroke="#ff4a3d" width={3} />
    </Pair>
    <ellipse cy="-5" rx="13" ry="19" fill={GLASS} />
    <Tint d="M-10-6h8v11h-8zM2-6h8v11H2z" fill="#b3202a" opacity={0.7} />
    <Line d="M-8-13q2-6 7-7" stroke="#fff" width={2} />
    <path d="M0 13l3 15-3 14-3-14z" fill="#8792a6" />
  </>
);

const tank = () => (
  <>
    <Pair>
      <rect x="15" y="-29" width="11" height="63" rx="3" fill="#33302e" />
      <path d="M20.5-26v58" stroke="#77726a" stroke-width="9" stroke-dasharray="1.5 3.5" stroke-linecap="butt" />
    </Pair>
    <path d="M-18-26h36v58h-36z" fill={OLIVE} />
    <Line d="M-11 22h22M-11 25h22M-11 28h22M-17-19h34" stroke="#2f3a18" />
    <Tube d="M0-8v-34" fill="#7d8f48" width={3.6} />
    <path d="M-7-13H7l8 10-2 18q-13 5-26 0l-2-18z" fill="#7d8f48" />
    <Dots at={[-5, 6]} r={4.6} fill={OLIVE} />
  </>
);

export const VEHICLES = { bessie, car, van, motorcycle, "land-rover": landRover, helicopter, whomobile, tank };
