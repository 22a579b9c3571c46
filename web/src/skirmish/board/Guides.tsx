import { classes } from "../../shell/format.ts";
import { MarkerArt } from "../art/mod.ts";
import type { Control } from "../control.ts";
import { inside, middle, placed, rings } from "../geometry.ts";
import { isOnTable, modelIn } from "../reading.ts";
import { Destination, Pointing } from "./Pointing.tsx";

/** Under the tokens: where things may go, and what is being pointed at. */
export function Guides({ control }: { control: Control }) {
  const view = control.view.value, model = control.model.value, about = control.about.value, live = control.live.value;
  const moving = live && ["move", "crawl"].includes(control.mode.value.kind);
  const preview = live ? control.preview.value : null, pointing = live ? control.pointing.value?.pointing : null;
  const [width, depth] = view.map.size, size = control.camera.magnify.value, box = control.group.box.value;
  const longest = Math.max(0, ...about?.card.weapons.map(({ range }) => range ?? 0) ?? []);
  const showsRange = view.measuring && longest > 0 && !view.setup && !control.session.showing.value;
  const inHand = control.held.value?.id ?? model?.id ?? "";
  const isInHand = (id: string) => id === model?.id || id === control.hovered.value || control.group.has(id);
  const pieces = [...view.models.filter(isOnTable), ...view.items.filter(({ holder }) => !holder)];
  const suggested = control.advice.spot.value ?? view.setup?.suggested;
  const goals = Object.entries(control.marches.goals.value).filter(([id]) => !preview?.goals?.[id]);
  return (
    <>
      {view.turn > 0 && view.scored && (
        <path class="quarters" d={`M${width / 2} 0V${-depth}M0 ${-depth / 2}H${width}`} />
      )}
      {view.map.buildings.map(({ name, points }, index) =>
        !pieces.some(({ at }) => inside(at, points)) && (
          <text key={index} class="place" transform={placed(middle(points))} y={18}>{name}</text>
        )
      )}
      {view.setup && <path class="zone" d={rings(view.setup.own_areas[inHand] ?? view.setup.area)} />}
      {suggested && (
        <g transform={`${placed(suggested)} scale(${size})`}>
          <MarkerArt kind="aim" />
        </g>
      )}
      {moving && about?.reach && (
        <g class="reach">
          <path class="rough" d={rings(about.reach.rough)} />
          <path class="run" d={rings(about.reach.run)} />
          <path class="walk" d={rings(about.reach.walk)} />
        </g>
      )}
      {pointing && (
        <g class="reach">
          <path class="allowed" d={rings(pointing.area)} />
          {pointing.spots.map((at) => <circle key={`${at}`} class="allowed" transform={placed(at)} r={22 * size} />)}
        </g>
      )}
      {model && isOnTable(model) && !model.can_act && showsRange && (
        <circle class="range" transform={placed(model.at)} r={longest + model.radius} />
      )}
      {goals.map(([id, to]) => (
        <g key={id} data-destination={id} class={classes(!isInHand(id) && "faint")}>
          <Destination from={modelIn(view, id)!.at} to={to} size={size} />
        </g>
      ))}
      {preview && <Pointing control={control} preview={preview} />}
      {box && <path class="zone" d={rings([[box[0], [box[0][0], box[1][1]], box[1], [box[1][0], box[0][1]]]])} />}
    </>
  );
}
