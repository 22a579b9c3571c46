import { Fragment } from "preact";
import { classes, percent } from "../../shell/format.ts";
import { Icon } from "../../shell/Icon.tsx";
import type { Of } from "../types.ts";
import { type Area, areaAt, ARROWS, cellAt, middle, nextAlong, outline, runs } from "./squares.ts";
import type { Stage, Ways } from "./stage.ts";
import { type Costs, terrainWords, wayWords } from "./words.ts";

interface Props {
  stage: Stage;
  ways: Ways;
  costs: Costs;
}

const heart = (area: Area) => middle(runs(area.cells)[0]);

/** The areas as buttons. They share one tab stop, and the arrow keys go between them. */
export function Areas({ stage, ways, costs }: Props) {
  const { areas, aiming } = stage, held = stage.carried.value?.at;
  const under = held && areaAt(stage.scene, cellAt(held));
  const stop = stage.area(stage.opened.value) ?? stage.area(stage.subject?.area ?? null) ?? areas[0];

  function onKey(event: KeyboardEvent, area: Area) {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    if (!arrow) return stage.tapArea(area.id);
    const next = nextAlong(arrow, heart(area), areas, heart);
    if (!next) return;
    stage.camera.reveal(heart(next));
    ((event.target as Element).parentNode!.children[areas.indexOf(next)] as SVGElement).focus();
  }

  return (
    <svg class="tl-map-layer" viewBox={`0 0 ${stage.size.join(" ")}`} preserveAspectRatio="none">
      {areas.map((area) => {
        const mark = aiming?.areas.get(area.id), way = ways.get(area.id);
        const about = [terrainWords(area.terrain ?? "easy", costs), area.hidden && "hidden", way && wayWords(way)];
        return (
          <path
            key={area.id}
            d={outline(area.cells, stage.square, stage.square[0] * 0.035)}
            class={classes(
              "tl-map-area",
              mark && "tl-map-offered",
              (mark?.chosen || area === under || area.id === stage.opened.value) && "tl-map-chosen",
            )}
            role="button"
            tabindex={area === stop ? 0 : -1}
            aria-label={`${stage.label(area.id)}: ${about.filter(Boolean).join(", ")}`}
            onClick={() => stage.tapArea(area.id)}
            onKeyDown={(event) => onKey(event, area)}
          />
        );
      })}
    </svg>
  );
}

function Way({ way: { range, cost, free, chance }, dash }: { way: Of<"Way">; dash: boolean }) {
  return (
    <>
      {!!range && (
        <span class="tl-map-range">
          <Icon name="ping" />
          {range}
        </span>
      )}
      {!!cost && dash && (
        <span class={free ? "tl-map-free" : chance?.p ? "tl-map-dash" : "tl-map-far"}>
          <Icon name="steps" />
          {cost}
          {!!chance?.p && <b>{percent(chance)}</b>}
        </span>
      )}
    </>
  );
}

export function Labels({ stage, ways, costs }: Props) {
  const { plots } = stage.layout.value, { crowded, mapped } = stage.table.view.value.scene;
  const line = stage.line.value;
  return (
    <div aria-hidden="true">
      {stage.areas.map(({ id, name, terrain = "easy" }) => {
        const { head, foot, tokens, things } = plots.get(id)!, way = ways.get(id), cost = costs[terrain] ?? 1;
        const chance = stage.aiming?.areas.get(id)?.chance, bare = !tokens.length && !things.length && !way;
        const packed = crowded.includes(id) && <span class="tl-map-crowded">Crowded</span>;
        return (
          <Fragment key={id}>
            {head.w > line * 2.2 && (
              <div class={classes("tl-map-name", !name && "quiet", bare && "tl-map-roomy")} style={stage.place(head)}>
                {stage.label(id)}
                {mapped && cost > 1 && !way && <small class="tl-map-cost">{cost}</small>}
              </div>
            )}
            <div class={classes("tl-map-way", foot.w < line * 5.6 && "tl-map-tight")} style={stage.place(foot)}>
              {packed}
              {way && !(packed && foot.w < line * 8) && <Way way={way} dash={!chance && foot.w > line * 2.8} />}
              {chance && <span class="tl-map-chance">{percent(chance)}</span>}
            </div>
          </Fragment>
        );
      })}
    </div>
  );
}
