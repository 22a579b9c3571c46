import { classes } from "../shell/format.ts";
import type { Character, Side } from "./types.ts";
import "./map/token.css";

const SHAPES: Record<Side, string> = {
  party: "M0-17a17 17 0 1 0 .01 0z",
  foes: "M0-20L6-14H14V-6L20 0L14 6V14H6L0 20L-6 14H-14V6L-20 0L-14-6V-14H-6z",
  rivals: "M-17-16h34V0Q17 11 0 19Q-17 11-17 0z",
  bystanders: "M-10-15h20q5 0 5 5v20q0 5-5 5h-20q-5 0-5-5v-20q0-5 5-5z",
};
const TITLE = /^(the|an?|mrs?|ms|miss|dr|sir)\.?$/i;
const DROP = "M0-7C2-3 5-1 5 2.2a5 5 0 0 1-10 0C-5-1-2-3 0-7z";

/** "Guard 3" is G3, "Harry Sullivan" HS, and "The Ringer" Ri. */
function initials(name: string): string {
  const all = name.split(" "), proper = all.filter((word) => !TITLE.test(word));
  const [first, ...rest] = (proper.length ? proper : all).map((word) => [...word]), last = rest.at(-1);
  if (!last) return first.slice(0, 2).join("");
  if (!/^\d{1,3}$/.test(last.join(""))) return (first[0] + last[0]).toUpperCase();
  return (last.length > 1 ? "" : first[0]) + last.join("");
}

/** `hidden` is for one whom the players cannot see because of where it stands. */
export function Token({ character, hidden }: { character: Character; hidden?: boolean }) {
  const { side, health, conscious } = character, dead = health === "dead";
  const unseen = hidden || character.shown === "hidden";
  return (
    <svg
      class={classes("tl-token", `tl-token-${side}`, !conscious && "tl-token-down", unseen && "tl-token-unseen")}
      viewBox="-20 -20 40 40"
      aria-hidden="true"
    >
      <g class={classes(dead && "tl-token-dead")} transform={conscious || dead ? undefined : "rotate(-24) scale(.92)"}>
        <path class="tl-token-body" d={SHAPES[side]} />
        <text y="5">{initials(character.name)}</text>
        {dead && <path class="tl-token-cross" d="M-14-14l28 28M14-14l-28 28" />}
      </g>
      {!dead && health !== "unhurt" && (
        <g class="tl-token-blood">
          {health === "seriously wounded" && <path d={DROP} transform="translate(5 13)" />}
          <path d={DROP} transform="translate(14 12)" />
        </g>
      )}
      {!dead && !conscious && (
        <g class="tl-token-badge" transform="translate(13 -13)">
          <circle r="7" />
          <path d="M-2.7-3h5.4l-5.4 6h5.4" />
        </g>
      )}
      {unseen && (
        <g class="tl-token-badge" transform="translate(-13 -13)">
          <circle r="7" />
          <path d="M-4.5-1.5q4.5 5 9 0M0 1v2.8M-3 .2l-1.4 2.2M3 .2l1.4 2.2" />
        </g>
      )}
    </svg>
  );
}
