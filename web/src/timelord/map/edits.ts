/** Changes to a scene. Each gives a new scene, and leaves the old one for undoing. */
import type { Scene } from "../types.ts";
import { type Area, areaAt, border, type Cell, edges, same, type Terrain } from "./squares.ts";

export type Whole = Required<Scene>;

export const BLANK: Whole = {
  name: "",
  text: "",
  notes: "",
  dark: false,
  areas: [],
  walls: [],
  things: [],
  entrance: null,
};

export const areaName = ({ name, cells: [[column, row]] }: Area) =>
  name || `${String.fromCharCode(65 + column)}${row + 1}`;

/** It is made from the square, so those who stood on one that is rubbed out and painted again stay put. */
function freshId(areas: Area[], cell: Cell): string {
  let id = `at-${cell.join("-")}`;
  for (let n = 2; areas.some((area) => area.id === id); n++) id = `at-${cell.join("-")}-${n}`;
  return id;
}

export const changeArea = (scene: Whole, id: string, change: Partial<Area>): Whole => ({
  ...scene,
  areas: scene.areas.map((area) => area.id === id ? { ...area, ...change } : area),
});

/** If that was all of its area, what the area had passes to the `heir`, or is lost. */
export function erase(scene: Whole, cell: Cell, heir: string | null = null): Whole {
  const area = areaAt(scene, cell);
  if (!area) return scene;
  if (area.cells.length > 1) return changeArea(scene, area.id, { cells: area.cells.filter((at) => !same(at, cell)) });
  const passed = (id: string | null) => id === area.id ? heir : id;
  return {
    ...scene,
    areas: scene.areas.filter((each) => each !== area),
    things: scene.things.flatMap((thing) => passed(thing.area) ? [{ ...thing, area: passed(thing.area)! }] : []),
    walls: scene.walls.map((wall) => wall.map(passed)).filter(([a, b]) => a && b && a !== b) as Whole["walls"],
    entrance: passed(scene.entrance),
  };
}

/** A bare square becomes an area of its own, and an area takes the terrain. */
export function paint(scene: Whole, cell: Cell, terrain: Terrain): Whole {
  const area = areaAt(scene, cell);
  if (area) return area.terrain === terrain ? scene : changeArea(scene, area.id, { terrain });
  const fresh = { id: freshId(scene.areas, cell), cells: [cell], name: "", terrain, size: 2, hidden: false };
  return { ...scene, areas: [...scene.areas, fresh] };
}

export function join(scene: Whole, cell: Cell, id: string): Whole {
  if (areaAt(scene, cell)?.id === id) return scene;
  const { cells } = scene.areas.find((area) => area.id === id)!;
  return changeArea(erase(scene, cell, id), id, { cells: [...cells, cell] });
}

export const hasWall = (scene: Whole, a: string, b: string) =>
  scene.walls.some((wall) => wall.includes(a) && wall.includes(b));

export function setWall(scene: Whole, a: string, b: string, on: boolean): Whole {
  if (hasWall(scene, a, b) === on) return scene;
  const others = scene.walls.filter((wall) => !(wall.includes(a) && wall.includes(b)));
  return { ...scene, walls: on ? [...others, [a, b]] : others };
}

/** Squares that touch, in groups, the largest first. */
function islands(cells: Cell[]): Cell[][] {
  const left = new Map(cells.map((cell) => [String(cell), cell])), found: Cell[][] = [];
  for (const [key, first] of left) {
    const island = [first];
    left.delete(key);
    for (const cell of island) {
      for (const { beyond } of edges(cell)) if (left.delete(String(beyond))) island.push(beyond);
    }
    found.push(island);
  }
  return found.sort((a, b) => b.length - a.length);
}

/** An area that was cut in two becomes two, and walls go where their areas no longer touch. */
export function tidy(scene: Whole): Whole {
  const areas = [...scene.areas], walls = [...scene.walls];
  scene.areas.forEach((area, n) => {
    const [main, ...rest] = islands(area.cells);
    if (rest.length) areas[n] = { ...area, cells: main };
    for (const cells of rest) {
      const id = freshId(areas, cells[0]);
      areas.push({ ...area, id, cells, name: "" });
      for (const [a, b] of [...walls]) if (a === area.id || b === area.id) walls.push([id, a === area.id ? b : a]);
    }
  });
  const byId = new Map(areas.map((area) => [area.id, area]));
  const once = new Map(walls.map((wall) => [JSON.stringify(wall.toSorted()), wall]));
  return { ...scene, areas, walls: [...once.values()].filter(([a, b]) => border(byId.get(a)!, byId.get(b)!).length) };
}
