// Furniture is only decoration. Each piece is drawn for the top left corner, and mirrored into the others.
import { area, bounds, inside, type Points } from "../geometry.ts";
import { disc } from "../paths.ts";
import { type Drawing, Line } from "../pen.tsx";
import { seeded } from "../scatter.ts";

const bench = () => (
  <>
    <path d="M0 0h135v52H52v78H0z" fill="#87603c" />
    <rect x="8" y="8" width="56" height="36" rx="4" fill="#59656b" />
    <rect x="13" y="13" width="36" height="26" rx="5" fill="#12301f" />
    <path d="M16 26q4-16 8 0t7 0t7 0t8 0" fill="none" stroke="#7dffa6" />
    <path d={disc([86, 24], 11)} fill="#7fd6e8" />
    <path d={disc([113, 17], 7)} fill="#ef8fb4" />
    <path d={disc([117, 37], 7)} fill="#f3d55b" />
    <path d="M9 66l29-5 6 38-29 5zM18 74l15-3m-14 12l16-3m-14 12l10-2" fill="#f2ecd9" />
  </>
);

const tapeDeck = () => (
  <g transform="scale(-1 1)">
    <path d="M0 0h-96v48H0z" fill="#9aa5a8" />
    <path d={disc([-70, 24], 16) + disc([-27, 24], 16)} fill="#3b3f45" />
    <path d={disc([-70, 24], 6) + disc([-27, 24], 6)} fill="#e8e4d6" />
    <path d="M-20 48c0 26-34 12-26 36s30 4 36 30" fill="none" stroke="#b8402f" stroke-width="3" />
  </g>
);

const stores = () => (
  <g transform="scale(-1)">
    <path d="M-4-4h-50v-50h50zl-50-50m0 50l50-50" fill="#bd9862" />
    <path d={disc([-80, -23], 18) + disc([-80, -23], 11)} fill="#c4733a" />
  </g>
);

const bunks = () => (
  <>
    <path d="M0 0h58v120H0zM70 0h58v120H70z" fill="#ece7d8" />
    <path d="M0 34h58v86H0zM70 34h58v86H70z" fill="#7d8a68" />
    <path d="M10 8h38v18H10zM80 8h38v18H80z" fill="#fff" />
  </>
);

const panels = () => (
  <>
    <path d="M0 0h170v48H60L48 60v60H0z" fill="#6b7a85" />
    <path d={disc([28, 28], 19) + "M112 10h48v28h-48z"} fill="#12301f" />
    <Line d="M28 28l12-12M117 30l10-12 9 12 8-8 11 4" stroke="#7dffa6" width={3} />
    <Line d="M66 24h.1M82 24h.1M98 24h.1" stroke="#ffd633" width={10} />
    <Line d="M24 70v.1M24 86v.1M24 102v.1" stroke="#ff5a4a" width={10} />
  </>
);

const lockers = () => (
  <>
    <path d="M0 0h40v36H0zM40 0h40v36H40zM80 0h40v36H80z" fill="#8aa0ad" />
    <Line d="M14 27h12M54 27h12M94 27h12" width={3} />
  </>
);

const drums = () => <path d={[disc([22, 22], 21), disc([66, 22], 21), disc([26, 66], 21)].join("")} fill="#4f7fa3" />;

const LAB = [bench, tapeDeck, stores];
const STOCK: Record<string, Drawing[]> = {
  room: [panels, lockers, bunks, tapeDeck, drums],
  hut: [bunks, lockers, stores],
  warehouse: [stores, drums, stores],
};

/** Keeps to the corners, because doors and windows are usually in the middle of a wall. */
export function Furniture({ style, lab, points }: { style: string; lab: boolean; points: Points }) {
  const { left, right, top, bottom } = bounds(points);
  const pieces = lab ? LAB : STOCK[style] ?? [];
  const first = lab ? 0 : Math.floor(seeded(points)(0, pieces.length));
  const size = Math.min(1.6, Math.sqrt(area(points)) / (lab ? 420 : 560));
  const corners = [[left, top, 1, 1], [right, top, -1, 1], [right, bottom, -1, -1]].slice(0, pieces.length);
  return (
    <g class="art-furniture" stroke="#33291f" stroke-width="2">
      {corners.map(([x, y, dx, dy], i) => {
        const Piece = pieces[(first + i) % pieces.length];
        return inside([x + 20 * dx, y + 20 * dy], points) && (
          <g key={i} transform={`translate(${x + 12 * dx} ${y + 12 * dy}) scale(${size * dx} ${size * dy})`}>
            <Piece />
          </g>
        );
      })}
    </g>
  );
}
