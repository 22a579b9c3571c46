/** Where names, tokens and things go inside an area. Lengths are pixels. */
import { type Box, type Cell, clamp, middle, type Point, runs } from "./squares.ts";

export interface Seat {
  at: Point;
  size: number;
  /** How wide its name may be, or 0 if there is no room for one. */
  caption: number;
}

export interface Plot {
  head: Box;
  foot: Box;
  centre: Point;
  tokens: Seat[];
  things: Seat[];
}

/** The height of a line of the map's lettering. */
export const lineFor = (unit: number, rem: number) => clamp(unit * 0.17, rem * 0.95, rem * 1.3);

/** The largest seats that fit, with names if those cost little. */
function pack(count: number, rooms: Box[], largest: number, line: number): Seat[] {
  const fit = (size: number, named: boolean): Seat[] | null => {
    const wide = named ? Math.max(size * 1.15, line * 3.1) : size * 1.06, tall = named ? size + line : size * 1.03;
    const seats: Seat[] = [];
    for (const room of rooms) {
      const most = Math.floor(room.w / wide), here = Math.min(count - seats.length, most * Math.floor(room.h / tall));
      if (here < 1) continue;
      const rows = Math.ceil(here / most), across = Math.ceil(here / rows), [x, y] = middle(room);
      const step = Math.min(room.w / across, named ? Math.max(wide, line * 6) : size * 1.25);
      const caption = named ? (across === 1 ? room.w : step) : 0;
      for (let n = 0; n < here; n++) {
        const row = Math.floor(n / across), beside = Math.min(across, here - row * across);
        const down = (row - (rows - 1) / 2) * tall - (named ? line / 2 : 0);
        seats.push({ at: [x + (n % across - (beside - 1) / 2) * step, y + down], size, caption });
      }
    }
    return seats.length === count ? seats : null;
  };
  const best = (named: boolean, least: number) => {
    for (let size = largest; size >= least; size *= 0.95) {
      const seats = fit(size, named);
      if (seats) return seats;
    }
  };
  const heap = () => Array.from({ length: count }, () => ({ at: middle(rooms[0]), size: line, caption: 0 }));
  return best(true, Math.min(largest * 0.8, line * 1.9)) ?? best(false, 2) ?? heap();
}

export function arrange(cells: Cell[], [wide, tall]: Point, line: number, tokens: number, things: number): Plot {
  const pad = wide * 0.04;
  const rows = runs(cells).map(({ x, y, w }) => ({
    x: x * wide + pad,
    y: y * tall + pad,
    w: w * wide - 2 * pad,
    h: tall - 2 * pad,
  }));
  const [first] = rows, foot = line * 1.1;
  const rooms = (above: number, below: number) =>
    rows.map((row) => row === first ? { ...row, y: row.y + above, h: Math.max(1, row.h - above - below) } : row)
      .sort((a, b) => b.w * b.h - a.w * a.h);
  const largest = clamp(wide * 0.5, Math.min(line * 2.3, wide * 0.8), line * 4), least = Math.min(largest, line * 1.7);
  const bottom = first.y + first.h;
  const plot = (seats: Seat[]) => {
    const own = seats.slice(0, tokens), beside = own.filter(({ at: [, y] }) => y > first.y && y < bottom);
    // A crowd pushes the lettering out to the rim.
    const up = Math.max(0, ...beside.map(({ at: [, y], size }) => first.y + line - y + size / 2));
    const down = Math.max(0, ...beside.map(({ at: [, y], size }) => y + size / 2 - bottom + foot));
    return {
      head: { ...first, y: first.y - up * 0.7, h: line },
      foot: { ...first, y: bottom - foot + down * 0.6, h: foot },
      centre: middle(rooms(line, foot)[0]),
      tokens: own,
      things: seats.slice(tokens).map((seat) => ({ ...seat, size: Math.min(seat.size, line * 1.3) })),
    };
  };
  const choices = [rooms(line, foot), rooms(line, 0)];
  // Things keep their names more easily in a row of their own.
  for (const free of things && (rows.length > 1 || !tokens) ? choices : []) {
    const own = pack(tokens, free.slice(0, -1), largest, line);
    const rest = pack(things, tokens ? free.slice(-1) : free, line * 1.2, line);
    if (own.every(({ size }) => size >= least) && rest[0].caption) return plot([...own, ...rest]);
  }
  const packings = [...choices, rooms(0, 0)].map((free) => pack(tokens + things, free, tokens ? largest : line, line));
  return plot(packings.find(([seat]) => !tokens || seat.size >= least) ?? packings[2]);
}
