// Parts shared by the figures. Nothing is clipped: a figure stays within radius 46, where the rim covers its edge.
import { INK, Line, Pair, Tint, Tube } from "../pen.tsx";

export const SKIN = "#f3c9a3", FAIR = "#f9d7ba", BROWN = "#a8714a";

export interface Filled {
  fill: string;
}

export const Shoulders = ({ fill }: Filled) => (
  <path d="M-34 27Q-29 19-11 15H11Q29 19 34 27A43.4 43.4 0 0 1-34 27z" fill={fill} />
);

/** The shoulders of something big enough to have no neck. */
export const Bulk = ({ fill }: Filled) => (
  <path d="M-42 12Q-36-1-16 0H16Q36-1 42 12A43.6 43.6 0 0 1-42 12z" fill={fill} />
);

export const Head = ({ fill = SKIN }: Partial<Filled>) => (
  <>
    <path d="M-7 9v10l7 6 7-6V9z" fill={fill} />
    <path d="M-15-9q-6-2-4 5t5 4M15-9q6-2 4 5t-5 4" fill={fill} />
    <path d="M-16-12c0-23 32-23 32 0C16 6 9 16 0 16S-16 6-16-12z" fill={fill} />
  </>
);

interface Look {
  skin?: string;
  /** Tilts the brows: positive is stern, negative is quizzical. */
  frown?: number;
  /** Bends the mouth: negative turns it down. */
  smile?: number;
  brows?: string;
  lips?: string;
}

export const Eyes = ({ frown = 0, brows = INK }: Look) => (
  <>
    <path d="M-6.5-5v1M6.5-5v1" stroke-width="3.4" />
    <path d={`M-11-10l7.5 ${frown}M11-10l-7.5 ${frown}`} stroke={brows} stroke-width="2" />
  </>
);

export const Face = ({ skin, smile = 0, lips, ...eyes }: Look) => (
  <>
    <Head fill={skin} />
    <Eyes {...eyes} />
    <Line d={lips ? "M-7-5.5l-4-1M7-5.5l4-1M1 0l1 3h-2.5" : "M.5-4l2.5 7h-3.5"} stroke="#5d2c1499" />
    {lips ? <Tint d="M-5 8q5-2 10 0q-5 6-10 0z" fill={lips} /> : <Line d={`M-4.5 9q4.5 ${smile} 9 0`} />}
  </>
);

export const ShortHair = ({ fill }: Filled) => <path d="M-16-7c-9-36 41-36 32 0l-4-12q-12 4-24 0z" fill={fill} />;

export const Mop = ({ fill }: Filled) => (
  <path d="M-17 0c-16-46 50-46 34 0l-4-13-5-3-2 3-6-4-3 4-5-3-5 3z" fill={fill} />
);

/** Goes behind the face, with a `Parting` in front. */
export const LongHair = ({ fill }: Filled) => (
  <path d="M0-35C-20-35-23-18-23-4q0 18-5 29q11 5 19-4H9q8 9 19 4q-5-11-5-29C23-18 20-35 0-35z" fill={fill} />
);

export const Parting = ({ fill }: Filled) => (
  <Tint d="M-19 3C-24-22-15-32 0-32S24-22 19 3C15-8 10-15 0-22C-10-15-15-8-19 3z" fill={fill} />
);

export const Moustache = ({ fill = INK }: Partial<Filled>) => (
  <path d="M0 4q-8-2-11 5q7 1 11-1.5q4 2.5 11 1.5Q8 2 0 4z" fill={fill} />
);

export const Beard = ({ fill }: Filled) => (
  <path d="M-16-4Q-17 20 0 24Q17 20 16-4L11 6Q0 1-11 6zM-5 9q5 5 10 0z" fill={fill} fill-rule="evenodd" />
);

export const Spectacles = () => (
  <Pair>
    <circle cx="7.5" cy="-4.5" r="6" fill="#fff" fill-opacity=".45" stroke-width="2" />
  </Pair>
);

export const Suit = ({ fill, shirt = "#fff", tie }: Filled & { shirt?: string; tie: string }) => (
  <>
    <Shoulders fill={fill} />
    <path d="M-11 15L0 41 11 15z" fill={shirt} />
    <path d="M-2.5 23h5l1.5 9-4 8-4-8z" fill={tie} />
  </>
);

/** A plain band round the neck, drawn over the face's own. */
export const Collar = ({ fill }: Filled) => <path d="M-11 13q11 7 22 0l1 9q-12 8-24 0z" fill={fill} />;

export const PeakedCap = ({ fill, band }: Filled & { band: string }) => (
  <>
    <path d="M-17-19L-28-26Q-22-36 0-37Q22-36 28-26L17-19z" fill={fill} />
    <path d="M-18-23q18-5 36 0l-1 8h-34z" fill={band} />
    <path d="M-19-15q19-6 38 0q-4 6-19 6t-19-6z" fill="#2c2118" />
    <path d="M0-33l4.5 6L0-21l-4.5-6z" fill="#ffe07a" stroke-width="1" />
  </>
);

export const Gun = () => (
  <g transform="rotate(-20 0 28)">
    <path d="M-26 24H30v2h8v3h-8v3H7v10H1V32h-10l-2 7h-6l1-7h-10z" fill="#25282e" stroke="#c9d0c4" stroke-width="1" />
    <Line d="M13 28h.1m4 0h.1m4 0h.1m4 0h.1" stroke="#c9d0c4" width={2} />
  </g>
);

export const Fist = ({ x, y, fill = SKIN }: Partial<Filled> & { x: number; y: number }) => (
  <g transform={`translate(${x} ${y})`}>
    <rect x="-8" y="-7" width="16" height="14" rx="5" fill={fill} />
    <Line d="M-4-6v5M0-7v6M4-6v5M-7 2h8" width={1} />
  </g>
);

export const Spear = () => (
  <>
    <Tube d="M25 33L29-12" fill="#9a6a38" width={3} />
    <path d="M31-33q7 14-2 24q-8-11 2-24z" fill="#e9eef2" />
  </>
);

/** The side of a face that has cracked away, to show what a look-alike really is. */
export const UNMASKED = "M0-29.5C8-29.5 16-24 16-12C16 6 9 16 0 16l3-9-5-7 4-9-4-8z";
