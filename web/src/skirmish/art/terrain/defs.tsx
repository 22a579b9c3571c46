import type { ComponentChildren } from "preact";
import type { Point } from "../geometry.ts";

function Tile({ id, size, children }: { id: string; size: Point; children: ComponentChildren }) {
  return <pattern id={`art-${id}`} width={size[0]} height={size[1]} patternUnits="userSpaceOnUse">{children}</pattern>;
}

/** Courses of slates, tiles or flagstones, each offset by half from the last. */
function Courses({ id, size: [w, h] }: { id: string; size: Point }) {
  const cell = (column: number, row: number) => `M${(column + row % 2 / 2) * w} ${row * h}h${w}v${h}h${-w}z`;
  const joints = [0, 1, 2, 3].map((row) =>
    `M0 ${row * h + 1}h${4 * w}` + [0, 1, 2, 3].map((c) => `M${(c + row % 2 / 2) * w + 1} ${row * h}v${h}`).join("")
  );
  return (
    <Tile id={id} size={[4 * w, 4 * h]}>
      <path d={cell(0, 0) + cell(2, 1) + cell(1, 3)} fill="#fff" opacity=".08" />
      <path d={cell(2, 0) + cell(0, 1) + cell(3, 2)} opacity=".07" />
      <path d={joints.join("")} stroke="#000" stroke-width="2" opacity=".22" />
    </Tile>
  );
}

export function ArtDefs() {
  return (
    <defs>
      <Courses id="slates" size={[42, 30]} />
      <Courses id="tiles" size={[26, 32]} />
      <Courses id="boards" size={[150, 28]} />
      <Courses id="flags" size={[84, 68]} />
      <Tile id="plates" size={[200, 200]}>
        <path d="M0 0h100v100H0zM100 100h100v100H100z" opacity=".05" />
        <path d="M0 1h200M0 100h200M1 0v200M100 0v200" stroke="#000" stroke-width="2" opacity=".14" />
      </Tile>
      <Tile id="grating" size={[36, 36]}>
        <path d="M18 4l14 14-14 14L4 18z" opacity=".3" />
      </Tile>
      <Tile id="iron" size={[26, 130]}>
        <path d="M0 0h9v130H0zM0 0h26v3H0z" opacity=".17" />
        <path d="M13 0h6v130h-6z" fill="#fff" opacity=".16" />
      </Tile>
      <Tile id="grit" size={[90, 80]}>
        <path d="M9 8l8 2-2 7-7-2zM58 30l7-2 3 7-8 2zM27 61l6 1-1 6-6-2z" opacity=".1" />
        <path d="M44 9l6 1v6l-7-1zM20 36l7-1 1 6-6 2zM72 63l8 1-2 7-7-2z" fill="#fff" opacity=".14" />
      </Tile>
    </defs>
  );
}
