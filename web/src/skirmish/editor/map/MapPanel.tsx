import { Select } from "../../../shell/fields.tsx";
import { Icon } from "../../../shell/Icon.tsx";
import type { Point } from "../../types.ts";
import { S } from "../form/entries.ts";
import { Corners, Table, Zone } from "../form/Fields.tsx";
import { Snags } from "../form/Folded.tsx";
import { useSought } from "../form/seeking.ts";
import type { Pen } from "./pen.ts";
import { MAP, type Piece, sidesOf } from "./pieces.ts";
import { UnderlayPanel } from "./Underlay.tsx";

const WAYS: Record<string, Point> = { west: [-1, 0], north: [0, 1], south: [0, -1], east: [1, 0] };

export function MapPanel({ pen }: { pen: Pen }) {
  const pieces = pen.pieces.value, selected = pen.selected.value;
  if (pen.tool.value === "picture") return <UnderlayPanel size={pen.size} />;
  function choose(index: string) {
    pen.pick("select");
    pen.select(pieces[Number(index)]?.path ?? null);
  }
  const options = pieces.map((
    { label, points: [[x, y]] },
    index,
  ) => [`${index}`, `${label} (${Math.round(x)}, ${Math.round(y)})`]);
  return (
    <>
      <Select
        label="Selected"
        options={[["-1", "The table"], ...options]}
        value={`${pieces.indexOf(selected!)}`}
        onChange={choose}
      />
      {selected ? <Selected key={selected.path.join()} pen={pen} piece={selected} /> : (
        <section aria-label="The table">
          <Table schema={pen.draft.def("ScenarioSpec")} path={[S]} only={["name"]} />
          <Table schema={pen.draft.def("MapSpec")} path={MAP} only={["size", "theme"]} />
          <p class="quiet small">
            Draw with the tools over the map. Then choose the models under Forces, and how to win under Rules. The
            tokens show how each side would start.
          </p>
        </section>
      )}
    </>
  );
}

function Selected({ pen, piece }: { pen: Pen; piece: Piece }) {
  const { path, def, label } = piece, schema = def && pen.draft.def(def), drawn = sidesOf(piece).length > 0;
  return (
    <section ref={useSought(path)} aria-label={label}>
      <div class="buttons handling">
        {Object.entries(WAYS).map(([way, by]) => (
          <button
            key={way}
            type="button"
            class={`icon ${way}`}
            aria-label={`Move it 1" ${way}`}
            onClick={() => pen.move(by)}
          >
            <Icon name="raise" />
          </button>
        ))}
        {drawn &&
          (["left", "right"] as const).map((way) => (
            <button
              key={way}
              type="button"
              aria-label={`Turn it 15° ${way}`}
              onClick={() => pen.turn(way === "left" ? 15 : -15)}
            >
              <Icon name={way} /> 15°
            </button>
          ))}
        {def && def !== "ZoneSpec" && def !== "OpeningSpec" && (
          <button type="button" onClick={() => pen.duplicate()}>
            <Icon name="copy" /> Copy
          </button>
        )}
        {def !== "ZoneSpec" && (
          <button type="button" onClick={() => pen.remove()}>
            <Icon name="bin" /> {pen.canLoseCorner ? "Remove the corner" : "Remove"}
          </button>
        )}
      </div>
      <Snags path={path} within={!schema} />
      {!schema && <p class="quiet">These models start at fixed points. Drag each to move it.</p>}
      {schema && (piece.isZone
        ? <Zone schema={schema} path={path} />
        : <Table schema={schema} path={path} but={["points", "openings"]} />)}
      {schema && drawn && !piece.isZone && <Snags path={[...path, "points"]} within />}
      {schema && drawn && !piece.isZone && <Corners schema={schema} path={path} />}
    </section>
  );
}
