import { useMemo } from "preact/hooks";
import { foliage } from "./foliage.tsx";
import { box, type Points, polar } from "../geometry.ts";
import { dashes, line, outline } from "../paths.ts";
import { along, type Random, seeded } from "../scatter.ts";
import type { Painter } from "./painter.tsx";

function wall(points: Points, random: Random) {
  const tones = ["", "", ""];
  for (const { at, angle } of along(points, 25)) {
    const corners = [50, 130, 230, 310].map((turn) => polar(at, random(14, 17.5), angle + turn + random(-7, 7)));
    tones[Math.floor(random(0, tones.length))] += outline(corners);
  }
  return (
    <>
      <path class="art-barrier-shadow" d={line(points)} transform="translate(9 9)" />
      <path class="art-wall" d={line(points)} />
      {tones.map((d, i) => <path key={i} class={`art-stone-${i}`} d={d} />)}
    </>
  );
}

function hedge(points: Points, random: Random) {
  const spots = along(points, 22).map(({ at }) => ({ at: polar(at, 6, random(0, 360)), radius: random(14, 25) }));
  return (
    <>
      <path class="art-barrier-shadow" d={line(points)} transform="translate(11 11)" />
      <path class="art-hedge" d={line(points)} />
      {foliage({ spots, tones: ["oak", "beech", "oak"], lobes: 6, height: 3, random })}
    </>
  );
}

/** Thin, so that it plainly hides nothing. It comes in short lengths, with a post at each end. */
function fence(points: Points) {
  const barbs = along(points, 30).flatMap(({ at, angle }) =>
    [45, 225, 135, 315].map((turn) => polar(at, 17, angle + turn))
  );
  const posts = points.map(([x, y]) => outline(box(x - 11, y - 11, 22, 22)));
  return (
    <>
      <path class="art-barrier-shadow" d={line(points)} transform="translate(14 14)" opacity=".45" />
      <path class="art-mesh" d={dashes(barbs)} />
      <path class="art-wire" d={line(points)} />
      <path class="art-post" d={posts.join("")} />
    </>
  );
}

const PAINTERS: Record<string, Painter> = { wall, hedge, fence };

export function BarrierArt({ kind, points }: { kind: string; points: Points }) {
  return useMemo(
    () => <g class="art">{(PAINTERS[kind] ?? wall)(points, seeded(points))}</g>,
    [kind, points.join()],
  );
}
