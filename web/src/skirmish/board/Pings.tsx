import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import "./pings.css";
import type { Ping } from "../../shell/company.ts";
import { classes } from "../../shell/format.ts";
import { paced } from "../../shell/prefs.ts";
import type { Control } from "../control.ts";
import { sideClass } from "../reading.ts";
import type { Point } from "../types.ts";

// Long enough to find one that is out of sight.
const LINGER_MS = 8000;
// A marker at the edge keeps clear of the buttons on the right.
const NEAR_PX: Point = [64, 26], FAR_PX: Point = [112, 26];

/** Where people are pointing, one spot each, and this screen's own crosshair while it picks a point. */
export function Pings({ control }: { control: Control }) {
  const { session, camera } = control, shown = useSignal<Ping[]>([]);
  useEffect(() => {
    const seen = new WeakSet<Ping>();
    return session.company.pings.subscribe((pings) => {
      for (const ping of pings.filter((each) => !seen.has(each))) {
        seen.add(ping);
        shown.value = [...shown.peek().filter(({ person }) => person !== ping.person), ping];
        setTimeout(() => shown.value = shown.value.filter((each) => each !== ping), LINGER_MS);
      }
    });
  }, []);
  const aim = session.pointing.value && control.crosshair.value;
  return (
    <div class="pings">
      {shown.value.map((ping) => <Mark key={ping.key} control={control} ping={ping} />)}
      {aim && <i class="crosshair" style={placing(camera.over(aim))} />}
    </div>
  );
}

const placing = ([x, y]: Point) => ({ left: `${x}px`, top: `${y}px` });

function Mark({ control: { camera, view }, ping }: { control: Control; ping: Ping }) {
  const at = camera.within(ping.at as Point), [x, y] = camera.over(at), size = camera.window.value;
  const side = sideClass(view.value, ping.seat);
  if (x >= 0 && y >= 0 && x <= size[0] && y <= size[1]) {
    return (
      <div
        class={classes("ping", side, y < 60 && "high", x < 80 && "west", x > size[0] - 80 && "east")}
        style={placing([x, y])}
      >
        <bdi>{ping.name}</bdi>
      </div>
    );
  }
  const edge = [x, y].map((along, axis) => Math.min(size[axis] - FAR_PX[axis], Math.max(NEAR_PX[axis], along)));
  return (
    <button
      type="button"
      class={classes("far-ping", side)}
      style={placing(edge as Point)}
      aria-label={`Show where ${ping.name} is pointing`}
      onClick={() => camera.centreOn(at, paced(300))}
    >
      <bdi>{ping.name}</bdi>
      <svg
        class="glyph"
        viewBox="0 0 24 24"
        style={{ rotate: `${Math.atan2(y - edge[1], x - edge[0])}rad` }}
        aria-hidden="true"
      >
        <path d="M4 12h16M13 5l7 7-7 7" />
      </svg>
    </button>
  );
}
