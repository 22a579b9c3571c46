import { useSignal } from "@preact/signals";
import { useContext } from "preact/hooks";
import { type Json, messageOf } from "../../shell/api.ts";
import type { Path } from "../../shell/paths.ts";
import { drafted } from "./asking.ts";
import { type Drafting, Editing, nameOf, S, useDraft } from "./form/drafting.ts";
import { List, Snags, Table } from "./form/Fields.tsx";

const LISTS = ["endings", "scoring", "exits", "clocks", "triggers", "actions", "items", "zones", "bans", "objectives"];
const ELSEWHERE = ["name", "setting", "story", "notes", "map", "map_of", "underlay", "sides", ...LISTS];

/** A new entry of each list, which is sound as it stands and so shows what one is for. */
function example(draft: Drafting, path: Path): Json {
  const list = path.slice(0, -1), [side, other] = draft.list(S, "sides").map(({ id }) => id), at = draft.middle();
  const id = (wanted: string) => draft.fresh(list, "id", wanted);
  return ({
    endings: () => ({ id: id("ending"), when: [{ who: [other], at_most: 0 }], winner: side, text: "The game is won." }),
    scoring: () => ({ side, vp: 1, text: "Enemies lost", each: { who: [other], is: ["lost"] } }),
    exits: () => ({ by: { who: [side] }, edges: ["north"] }),
    clocks: () => ({ id: id("clock"), name: "Countdown", start: 6, counts_down: true }),
    triggers: () => ({ on: "turn", then: [{ do: "say", text: "The wind rises." }] }),
    actions: () => ({
      id: id("action"),
      label: "Do the deed",
      by: { who: [side] },
      then: [{ do: "say", text: "{it} has done it." }],
    }),
    items: () => ({ name: draft.fresh(list, "name", "Item"), at, vp: 2 }),
    zones: () => ({ id: id("zone"), name: draft.fresh(list, "name", "the zone"), at, radius: 3 }),
    bans: () => ({
      by: { who: [side] },
      on: { who: [other], is: ["captive"] },
      text: "Prisoners are not to be harmed.",
    }),
    objectives: () => ({ side, text: "Hold on.", when: [{ who: [side], is: ["lost"] }] }),
  } as Record<string, () => Json>)[String(list.at(-1))]();
}

export function Rules() {
  const { draft, review } = useContext(Editing), schema = draft.def("ScenarioSpec");
  return (
    <>
      <Mission />
      {LISTS.map((key) => {
        const list = schema.properties![key];
        return (
          <section key={key} aria-label={list.title}>
            <h3>
              {list.title} <small class="quiet">{list.description}</small>
            </h3>
            <Snags path={[S, key]} />
            <List
              schema={list}
              path={[S, key]}
              summaries={key === "zones" ? [] : review.look?.sentences[key] ?? []}
              first={(path) => example(draft, path)}
            />
          </section>
        );
      })}
      <section aria-label="Other rules">
        <h3>Other rules</h3>
        <Table schema={schema} path={[S]} but={ELSEWHERE} usual={["standard_vp", "standard_end"]} />
      </section>
    </>
  );
}

function Mission() {
  const { work, kit } = useDraft(), told = useSignal("");
  async function lay(select: HTMLSelectElement) {
    const mission = kit.terms.mission.find(({ id }) => id === select.value)!;
    select.value = "";
    told.value = await drafted({ kind: "mission", mission: mission.id, data: work.data }, work.id)
      .then(
        (
          data,
        ) => (work.change({ data }),
          `The rules and goals are now those of “${mission.name}”. Undo brings back the old.`),
        messageOf,
      );
  }
  return (
    <section aria-label="Mission">
      <select aria-label="Use a kind of mission" value="" onChange={(event) => lay(event.currentTarget)}>
        <option value="">Replace the rules with a kind of mission…</option>
        {kit.terms.mission.map(({ id, name, about }) => <option key={id} value={id} title={about}>{name}</option>)}
      </select>
      {told.value && <p class="small" role="status">{told.value}</p>}
    </section>
  );
}

export function Story() {
  const draft = useDraft();
  return (
    <>
      <Table schema={draft.def("ScenarioSpec")} path={[S]} only={["name", "setting", "story", "notes"]} />
      {draft.list(S, "sides").map((side, index) => (
        <section key={index} class={`side side-${index}`} aria-label={nameOf(side)}>
          <h3>{nameOf(side)}</h3>
          <Table
            schema={draft.def("SideSpec")}
            path={[S, "sides", index]}
            only={["goal", "briefing", "secret", "advice"]}
          />
        </section>
      ))}
    </>
  );
}
