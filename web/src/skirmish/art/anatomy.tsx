// Parts shared by the figures. Nothing is clipped: a figure stays within radius 44, where the rim covers its edge.

export const INK = "#1d1a22";
const SKIN = "#f3c9a3";

export const Shoulders = ({ fill }: { fill: string }) => (
  <path d="M-34 27Q-29 19-11 15H11Q29 19 34 27A43.4 43.4 0 0 1-34 27z" fill={fill} />
);

export const Head = ({ fill = SKIN }: { fill?: string }) => (
  <>
    <path d="M-7 9v10l7 6 7-6V9z" fill={fill} />
    <path d="M-15-9q-6-2-4 5t5 4M15-9q6-2 4 5t-5 4" fill={fill} />
    <path d="M-16-12c0-23 32-23 32 0C16 6 9 16 0 16S-16 6-16-12z" fill={fill} />
  </>
);

/** `frown` tilts the brows: positive is stern, negative is quizzical. */
export const Eyes = ({ frown = 0, brows = INK }: { frown?: number; brows?: string }) => (
  <>
    <path d="M-6.5-5v1M6.5-5v1" stroke-width="3.4" />
    <path d={`M-11-10l7.5 ${frown}M11-10l-7.5 ${frown}`} stroke={brows} stroke-width="2" />
  </>
);

export const Line = ({ d, stroke = INK, width = 1.3 }: { d: string; stroke?: string; width?: number }) => (
  <path d={d} fill="none" stroke={stroke} stroke-width={width} />
);

export const Nose = () => <Line d="M.5-4l2.5 7h-3.5" stroke="#a9694a" />;
