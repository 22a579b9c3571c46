import { classes } from "../../shell/format.ts";
import { ItemArt, MarkerArt, StateBadge, TokenArt } from "../art/mod.ts";
import type { Control } from "../control.ts";
import { apart, between, placed } from "../geometry.ts";
import type { Stage } from "../stage.ts";
import { hasActions } from "../reading.ts";
import type { Model, Point, View } from "../types.ts";

const itemArt = (kind: string) => kind === "prize" ? "energy-unit" : kind;

export function Pieces({ control, stage }: { control: Control; stage: Stage }) {
  const view = stage.view.value, held = control.held.value, size = control.camera.magnify.value;
  const where = ({ id, at }: { id: string; at: Point }) => held?.id === id ? held.at : at;
  const at = (id: string) => view.models.find((model) => model.id === id)!.at;
  // Magnified tokens in melee are drawn a little apart, so that none hides another.
  const aside = ({ id }: Model, spot: Point) =>
    view.contacts.reduce((moved, { entrant, other }) => {
      const foe = id === entrant ? at(other) : id === other ? at(entrant) : null;
      return foe ? between(moved, foe, -(size - 1) * 50 / apart(spot, foe)) : moved;
    }, spot);
  const onTop = (model: Model) => Number(model.status === "playing") + Number(model.id === control.selected.value);
  const isSpent = (model: Model) => model.side === view.phase?.side && model.acted && !model.actions;
  const models = view.models.filter(({ status }) => status === "playing" || status === "down");
  return (
    <>
      {view.markers.map((marker) => (
        <g key={marker.id} data-marker={marker.id} transform={`${placed(where(marker))} scale(${size})`}>
          {control.isMovable(marker.id) && (
            <circle class={classes("halo able", marker.id === control.selected.value && "chosen")} r={66} />
          )}
          <MarkerArt kind={marker.kind} />
        </g>
      ))}
      {models.sort((a, b) => onTop(a) - onTop(b)).map((model) => (
        <g
          key={model.id}
          data-model={model.id}
          class={classes("piece", model.status, isSpent(model) && "spent")}
          transform={`${placed(aside(model, where(model)))} scale(${size * model.radius / 50})`}
        >
          <Halo model={model} control={control} stage={stage} />
          <Token model={model} view={view} />
        </g>
      ))}
      {view.contacts.map(({ entrant, other }) => (
        <g
          key={entrant + other}
          class="contact"
          transform={`${placed(between(at(entrant), at(other), 0.5))} scale(${size})`}
        >
          <circle r={20} />
          <path d="M-10-10L10 10M10-10L-10 10M-11 4L-4 11M11 4L4 11" />
        </g>
      ))}
      {view.items.filter(({ holder }) => !holder).map((item) => (
        <g key={item.id} data-item={item.id} transform={`${placed(item.at)} scale(${size * 1.3})`}>
          <ItemArt kind={itemArt(item.kind)} />
        </g>
      ))}
    </>
  );
}

function Halo({ model, control, stage }: { model: Model; control: Control; stage: Stage }) {
  const chosen = model.id === control.selected.value || model.id === stage.actor.value;
  const able = control.live.value && (hasActions(model) || control.isMovable(model.id));
  return chosen || able ? <circle class={classes("halo", able && "able", chosen && "chosen")} r={61} /> : null;
}

function Token({ model, view }: { model: Model; view: View }) {
  const state = model.stunned ? "stunned" : model.jammed ? "jammed" : model.prone && "prone";
  const item = view.items.filter(({ holder }) => holder === model.id).sort((a, b) => b.vp - a.vp)[0];
  const number = model.name.match(/\d+$/)?.[0];
  return (
    <>
      <TokenArt token={model.token} faction={model.faction} facing={-model.facing} />
      <circle class="shade" r={50} />
      {model.status === "down" ? <path class="cross" d="M-30-30L30 30M30-30L-30 30" /> : (
        <>
          {model.full_hits > 1 && <HitPips model={model} />}
          {number && <Tag text={number} at="translate(36 38)" />}
          {model.led && <Tag text="+" at="translate(-38 38)" kind="led" />}
          {state && (
            <g transform="translate(-38 -38)">
              <StateBadge state={state} />
            </g>
          )}
          {item && (
            <g transform="translate(42 -42)">
              <ItemArt kind={itemArt(item.kind)} />
            </g>
          )}
        </>
      )}
    </>
  );
}

function HitPips({ model: { hits, full_hits } }: { model: Model }) {
  if (full_hits > 4) return <Tag text={String(hits)} at="translate(0 52)" kind="hits" />;
  return (
    <>
      {Array.from(
        { length: full_hits },
        (_, index) => (
          <circle
            key={index}
            class={classes("hit", index >= hits && "lost")}
            cx={(index - (full_hits - 1) / 2) * 22}
            cy={52}
            r={9}
          />
        ),
      )}
    </>
  );
}

function Tag({ text, at, kind }: { text: string; at: string; kind?: string }) {
  return (
    <g class={classes("tag", kind)} transform={at}>
      <circle r={18} />
      <text y={9}>{text}</text>
    </g>
  );
}
