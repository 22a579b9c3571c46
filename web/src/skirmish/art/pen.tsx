// The strokes that figures, vehicles and markers are drawn with.
import type { ComponentChildren } from "preact";
import { disc } from "./paths.ts";

export const INK = "#1d1a22";

export type Drawing = () => ComponentChildren;

export const Line = ({ d, stroke = INK, width = 1.3 }: { d: string; stroke?: string; width?: number }) => (
  <path d={d} fill="none" stroke={stroke} stroke-width={width} />
);

/** A patch of colour with no outline. */
export const Tint = ({ d, fill, opacity }: { d: string; fill: string; opacity?: number }) => (
  <path d={d} fill={fill} stroke="none" opacity={opacity} />
);

/** A thick line with an outline: a pipe, a limb or a tentacle. */
export const Tube = ({ d, fill, width }: { d: string; fill: string; width: number }) => (
  <>
    <Line d={d} width={width + 2.6} />
    <Line d={d} stroke={fill} width={width} />
  </>
);

/** Discs of one size. `at` lists x, y, x, y and so on. */
export const Dots = ({ at, r, fill, plain }: { at: number[]; r: number; fill: string; plain?: boolean }) => (
  <path
    d={at.map((x, i) => i % 2 ? "" : disc([x, at[i + 1]], r)).join("")}
    fill={fill}
    stroke={plain ? "none" : undefined}
  />
);

/** Draws its children, and their mirror image from left to right. */
export const Pair = ({ children }: { children: ComponentChildren }) => (
  <>
    {children}
    <g transform="scale(-1 1)">{children}</g>
  </>
);
