import { disc } from "./paths.ts";

/** Keeps to the corners, because doors and windows are usually in the middle of a wall. */
export function Lab({ left, right, top, bottom }: { left: number; right: number; top: number; bottom: number }) {
  return (
    <g class="art-lab" stroke="#33291f" stroke-width="2">
      <g transform={`translate(${left + 12} ${top + 12})`}>
        <path d="M0 0h135v52H52v78H0z" fill="#87603c" />
        <rect x="8" y="8" width="56" height="36" rx="4" fill="#59656b" />
        <rect x="13" y="13" width="36" height="26" rx="5" fill="#12301f" />
        <path d="M16 26q4-16 8 0t7 0t7 0t8 0" fill="none" stroke="#7dffa6" />
        <path d={disc([86, 24], 11)} fill="#7fd6e8" />
        <path d={disc([113, 17], 7)} fill="#ef8fb4" />
        <path d={disc([117, 37], 7)} fill="#f3d55b" />
        <path d="M9 66l29-5 6 38-29 5zM18 74l15-3m-14 12l16-3m-14 12l10-2" fill="#f2ecd9" />
      </g>
      <g transform={`translate(${right - 12} ${top + 12})`}>
        <path d="M0 0h-96v48H0z" fill="#9aa5a8" />
        <path d={disc([-70, 24], 16) + disc([-27, 24], 16)} fill="#3b3f45" />
        <path d={disc([-70, 24], 6) + disc([-27, 24], 6)} fill="#e8e4d6" />
        <path d="M-20 48c0 26-34 12-26 36s30 4 36 30" fill="none" stroke="#b8402f" stroke-width="3" />
      </g>
      <g transform={`translate(${right - 12} ${bottom - 12})`}>
        <path d="M-4-4h-50v-50h50zl-50-50m0 50l50-50" fill="#bd9862" />
        <path d={disc([-80, -23], 18) + disc([-80, -23], 11)} fill="#c4733a" />
      </g>
    </g>
  );
}
