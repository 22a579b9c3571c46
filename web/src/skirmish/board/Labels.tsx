import { percent } from "../../shell/format.ts";
import type { Control } from "../control.ts";
import { ALONG, between, edgeOf, inside, middle, placed } from "../geometry.ts";
import { layout } from "../layout.ts";
import { targetOf } from "../previews.ts";
import { bestShot } from "../reading.ts";
import type { Point } from "../types.ts";

const HEIGHT = 20;
const GAP = HEIGHT / 2 + 4;
const NARROW_PX = 600;
const BASE_FONT_PX = 15;
const widthOf = (text: string) => text.length * 7.8 + 12;

/** The table's length to one pixel of a label. Labels keep to the size of the page's text, whatever the zoom. */
const unitOf = ({ camera }: Control) =>
  parseFloat(getComputedStyle(document.documentElement).fontSize) / BASE_FONT_PX / camera.scale.value;

interface LabelProps {
  at: Point;
  text: string;
  kind: string;
  unit: number;
  turn?: number;
}

function Label({ at, text, kind, unit, turn = 0 }: LabelProps) {
  return (
    <g class={`label ${kind}`} transform={`${placed(at)} scale(${unit}) rotate(${turn})`}>
      <rect x={-widthOf(text) / 2} y={-HEIGHT / 2} width={widthOf(text)} height={HEIGHT} rx={HEIGHT / 2} />
      <text y={4.5}>{text}</text>
    </g>
  );
}

/** Finds each label a place beside its subject where it covers no token, and never an earlier label. */
function placer(pieces: { at: Point; radius: number }[], unit: number) {
  const labels: { at: Point; half: Point }[] = [];
  const tokens = pieces.map(({ at, radius }) => ({ at, half: [radius * 0.8, radius * 0.8] }));
  return ([x, y]: Point, radius: number, text: string): Point => {
    const half: Point = [widthOf(text) / 2 * unit, (HEIGHT + 1) / 2 * unit];
    const up = radius + GAP * unit, across = radius + half[0] + 3 * unit;
    const beside: Point[] = [[x, y + up], [x, y - up], [x + across, y], [x - across, y]];
    const stacked = labels.map((_, index): Point => [x, y + up + 2 * half[1] * (index + 1)]);
    const clearOf = (boxes: { at: Point; half: number[] }[]) => (spot: Point) =>
      boxes.every((box) => [0, 1].some((axis) => Math.abs(box.at[axis] - spot[axis]) >= box.half[axis] + half[axis]));
    const at = beside.find(clearOf([...labels, ...tokens])) ?? [...beside, ...stacked].find(clearOf(labels)) ??
      beside[0];
    labels.push({ at, half });
    return at;
  };
}

/** Under the tokens: the names of places, and what is to be known of them. */
export function Signs({ control }: { control: Control }) {
  const { fixtures: { exits, landmarks, charges, scars }, map, turn } = control.view.value;
  const unit = unitOf(control) * (control.camera.window.value[0] < NARROW_PX ? 0.75 : 1);
  const sign = (key: string, [x, y]: Point, text: string, kind: string) => {
    const margins = [(widthOf(text) / 2 + 10) * unit, 22 * unit];
    const at = [x, y].map((along, axis) => Math.min(map.size[axis] - margins[axis], Math.max(margins[axis], along)));
    return <Label key={key} at={at as Point} text={text} kind={kind} unit={unit} />;
  };
  const below = ([x, y]: Point, radius: number): Point => [x, y - radius - GAP * unit];
  return (
    <>
      {exits.map(({ edge, text }) => {
        const at = between(middle(edgeOf(map.size, edge)), [map.size[0] / 2, map.size[1] / 2], 0.01);
        return <Label key={edge} at={at} text={text} kind="way" unit={unit} turn={ALONG[edge]} />;
      })}
      {landmarks.map(({ id, name, kind, at, radius, picture, done }) => {
        // A building has its name on it already.
        if (!picture && map.buildings.some(({ points }) => inside(at, points))) {
          return done && sign(id, below(at, 40), "✓ tried", "site");
        }
        return sign(id, picture ? below(at, radius) : at, done ? `${name} ✓` : name, kind === "exit" ? "way" : "site");
      })}
      {charges.map(({ at, due }, index) =>
        sign(`charge ${index}`, below(at, 60), due > turn ? `Goes off in turn ${due}` : "Goes off this turn", "refused")
      )}
      {scars.map(({ at, text }) => sign(`scar ${at}`, at, text, "site"))}
    </>
  );
}

/** Over the tokens: names, lengths and chances. */
export function Labels({ control }: { control: Control }) {
  const view = control.view.value, preview = control.live.value ? control.preview.value : null;
  const route = preview?.kind === "route" ? preview.route : null;
  const targets = !control.live.value ? [] : route?.move ? route.targets : control.about.value?.targets ?? [];
  const unit = unitOf(control), size = control.camera.magnify.value;
  const pieces = layout(view, size), drawn = (id: string | null) => pieces.find(({ model }) => model.id === id);
  const hovered = drawn(control.hovered.value), place = placer(pieces, unit);
  const label = (key: string, at: Point, radius: number, text: string, kind: string) => (
    <g key={key} data-about={key}>
      <Label at={place(at, radius, text)} text={text} kind={kind} unit={unit} />
    </g>
  );
  const isNamed = hovered && !control.held.value && !control.session.showing.value &&
    targetOf(preview) !== hovered.model;
  return (
    <>
      {control.secrets.value.filter(({ real }) => real).map(({ about, text }) => {
        const at = (drawn(about) ?? view.markers.find(({ id }) => id === about))?.at;
        return at && label(`secret ${about}`, at, 50 * size, text, "secret");
      })}
      {control.commanding.value && view.setup?.suggested &&
        label("suggested", view.setup.suggested, 50 * size, "Suggested", "name")}
      {targets.map((target) => {
        const shot = bestShot(target), headline = shot?.odds?.headline, piece = drawn(target.id);
        const what = headline?.name === "remove" ? "" : ` ${headline?.name}`;
        const text = headline ? percent(headline.chance) + what : "in sight";
        return shot && piece && label(target.id, piece.at, piece.radius, text, "odds");
      })}
      {route?.length && label(
        "route",
        route.to,
        50 * size,
        route.length + (route.arrives ? ` · ${percent(route.arrives)}` : ""),
        route.move || route.onward ? route.label === "Run" ? "running" : "length" : "refused",
      )}
      {isNamed && label("name", hovered.at, hovered.radius, hovered.model.name, "name")}
    </>
  );
}
