import { classes } from "../../shell/format.ts";
import { apart, type Point } from "./squares.ts";
import { holds, type Stage } from "./stage.ts";

type End = { at: Point; size: number };

const toward = (from: Point, to: Point, length: number) =>
  from.map((at, axis) => at + (to[axis] - at) * length / (apart(from, to) || 1)) as Point;

/** It bows to its left, so that two who attack each other get an arrow each. */
function Arrow({ from, to, head, kind }: { from: End; to: End; head: number; kind: string }) {
  const [ax, ay] = from.at, [bx, by] = to.at, length = apart(from.at, to.at);
  if (length < 1) return null;
  const bow = Math.max(0.12, from.size * 0.9 / length);
  const bend: Point = [(ax + bx) / 2 + (by - ay) * bow, (ay + by) / 2 - (bx - ax) * bow];
  const start = toward(from.at, bend, from.size * 0.55), tip = toward(to.at, bend, to.size * 0.58);
  const [x, y] = toward(tip, bend, head), dx = (tip[1] - y) * 0.45, dy = (x - tip[0]) * 0.45;
  return (
    <g class={kind}>
      <path d={`M${start}Q${bend} ${x} ${y}`} />
      <polygon points={`${tip} ${x + dx},${y + dy} ${x - dx},${y - dy}`} />
    </g>
  );
}

/** Who holds whom, and in a fight, where each means to go and whom it means to attack. */
export function Arrows({ stage }: { stage: Stage }) {
  const { seats, plots } = stage.layout.value, { fight, characters } = stage.table.view.value;
  const head = stage.line.value * 0.6, here = characters.filter(({ id }) => seats.has(id));
  const spot = (id?: string | null) => id && plots.has(id) ? { at: plots.get(id)!.centre, size: head } : undefined;
  return (
    <svg class="tl-map-layer tl-map-arrows" viewBox={`0 0 ${stage.size.join(" ")}`} preserveAspectRatio="none">
      {here.flatMap((holder) =>
        here.filter((held) => holds(holder, held)).map((held) => {
          const a = seats.get(holder.id)!, b = seats.get(held.id)!;
          const cuff = ({ at: [x, y], size }: End) =>
            `M${x} ${y - size * 0.54}a${size * 0.54} ${size * 0.54} 0 1 0 .01 0`;
          return <path key={holder.id} class="tl-map-hold" d={`M${a.at}L${b.at}${cuff(a)}${cuff(b)}`} />;
        })
      )}
      {fight?.fighters.map(({ id, plan, state }) => {
        const from = seats.get(id), actor = stage.table.character(id);
        if (!plan || !from || state === "done" || state === "out") return null;
        const to = plan.to === actor?.area ? undefined : spot(plan.to);
        const target = seats.get(plan.target ?? "") ?? spot(plan.area);
        return (
          <g key={id} class={classes(`tl-token-${actor?.side}`, state === "undeclared" && "tl-map-default")}>
            {to && <Arrow from={from} to={to} head={head} kind="tl-map-going" />}
            {target && <Arrow from={from} to={target} head={head} kind="tl-map-attacking" />}
          </g>
        );
      })}
    </svg>
  );
}
