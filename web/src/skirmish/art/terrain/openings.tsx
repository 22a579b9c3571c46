import { between, degrees, distance, type Point } from "../geometry.ts";
import { Tube } from "../pen.tsx";

const WAY = "M-14-4L0-17L14-4M-14 4L0 17L14 4";

function Window({ half }: { half: number }) {
  return (
    <>
      <rect class="art-frame" x={-half} y="-17" width={2 * half} height="34" rx="3" />
      <rect class="art-glass" x={7 - half} y="-10" width={2 * half - 14} height="20" />
      <path class="art-glazing" d={`M${-half / 3}-11v22M${half / 3}-11v22`} />
    </>
  );
}

function Door({ half, open }: { half: number; open: boolean }) {
  const leaf = half - 10;
  // An open door's leaves are drawn short, so that they do not hide a model in the doorway.
  const leaves = open
    ? `M${-leaf} 0l-13-52h15l13 52zM${leaf} 0l13-52h-15l-13 52z`
    : `M${-leaf}-16H0v32H${-leaf}zM0-16H${leaf}v32H0z`;
  return (
    <>
      <rect class="art-step" x={-half} y="-27" width={2 * half} height="54" rx="5" />
      {open && <path class="art-way" d={WAY} />}
      <path class="art-door" d={leaves} />
      {!open && <path class="art-planks" d={`M${-leaf}-5H${leaf}M${-leaf} 6H${leaf}`} />}
      {!open && <path class="art-knobs" d="M-11 0h.1M11 0h.1" />}
      <path class="art-frame" d={`M${-half - 5}-19h15v38h-15zM${half + 5}-19h-15v38h15z`} />
    </>
  );
}

/** Two striped poles, which swing aside like a door's leaves. */
function Gate({ half, open }: { half: number; open: boolean }) {
  const poles = open ? `M${-half} 0l-10-80M${half} 0l10-80` : `M${-half} 0H${half}`;
  return (
    <>
      {open && <path class="art-way" d={WAY} />}
      <Tube d={poles} fill="#fbf7ea" width={20} />
      <path class="art-stripes" d={poles} />
      <path class="art-frame" d={`M${-half - 16}-16h32v32h-32zM${half - 16}-16h32v32h-32z`} />
    </>
  );
}

/** What is left of a door or a wall that has been smashed. */
function Breach({ half }: { half: number }) {
  return (
    <>
      <rect class="art-step" x={-half} y="-22" width={2 * half} height="44" rx="5" />
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side}) translate(${-half} 0)`}>
          <path
            class="art-stone-1 art-debris"
            d="M-8-17l22 3-9 10 14 8-11 5 3 9-19-1zM22-40l16-4 5 13-14 6zM30 24l13 3-3 13-13-5z"
          />
        </g>
      ))}
      <path class="art-way" d={WAY} />
    </>
  );
}

function Padlock() {
  return (
    <g stroke="#241a10" stroke-width="3">
      <path d="M-16-6v-11a16 16 0 0 1 32 0v11h-8v-11a8 8 0 0 0-16 0v11z" fill="#e4e8ea" />
      <rect x="-22" y="-9" width="44" height="35" rx="6" fill="#f7c531" />
      <path d="M0 4v10" stroke-width="7" stroke-linecap="round" />
    </g>
  );
}

const OPENINGS: Record<string, typeof Door> = { window: Window, gate: Gate, breach: Breach };

/** An open door swings to the left of someone walking from `a` to `b`. */
export function OpeningArt({ kind, a, b, state }: { kind: string; a: Point; b: Point; state?: string | null }) {
  const half = distance(a, b) / 2;
  const Opening = state === "broken" ? Breach : OPENINGS[kind] ?? Door;
  return (
    <g class="art" transform={`translate(${between(a, b, 0.5).join(" ")})`}>
      <g transform={`rotate(${degrees(a, b)})`}>
        <Opening half={half} open={state === "open"} />
      </g>
      {state === "locked" && <Padlock />}
    </g>
  );
}
