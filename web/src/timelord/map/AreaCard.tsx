import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../shell/format.ts";
import { Icon, IconButton } from "../../shell/Icon.tsx";
import type { Scene } from "../types.ts";
import { Swatch } from "./Ground.tsx";
import type { Area } from "./squares.ts";
import type { Stage, Ways } from "./stage.ts";
import { type Costs, terrainWords, wayWords } from "./words.ts";

interface Props {
  stage: Stage;
  area: Area;
  ways: Ways;
  costs: Costs;
}

/** What is known of the area that was tapped, and what can be done there. */
export function AreaCard({ stage, area, ways, costs }: Props) {
  const { table, scene, subject, camera } = stage, view = table.view.value, card = useRef<HTMLElement>(null);
  const { terrain = "easy" } = area, way = ways.get(area.id), label = stage.label(area.id);
  const things = scene.things?.filter((thing) => thing.area === area.id) ?? [];
  const picked = view.characters.filter(({ id }) => table.picked.value.includes(id));
  const own = view.referee ? [] : view.characters.filter((each) => each.mine && each.here).slice(0, 1);
  const movers = (picked.some((each) => stage.mayMove(each)) ? picked : own)
    .filter((each) => stage.mayMove(each) && each.area !== area.id && terrain !== "impassable");
  const low = camera.corner.value[1] + stage.layout.value.plots.get(area.id)!.centre[1] > camera.window.value.h * 0.6;

  const close = () => stage.opened.value = null;
  const save = (change: Partial<Scene>) => {
    const saved = view.scenes.find(({ id }) => id === view.scene.id)!;
    return table.play({ kind: "scene", id: saved.id, scene: { ...saved.scene, ...change } });
  };
  const flip = <T extends { hidden?: boolean }>(all: T[] | undefined, one: T) =>
    all?.map((each) => each === one ? { ...each, hidden: !each.hidden } : each);
  const hider = (one: { hidden?: boolean }, name: string, onClick: () => void) => (
    <button type="button" onClick={onClick}>
      <Icon name={one.hidden ? "shown" : "hidden"} />
      {one.hidden ? "Reveal" : "Hide"} {name}
    </button>
  );

  useLayoutEffect(() => {
    const from = document.activeElement as HTMLElement | null, section = card.current!;
    if (!from?.matches(":focus-visible")) return;
    (section.querySelector<HTMLElement>(".buttons button") ?? section).focus();
    return () => void (section.contains(document.activeElement) && from.focus());
  }, []);

  return (
    <section ref={card} class={classes("card tl-map-card", low && "tl-map-high")} aria-label={label} tabindex={-1}>
      <header>
        <Swatch terrain={terrain} />
        <p>
          <b>{label}</b>{" "}
          <span class="quiet small">
            {terrainWords(terrain, costs)} · Size {area.size}
            {view.scene.crowded.includes(area.id) && " · crowded"}
            {area.hidden && " · hidden from players"}
          </span>
        </p>
        <IconButton name="close" label="Close" onClick={close} />
      </header>
      {way && subject && <p class="small">From {subject.name}: {wayWords(way)}.</p>}
      {!table.runs && things.length > 0 && <p class="small">Here: {things.map(({ name }) => name).join(", ")}.</p>}
      <div class="buttons">
        {movers.length > 0 && (
          <button type="button" class="primary" onClick={() => (close(), stage.move(movers, area.id))}>
            Move {movers.length > 1 ? `these ${movers.length}` : movers[0].name} here
          </button>
        )}
        {table.runs && view.scene.mapped && hider(area, "this area", () => save({ areas: flip(scene.areas, area) }))}
        {table.runs &&
          things.map((thing) => hider(thing, thing.name, () => save({ things: flip(scene.things, thing) })))}
      </div>
    </section>
  );
}
