import { Icon } from "../../../shell/Icon.tsx";
import { S } from "../form/drafting.ts";
import { Corners, Snags, Table, Zone } from "../form/Fields.tsx";
import type { Pen } from "./pen.ts";
import { MAP, type Piece, sidesOf } from "./pieces.ts";
import { UnderlayPanel } from "./Underlay.tsx";

export function MapPanel({ pen }: { pen: Pen }) {
  const pieces = pen.pieces.value, selected = pen.selected.value;
  if (pen.tool.value === "picture") return <UnderlayPanel size={pen.size} />;
  function choose(index: string) {
    pen.pick("select");
    pen.select(pieces[Number(index)]?.path ?? null);
  }
  return (
    <>
      <select
        aria-label="Selected"
        value={selected ? pieces.indexOf(selected) : -1}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value={-1}>The table</option>
        {pieces.map(({ label, points: [[x, y]] }, index) => (
          <option key={index} value={index}>{label} ({Math.round(x)}, {Math.round(y)})</option>
        ))}
      </select>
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
    <section aria-label={label}>
      <div class="buttons">
        {drawn &&
          [15, -15].map((by) => (
            <button
              key={by}
              type="button"
              class="icon"
              aria-label={`Turn ${by > 0 ? "left" : "right"}`}
              title="Turn it by 15°"
              onClick={() => pen.turn(by)}
            >
              <Icon name={by > 0 ? "left" : "right"} />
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
