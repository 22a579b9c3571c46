import type { Line } from "./api.ts";
import { Dice } from "./Dice.tsx";
import { classes } from "./format.ts";

/** What is happening now, with its dice. The log keeps it all, and the Announcer reads it out. */
export function Tray(props: { lines: Line[] }) {
  // A proposal has a banner of its own.
  const lines = props.lines.filter(({ facts }) => facts?.kind !== "proposal");
  if (!lines.length) return null;
  return (
    <div class="tray" aria-hidden="true">
      {lines.map(({ n, text, thrown, facts }) => (
        <div key={n} class={classes(thrown ? "throw" : "told", facts?.kind === "reason" && "reason")}>
          {thrown && <Dice thrown={thrown} />}
          <span>
            {text}{" "}
            <small>
              {[
                thrown?.overruled ? "Overruled" : thrown?.typed && "Typed in",
                thrown?.needs && `Needed ${thrown.needs}`,
              ].filter(Boolean).join(" · ")}
            </small>
          </span>
        </div>
      ))}
    </div>
  );
}
