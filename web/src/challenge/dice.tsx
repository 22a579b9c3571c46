import { capital, classes } from "../shell/format.ts";
import { type Colour, COLOURS, type Face, type Pool, SYMBOLS } from "./types.ts";

/** Our own drawings, each with a different outline: chevrons, a speech bubble, a flask, an eye, a flag, a dumbbell. */
const SHAPES: Record<Face, string> = {
  running: "M2 4h5l7 8-7 8H2l7-8zM10.5 4h5l7 8-7 8h-5l7-8z",
  diplomacy: "M6 3h12a4 4 0 0 1 4 4v6a4 4 0 0 1-4 4h-6l-6 5v-5a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4z",
  science: "M8 2h8v2.2h-1.5V9l6.3 10.3a1.8 1.8 0 0 1-1.5 2.7H4.7a1.8 1.8 0 0 1-1.5-2.7L9.5 9V4.2H8z",
  cunning: "M.5 12Q12-2 23.5 12Q12 26 .5 12zM12 7.5a4.5 4.5 0 1 0 .01 0zM12 9.7a2.3 2.3 0 1 0 .01 0z",
  tactics: "M4 2h2.6v1L22 8.5 6.6 14v8H4z",
  strength: "M4 5h4v5.5h8V5h4v3h3v8h-3v3h-4v-5.5H8V19H4v-3H1V8h3z",
};

export const Mark = ({ symbol }: { symbol: Face }) => (
  <svg class="td-mark" viewBox="0 0 24 24" aria-hidden="true">
    <path d={SHAPES[symbol]} fill-rule="evenodd" />
  </svg>
);

export const dieName = (colour: Colour, symbol?: Face | null) => `${capital(colour)} ${capital(symbol ?? "die")}`;

/** Its colour is written on it too, since green and red are alike to some eyes. */
export const Die = ({ colour, symbol, named }: { colour: Colour; symbol?: Face | null; named?: boolean }) => (
  <span class={classes("td-die", `td-${colour}`)}>
    {symbol && <Mark symbol={symbol} />}
    {named && <small>{colour}</small>}
  </span>
);

export const MarkedDie = ({ die, face }: { die: string; face: string }) =>
  COLOURS.includes(die as Colour) && SYMBOLS.includes(face as Face)
    ? <Die colour={die as Colour} symbol={face as Face} />
    : null;

/** The six faces of a die. */
export const Faces = ({ colour, faces }: { colour: Colour; faces: Face[] }) => (
  <span class="td-faces" role="img" aria-label={`${capital(colour)}: ${faces.map(capital).join(", ")}`}>
    {faces.map((symbol, index) => (
      <span key={index}>
        <Die colour={colour} symbol={symbol} />
        <small>{capital(symbol)}</small>
      </span>
    ))}
  </span>
);

export const poolWords = (pool: Pool) =>
  COLOURS.filter((colour) => pool[colour]).map((colour) => `${pool[colour]} ${capital(colour)}`).join(", ") ||
  "No dice";

export const Symbols = ({ of }: { of: Face[] }) => (
  <span class="td-symbols" role="img" aria-label={of.map(capital).join(", ")} title={of.map(capital).join(", ")}>
    {of.map((symbol, index) => <Mark key={index} symbol={symbol} />)}
  </span>
);
