import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Portrait } from "../art/mod.ts";
import { Scenery } from "../board/Scenery.tsx";
import type { Lobby, Terrain } from "../types.ts";

const FACES = 3;

interface Props {
  lobby: Lobby;
  chosen: string;
  onChoose: (id: string) => void;
}

interface Tile {
  id: string;
  name: string;
  note: string;
  map: Terrain;
  faces: string[][];
}

export function Gallery({ lobby: { scenarios, free }, chosen, onChoose }: Props) {
  // The maps are most of the drawing, so they wait until the rest of the page is up.
  const drawn = useSignal(false);
  useEffect(() => void (drawn.value = true), []);
  const tiles: Tile[] = scenarios.map(({ layout: { briefing: { id, name, setting }, map, forces } }) => ({
    id,
    name,
    note: setting,
    map,
    faces: forces.map(({ squads }) => [...new Set(squads.map(({ token }) => token))].slice(0, FACES)),
  }));
  tiles.push({ ...free, note: "Any forces, two to four sides", faces: free.tokens.map((token) => [token]) });
  return (
    <div class="gallery" role="radiogroup" aria-label="Scenario">
      {tiles.map(({ id, name, note, map, faces }) => (
        <label key={id} class="card">
          <input type="radio" name="scenario" aria-label={name} checked={id === chosen} onChange={() => onChoose(id)} />
          {drawn.value ? <Scenery terrain={map} /> : <span class="scenery" />}
          <b>{name}</b>
          <small class="quiet">{note}</small>
          <span class="faces">
            {faces.map((tokens, side) => (
              <span key={side}>{tokens.map((token) => <Portrait key={token} token={token} side={side} />)}</span>
            ))}
          </span>
        </label>
      ))}
    </div>
  );
}
