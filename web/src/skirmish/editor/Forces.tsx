import { useSignal } from "@preact/signals";
import { useContext, useEffect } from "preact/hooks";
import type { Json } from "../../shell/api.ts";
import { plural } from "../../shell/format.ts";
import { Icon } from "../../shell/Icon.tsx";
import type { Path } from "../../shell/paths.ts";
import { Stepper } from "../../shell/Stepper.tsx";
import { Portrait } from "../art/mod.ts";
import { Recruiting } from "../setup/Recruiting.tsx";
import { errand } from "./errand.ts";
import { Editing, useDraft } from "./form/drafting.ts";
import { countOf, nameOf, S } from "./form/entries.ts";
import { Table } from "./form/Fields.tsx";
import { Folded, Snags } from "./form/Folded.tsx";
import { useSought } from "./form/seeking.ts";
import { Starting } from "./New.tsx";
import { holdBack, recount } from "./reinforcing.ts";
import { OF_SIDE } from "./Story.tsx";

const SIDES = [S, "sides"], MOST_SIDES = 4, HOMES = ["south", "north", "west", "east"];

export function Forces() {
  const draft = useDraft(), sides = draft.list(...SIDES);
  function addSide() {
    const edge = HOMES[sides.length], zone = { name: `near the ${edge} edge`, from_edge: 4, edges: [edge] };
    const added = draft.add(SIDES, {
      id: draft.fresh(SIDES, "id", "others"),
      name: draft.fresh(SIDES, "name", "The Others"),
      zone,
      forces: [{ model: "Security Guard", count: 3 }],
    });
    draft.seek(added);
  }
  return (
    <>
      {sides.map((_, index) => <Side key={index} index={index} spare={sides.length > 2} />)}
      {sides.length < MOST_SIDES && (
        <button type="button" class="adding" onClick={addSide}>
          <Icon name="plus" /> Add a side
        </button>
      )}
      <p class="quiet small">{draft.kit.armoury.about_points}</p>
    </>
  );
}

function Side({ index, spare }: { index: number; spare: boolean }) {
  const { draft, review } = useContext(Editing), path = [...SIDES, index], forces = draft.list(...path, "forces");
  const name = nameOf(draft.get(path)) ?? "A side", points = review.look?.points[index] ?? [];
  const schema = draft.def("SideSpec"), recruiting = useSignal(false), making = useSignal(false);
  /** One more of a plain force of that model, or else a new force. Gives the force's path. */
  function recruit(model: string): Path {
    const isPlain = (force: Json) => Object.keys(force).every((key) => key === "model" || key === "count");
    const line = forces.findIndex((each) => each.model === model && isPlain(each));
    if (line < 0) draft.change([draft.adding([...path, "forces"], { model })]);
    else draft.change([[[...path, "forces", line, "count"], countOf(forces[line]) + 1]]);
    return [...path, "forces", line < 0 ? forces.length : line];
  }
  useEffect(() => {
    const made = errand.value;
    if (!made?.finished || made.scenario !== draft.work.id || made.side !== index) return;
    errand.value = null;
    draft.seek(recruit(made.finished));
  }, []);
  return (
    <section ref={useSought(path)} class={`side side-${index}`} aria-label={name}>
      <Table schema={schema} path={path} only={["name"]} />
      <p class="total">
        {plural(forces.reduce((sum, each) => sum + countOf(each), 0), "model")},{" "}
        {plural(points.reduce<number>((sum, each) => sum + (each ?? 0), 0), "point")}
      </p>
      <Snags path={path} />
      <Snags path={[...path, "forces"]} />
      {forces.map((force, line) => (
        <Force key={line} side={index} path={[...path, "forces", line]} force={force} points={points[line]} />
      ))}
      <div class="buttons">
        <button type="button" class="adding" onClick={() => recruiting.value = true}>
          <Icon name="plus" /> Add models
        </button>
        <button type="button" class="adding" onClick={() => making.value = true}>
          <Icon name="pencil" /> Make a model
        </button>
      </div>
      <Folded path={[...path, "zone"]} summary="Where it starts, and more">
        <Table
          schema={schema}
          path={path}
          but={["name", "forces", "layouts", ...OF_SIDE]}
        />
        {draft.list(...path, "layouts").length > 0 && (
          <Folded path={[...path, "layouts"]} summary="Suggested deployments">
            <Table schema={schema} path={path} only={["layouts"]} />
          </Folded>
        )}
        {spare && (
          <button type="button" onClick={() => draft.set(path, undefined)}>
            <Icon name="bin" /> Remove this side
          </button>
        )}
      </Folded>
      {making.value && (
        <Starting
          what="model"
          kit={draft.kit}
          onMade={(model) => errand.value = { scenario: draft.work.id, side: index, sideName: name, model }}
          onClose={() => making.value = false}
        />
      )}
      {recruiting.value && (
        <Recruiting
          title={`Add to ${name}`}
          side={index}
          recruits={draft.kit.armoury.recruits}
          countOf={(model) =>
            forces.filter((each) => each.model === model).reduce((sum, each) => sum + countOf(each), 0)}
          problem={review.errors.find((each) => each.path.slice(0, 3).join() === path.join())?.text}
          onAdd={recruit}
          onClose={() => recruiting.value = false}
        />
      )}
    </section>
  );
}

function Force({ side, path, force, points }: { side: number; path: Path; force: Json; points?: number | null }) {
  const draft = useDraft(), name = nameOf(force) ?? "A force", count = countOf(force);
  const own = [...draft.list("models"), ...draft.list("vehicles"), ...draft.kit.armoury.recruits].find((each) =>
    each.name === force.model
  );
  const starts = { reserve: "in reserve", bound: "bound" }[String(force.start)];
  const summary = (
    <>
      <Portrait token={String(force.token ?? own?.token ?? "generic")} side={side} />
      <span>
        {name}
        <small class="quiet">
          {[typeof points === "number" && plural(points, "point"), starts].filter(Boolean).join(", ")}
        </small>
      </span>
    </>
  );
  return (
    <div class="line">
      <Folded path={path} summary={summary}>
        <Table schema={draft.def("ForceSpec")} path={path} but={["count"]} />
        {(force.start ?? "deployed") === "deployed" && (
          <button
            type="button"
            onClick={() => holdBack(draft, path, force)}
          >
            Make them reinforcements
          </button>
        )}
      </Folded>
      <Stepper name={name} count={count} onStep={(by) => recount(draft, path, force, count + by)} />
    </div>
  );
}
