import { Dots, type Drawing, INK, Line, Tint, Tube } from "./pen.tsx";
import { disc } from "./paths.ts";

const ITEMS: Record<string, Drawing> = {
  "energy-unit": () => (
    <>
      <circle class="art-pulse" r="34" fill="#ff8be9" fill-opacity=".6" stroke="none" />
      <path d="M0-26L15-21 25-8V8L15 21 0 26-15 21-25 8V-8l10-13z" fill="#a52fc4" />
      <path d="M0-25L14-20 0-14-13-4-24-8l10-12zM-13-4l5 15-16-3zM0-14L24-8 13-4z" fill="#ea7df0" stroke="none" />
      <path d="M0-14L13-4 8 11H-8L-13-4z" fill="#ffeafd" stroke="none" />
      <Line d="M0-14V-25M13-4l11-4M8 11l7 10M-8 11l-7 10M-13-4l-11-4M8 11L0 25-8 11M8 11l16-3" stroke="#ffc9f8" />
    </>
  ),
  counter: () => (
    <>
      <path d="M-28-8l17-19 13 6 14-5 12 22-8 7 3 13-24 12-8-9-15-2 3-13z" fill="#cfdbe0" />
      <Line d="M-18-6h9l6-8M-14 11h7M7 7l7 8M8-7l7-9" stroke="#12707a" width={3} />
      <circle cx="2" cy="1" r="8" fill="#2ff0cf" />
    </>
  ),
  "control-sphere": () => (
    <>
      <circle class="art-pulse" r="32" fill="#d8f4ff" fill-opacity=".6" stroke="none" />
      <circle r="23" fill="#dfe5ea" />
      <Tint d="M15-15A21.5 21.5 0 0 1-15 15Q12 12 15-15z" fill="#8792a6" />
      <Dots at={[-8, -9]} r={5.5} fill="#fff" plain />
    </>
  ),
  "power-pack": () => (
    <g transform="rotate(-35)">
      <rect x="-27" y="-11" width="54" height="22" rx="6" fill="#eef2f5" />
      <path d="M-17-11h34v22h-34z" fill="#ff5fb0" />
      <Tint d="M3-9L-8 2h7l-2 7L8-2H1z" fill="#fff" />
    </g>
  ),
  component: () => (
    <>
      <Line d="M-14 18v9M-5 18v9M5 18v9M14 18v9" stroke="#f5c542" width={4} />
      <rect x="-26" y="-20" width="52" height="39" rx="4" fill="#1f8f5a" />
      <Line d="M-20-12h10l6 6M-20 11h9l5-5M20-12h-7M20 11h-8L6 6" stroke="#f5c542" width={2.4} />
      <path d="M0-13L11 0 0 13-11 0z" fill="#8fe8ff" />
    </>
  ),
  artifact: () => (
    <>
      <circle class="art-pulse" r="33" fill="#ffe45e" fill-opacity=".55" stroke="none" />
      <path d="M-23 18l-4-33 15 12L0-24 12-3l15-12-4 33z" fill="#f5c542" />
      <Dots at={[0, 6]} r={5.5} fill="#e0262c" />
      <Dots at={[-14, 9, 14, 9]} r={3} fill="#1fb5ad" plain />
    </>
  ),
  weapon: () => (
    <g transform="rotate(-20)" stroke="#fff" stroke-width="2">
      <path d="M-25-12H30v11H2L0 8H-9l-3 15h-14l5-24z" fill="#33363f" />
      <Tube d="M8-6.5h16" fill="#aab3bf" width={2} />
    </g>
  ),
  device: () => (
    <>
      <Line d="M12-8l7-18" width={4} />
      <circle cx="19" cy="-25" r="5" fill="#ff4a3d" />
      <path d="M-18-9v-11a6 6 0 0 1 12 0v11z" fill="#ffe9a3" />
      <rect x="-25" y="-10" width="50" height="33" rx="4" fill="#d69a45" />
      <path d={disc([-10, 6], 10)} fill="#fffbe9" />
      <Line d="M-10 8l5-8M7 1h11M7 7h11" width={2.5} />
      <Line d="M10 16c0 16 22 10 17-5" stroke="#d92b2b" width={3} />
    </>
  ),
};

export const ITEM_PICTURES = Object.keys(ITEMS);

/** For an item that names no picture of its own. */
const BY_KIND: Record<string, string> = { prize: "energy-unit", part: "component" };

export function ItemArt({ kind }: { kind: string }) {
  return <g class="art" stroke={INK} stroke-width="2.5">{(ITEMS[BY_KIND[kind] ?? kind] ?? ITEMS.device)()}</g>;
}
