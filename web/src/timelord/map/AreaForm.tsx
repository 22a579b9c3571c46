import { useSignal } from "@preact/signals";
import { Check, Select } from "../../shell/fields.tsx";
import { Icon, IconButton } from "../../shell/Icon.tsx";
import type { Draft } from "./draft.ts";
import { areaName, changeArea, hasWall, setWall } from "./edits.ts";
import { TERRAINS } from "./Ground.tsx";
import { type Area, border, clamp, type Terrain } from "./squares.ts";
import { type Costs, terrainWords } from "./words.ts";

const MOST_SIZE = 30;

function Things({ draft, area }: { draft: Draft; area: Area }) {
  const { things } = draft.scene.value, typed = useSignal("");
  // A name that was typed and left is meant too.
  function add() {
    const name = typed.value.trim();
    typed.value = "";
    if (name) draft.change({ things: [...draft.scene.value.things, { name, area: area.id, hidden: false }] });
  }
  return (
    <>
      {things.map((thing, n) =>
        thing.area === area.id && (
          <div key={n} class="tl-sketch-row">
            <Icon name="thing" />
            <span class="tl-sketch-wide">{thing.name}</span>
            <Check
              label="Hidden"
              value={!!thing.hidden}
              onChange={(hidden) => draft.change({ things: things.with(n, { ...thing, hidden }) })}
            />
            <IconButton
              name="bin"
              label={`Remove ${thing.name}`}
              onClick={() => draft.change({ things: things.toSpliced(n, 1) })}
            />
          </div>
        )
      )}
      <div class="tl-sketch-row">
        <input
          type="text"
          class="tl-sketch-wide"
          aria-label="A thing in this area"
          data-next
          placeholder="A thing here, such as a lever"
          maxLength={60}
          value={typed.value}
          onInput={(event) => typed.value = event.currentTarget.value}
          onKeyDown={(event) => event.key === "Enter" && add()}
          onBlur={add}
        />
        <IconButton name="plus" label="Add the thing" onClick={add} />
      </div>
    </>
  );
}

export function AreaForm({ draft, area, costs }: { draft: Draft; area: Area; costs: Costs }) {
  const scene = draft.scene.value, { id } = area;
  const set = (change: Partial<Area>, field?: string) =>
    draft.change(changeArea(scene, id, change), field && `${field} of ${id}`);
  const neighbours = scene.areas.filter((other) => other !== area && border(area, other).length);
  return (
    <>
      <input
        type="text"
        aria-label="The area's name"
        placeholder={`Name this area (${areaName({ ...area, name: "" })})`}
        maxLength={120}
        value={area.name}
        onInput={(event) => set({ name: event.currentTarget.value }, "name")}
      />
      <div class="tl-sketch-row">
        <Select
          class="tl-sketch-wide"
          label="The area's terrain"
          options={TERRAINS.map((terrain) => [terrain, terrainWords(terrain, costs)])}
          value={area.terrain ?? "easy"}
          onChange={(to) => set({ terrain: to as Terrain })}
        />
        <label class="tl-sketch-size" title="How hard it is to land a grenade in">
          Size
          <input
            type="number"
            min={0}
            max={MOST_SIZE}
            value={area.size}
            onChange={(event) => set({ size: clamp(Math.round(+event.currentTarget.value), 0, MOST_SIZE) }, "size")}
          />
        </label>
      </div>
      <div class="tl-sketch-checks">
        <Check label="Hidden from players" value={!!area.hidden} onChange={(hidden) => set({ hidden })} />
        <Check
          label="Entrance"
          value={scene.entrance === id}
          onChange={(on) => draft.change({ entrance: on ? id : null })}
        />
      </div>
      <Things draft={draft} area={area} />
      {neighbours.length > 0 && (
        <div class="tl-sketch-checks" role="group" aria-label="Walls">
          <span class="quiet">Walled off from</span>
          {neighbours.map((other) => (
            <Check
              key={other.id}
              label={areaName(other)}
              value={hasWall(scene, id, other.id)}
              onChange={(on) => draft.change(setWall(scene, id, other.id, on))}
            />
          ))}
        </div>
      )}
    </>
  );
}
