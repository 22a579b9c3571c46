import { Percent } from "../../shell/Percent.tsx";
import type { Prospect } from "../types.ts";

/** A bar from the best outcome to the worst, with the chances in figures. */
export function Odds({ prospect: { success, outstanding, catastrophic } }: { prospect: Prospect }) {
  const share = (p: number) => ({ width: `${p * 100}%` });
  return (
    <div class="tw-odds">
      <Percent chance={success} />
      <span class="tw-bar" aria-hidden="true">
        <i class="outstanding" style={share(outstanding.p)} />
        <i class="success" style={share(success.p - outstanding.p)} />
        <i class="catastrophic" style={share(Math.min(catastrophic.p, 1 - success.p))} />
      </span>
      <small>
        {outstanding.p > 0 && (
          <span>
            <Percent chance={outstanding} /> outstanding
          </span>
        )} {catastrophic.p > 0 && (
          <span class="harmful">
            <Percent chance={catastrophic} /> catastrophe
          </span>
        )}
      </small>
    </div>
  );
}

export const Workings = ({ prospect: { workings, notes } }: { prospect: Prospect }) => (
  <p class="quiet small">{[...workings, ...notes].join(" ")}</p>
);
