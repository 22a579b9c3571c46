import { areaAt, type Terrain } from "./squares.ts";
import { BLANK, changeArea, join, paint, type Whole } from "./edits.ts";

interface Start {
  /** A letter for each square, from the grid's third row and column. The first area is the entrance. */
  rows: string[];
  areas: Record<string, [name: string, terrain?: Terrain]>;
  walls?: string[];
}

export const STARTS: Record<string, Start> = {
  Room: {
    rows: [" aaabbb", " aammbb", "dddmmff", " ccmmee", " ccceee"],
    areas: {
      d: ["Doorway"],
      a: ["Near corner"],
      b: ["Shelves", "obstructed"],
      m: ["Middle"],
      f: ["Far end"],
      c: ["Furniture", "obstructed"],
      e: ["Far corner"],
    },
  },
  Corridor: {
    rows: ["   rrr", "  rrrr", "aabbccdd", "     ss", "     sss"],
    areas: {
      a: ["Near end"],
      b: ["Corridor"],
      c: ["Junction"],
      d: ["Far end"],
      r: ["Side room"],
      s: ["Stairs", "stairs"],
    },
    walls: ["rc", "sc"],
  },
  Clearing: {
    rows: ["  tttrr", " ttggrr", "ppggghhk", " bbghhk", "  bbwww"],
    areas: {
      p: ["Path"],
      t: ["Trees", "obstructed"],
      r: ["Rocks", "extreme"],
      g: ["Glade"],
      h: ["Long grass"],
      k: ["Thicket", "obstructed"],
      b: ["Bracken", "obstructed"],
      w: ["Stream", "water"],
    },
  },
};

/** The parts of a scene that make its map. */
export function mapOf({ rows, areas, walls = [] }: Start): Partial<Whole> {
  const ids: Record<string, string> = {};
  let scene = BLANK;
  for (const [letter, [name, terrain = "easy"]] of Object.entries(areas)) {
    const [first, ...rest] = rows.flatMap((row, y) =>
      [...row].flatMap((each, x): [number, number][] => each === letter ? [[x + 2, y + 2]] : [])
    );
    scene = paint(scene, first, terrain);
    const id = ids[letter] = areaAt(scene, first)!.id;
    scene = rest.reduce((grown, cell) => join(grown, cell, id), changeArea(scene, id, { name }));
  }
  return {
    areas: scene.areas,
    walls: walls.map(([a, b]) => [ids[a], ids[b]]),
    things: [],
    entrance: scene.areas[0].id,
  };
}
