import { useSignal } from "@preact/signals";
import { useContext } from "preact/hooks";
import type { Json } from "../../shell/api.ts";
import { plural } from "../../shell/format.ts";
import { Icon } from "../../shell/Icon.tsx";
import type { Path } from "../../shell/paths.ts";
import { Stepper } from "../../shell/Stepper.tsx";
import { Portrait } from "../art/mod.ts";
import { Recruiting } from "../setup/Recruiting.tsx";
import { Editing, nameOf, S, useDraft } from "./form/drafting.ts";
import { Folded, Snags, Table } from "./form/Fields.tsx";
import { startWork } from "./New.tsx";
import { countOf, holdBack, recount } from "./reinforcing.ts";

const SIDES = [S, "sides"], MOST_SIDES = 4, HOMES = ["south", "north", "west", "east"];

export function Forces() {
  const draft = useDraft(), sides = draft.list(...SIDES);
  function addSide() {
    const edge = HOMES[sides.length], zone = { name: `near the ${edge} edge`, from_edge: 4, edges: [edge] };
    draft.add(SIDES, {
      id: draft.fresh(SIDES, "id", "others"),
      name: draft.fresh(SIDES, "name", "The Others"),
      zone,
      forces: [{ model: "Security Guard", count: 3 }],
    });
  }
  return (
    <>
      {sides.map((_, index) => <Side key={index} index={index} spare={sides.length > 2} />)}
      {sides.length < MOST_SIDES && (
        <button type="button" class="adding" onClick={addSide}>
          <Icon name="plus" /> Add a side
        </button>
      )}
      <button
        type="button"
        class="adding"
        title="Come back here when it is made"
        onClick={() => startWork({ what: "model" })}
      >
        <Icon name="pencil" /> Make a model of your own
      </button>
      <p class="quiet small">{draft.kit.armoury.about_points}</p>
    </>
  );
}

function Side({ index, spare }: { index: number; spare: boolean }) {
  const { draft, review } = useContext(Editing),
    path = [...SIDES, index],
    forces = draft.list(...path, "forces"),
    recruiting = useSignal(false);
  const name = nameOf(draft.get(path)) ?? "A side",
    points = review.look?.points[index] ?? [],
    schema = draft.def("SideSpec");
  function recruit(model: string) {
    const line = forces.findIndex((each) =>
      each.model === model && Object.keys(each).every((key) => key === "model" || key === "count")
    );
    draft.change([
      line < 0
        ? draft.adding([...path, "forces"], { model })
        : [[...path, "forces", line, "count"], countOf(forces[line]) + 1],
    ]);
  }
  return (
    <section class={`side side-${index}`} aria-label={name}>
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
      <button type="button" class="adding" onClick={() => recruiting.value = true}>
        <Icon name="plus" /> Add models
      </button>
      <Folded path={[...path, "zone"]} summary="Where it starts, and more">
        <Table
          schema={schema}
          path={path}
          but={["name", "forces", "goal", "briefing", "secret", "advice", "layouts"]}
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
  const summary = (
    <>
      <Portrait token={String(force.token ?? own?.token ?? "generic")} side={side} />
      <span>
        {name}
        <small class="quiet">
          {[
            typeof points === "number" && plural(points, "point"),
            force.start === "reserve" ? "in reserve" : force.start === "bound" && "bound",
          ].filter(Boolean).join(", ")}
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
