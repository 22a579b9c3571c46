import { classes } from "../../shell/format.ts";
import { ItemArt, MarkerArt, TokenArt } from "../art/mod.ts";
import type { Control } from "../control.ts";
import { between, line, placed } from "../geometry.ts";
import { layout } from "../layout.ts";
import { hasActions } from "../reading.ts";
import type { Stage } from "../stage.ts";
import type { Model, View } from "../types.ts";

const itemArt = ({ kind, token }: View["items"][number]) => token ?? kind;

export function Pieces({ control, stage }: { control: Control; stage: Stage }) {
  const view = stage.view.value, held = control.held.value, size = control.camera.magnify.value;
  const pieces = layout(view, size, held);
  const at = (id: string) => pieces.find(({ model }) => model.id === id)?.at;
  const onTop = (model: Model) => Number(model.id === control.selected.value && !model.vehicle);
  const isSpent = (model: Model) => model.side === view.phase?.side && model.acted && !model.actions;
  return (
    <>
      {view.markers.map((marker) => (
        <g
          key={marker.id}
          data-marker={marker.id}
          class={classes(control.secrets.value.some(({ about, real }) => about === marker.id && !real) && "decoy")}
          transform={`${placed(held?.id === marker.id ? held.at : marker.at)} scale(${size})`}
        >
          {control.isMovable(marker.id) && (
            <circle class={classes("halo able", marker.id === control.selected.value && "chosen")} r={66} />
          )}
          <MarkerArt kind={marker.kind} />
        </g>
      ))}
      {/* Halos lie under every token, so that in a crowd none hides a face. */}
      {pieces.map(({ model, at, radius }) => (
        <g key={`halo ${model.id}`} transform={`${placed(at)} scale(${radius / 50})`}>
          {!model.aboard && <Halo model={model} control={control} stage={stage} />}
        </g>
      ))}
      {pieces.toSorted((a, b) => onTop(a.model) - onTop(b.model)).map(({ model, at, radius }) => (
        <g
          key={model.id}
          data-model={model.id}
          class={classes("piece", model.status, isSpent(model) && "spent", isAble(control, model) && "able")}
          transform={`${placed(at)} scale(${radius / 50})`}
        >
          {model.aboard && <Halo model={model} control={control} stage={stage} />}
          <Token model={model} view={view} />
        </g>
      ))}
      {pieces.map(({ model: { id, captor, carrier, aboard }, at: here }) => {
        const holder = captor ?? carrier, there = holder && !aboard && at(holder);
        if (!there) return null;
        const d = line([between(here, there, 0.25), between(here, there, 0.75)]);
        return (
          <g key={id} class={captor ? "tether" : "tether sling"} data-captive={id} stroke-width={16 * size}>
            <path d={d} />
            <path d={d} stroke-width={9 * size} />
          </g>
        );
      })}
      {view.contacts.map(({ entrant, other }) => {
        const one = at(entrant), two = at(other);
        return one && two && (
          <g key={entrant + other} class="contact" transform={`${placed(between(one, two, 0.5))} scale(${size})`}>
            <circle r={20} />
            <path d="M-10-10L10 10M10-10L-10 10M-11 4L-4 11M11 4L4 11" />
          </g>
        );
      })}
      {view.items.filter(({ holder }) => !holder).map((item) => (
        <g key={item.id} data-item={item.id} transform={`${placed(item.at)} scale(${size * 1.3})`}>
          <ItemArt kind={itemArt(item)} />
        </g>
      ))}
    </>
  );
}

const isAble = (control: Control, model: Model) =>
  control.live.value && (hasActions(model) || control.isMovable(model.id));

function Halo({ model, control, stage }: { model: Model; control: Control; stage: Stage }) {
  const chosen = [control.selected.value, stage.actor.value].includes(model.id) || control.group.has(model.id);
  const able = isAble(control, model);
  const r = 50 + 11 * 50 / Math.max(50, model.radius);
  return chosen || able ? <circle class={classes("halo", able && "able", chosen && "chosen")} r={r} /> : null;
}

function Token({ model, view }: { model: Model; view: View }) {
  const item = view.items.filter(({ holder }) => holder === model.id).sort((a, b) => b.vp - a.vp)[0];
  const number = model.name.match(/ (\d+)$/)?.[1], down = model.status === "down";
  const { prone, stunned, jammed, confused, disguised, aloft, burning, level, owner_rim } = model;
  const captured = !!model.captor || model.status === "bound", controlled = owner_rim !== null;
  const states = { prone: prone && !stunned, stunned, jammed, confused, disguised, burning, captured, controlled };
  // Tags keep their size on a large base.
  const tag = (x: number, y: number) => `translate(${x} ${y}) scale(${Math.max(0.55, 50 / model.radius)})`;
  return (
    <>
      <TokenArt
        token={model.token}
        side={model.rim}
        owner={owner_rim}
        facing={model.aboard || captured ? undefined : -model.facing}
        {...!down && states}
        {...!down && !model.aboard && { aloft, level }}
      />
      <circle class="shade" r={50} />
      {down ? <path class="cross" d="M-30-30L30 30M30-30L-30 30" /> : (
        <>
          {model.full_hits > 1 && <HitPips model={model} at={tag(0, 52)} />}
          {number && <Tag text={number} at={tag(36, 38)} />}
          {model.led && <Tag text="+" at={tag(52, 2)} kind="led" />}
          {item && (
            <g transform={tag(42, -42)}>
              <ItemArt kind={itemArt(item)} />
            </g>
          )}
        </>
      )}
    </>
  );
}

function HitPips({ model: { hits, full_hits }, at }: { model: Model; at: string }) {
  if (full_hits > 4) return <Tag text={String(hits)} at={at} kind="hits" />;
  return (
    <g transform={at}>
      {Array.from(
        { length: full_hits },
        (_, index) => (
          <circle
            key={index}
            class={classes("hit", index >= hits && "lost")}
            cx={(index - (full_hits - 1) / 2) * 22}
            r={9}
          />
        ),
      )}
    </g>
  );
}

function Tag({ text, at, kind }: { text: string; at: string; kind?: string }) {
  return (
    <g class={classes("tag", kind, text.length > 1 && "long")} transform={at}>
      <circle r={18} />
      <text y={text.length > 1 ? 7.5 : 9}>{text}</text>
    </g>
  );
}
