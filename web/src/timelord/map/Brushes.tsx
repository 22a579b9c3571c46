import { capital } from "../../shell/format.ts";
import { Icon, type IconName } from "../../shell/Icon.tsx";
import type { Draft, Tool } from "./draft.ts";
import { Swatch, TERRAINS } from "./Ground.tsx";
import type { Terrain } from "./squares.ts";
import { type Costs, terrainWords } from "./words.ts";

const TOOLS: Record<Tool, [name: string, icon: IconName, hint: string]> = {
  area: ["Area", "merge", "Each drag draws one area. Start inside an area to merge squares into it."],
  squares: ["Paint", "pencil", "Each bare square becomes an area of its own. Areas take the terrain."],
  wall: ["Wall", "wall", "Tap the line between two areas to build a wall, or to knock it down."],
  erase: ["Erase", "erase", "Drag over squares to rub them out."],
  hide: ["Hide", "hidden", "Tap areas to hide them from the players, or to reveal them."],
  select: ["Select", "pointer", "Tap an area to name it, or to put things in it."],
};

export function Brushes({ draft, costs }: { draft: Draft; costs: Costs }) {
  const { tool } = draft, paints = tool.value === "area" || tool.value === "squares";
  function dip(terrain: Terrain) {
    draft.terrain.value = terrain;
    if (!paints) tool.value = "squares";
  }
  return (
    <>
      <div class="tl-sketch-brushes" role="group" aria-label="Tool">
        {(Object.keys(TOOLS) as Tool[]).map((id) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === tool.value}
            onClick={() => tool.value = id}
          >
            <Icon name={TOOLS[id][1]} />
            {TOOLS[id][0]}
          </button>
        ))}
      </div>
      <div class="tl-sketch-brushes" role="group" aria-label="Terrain">
        {TERRAINS.map((terrain) => (
          <button
            key={terrain}
            type="button"
            title={terrainWords(terrain, costs)}
            aria-pressed={paints && terrain === draft.terrain.value}
            onClick={() => dip(terrain)}
          >
            <Swatch terrain={terrain} />
            {capital(terrain)}
          </button>
        ))}
      </div>
      <p class="tl-sketch-hint small quiet">{TOOLS[tool.value][2]}</p>
    </>
  );
}
