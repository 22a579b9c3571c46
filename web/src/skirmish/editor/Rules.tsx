import { useSignal } from "@preact/signals";
import { useContext } from "preact/hooks";
import { type Json, messageOf } from "../../shell/api.ts";
import { Pick } from "../../shell/fields.tsx";
import type { Path } from "../../shell/paths.ts";
import { drafted } from "./asking.ts";
import { type Drafting, Editing, useDraft } from "./form/drafting.ts";
import { S } from "./form/entries.ts";
import { List, Table } from "./form/Fields.tsx";
import { Snags } from "./form/Folded.tsx";
import { useSought } from "./form/seeking.ts";
import { OF_SCENARIO } from "./Story.tsx";

const LISTS = ["endings", "scoring", "exits", "clocks", "triggers", "actions", "items", "zones", "bans", "objectives"];
const ELSEWHERE = [...OF_SCENARIO, "map", "map_of", "underlay", "sides", ...LISTS];

/** A new entry of each list, which is sound as it stands and so shows what one is for. */
function example(draft: Drafting, path: Path): Json {
  const list = path.slice(0, -1), [side, other] = draft.list(S, "sides").map(({ id }) => id), at = draft.middle();
  const id = (wanted: string) => draft.fresh(list, "id", wanted);
  const examples: Record<string, () => Json> = {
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
  };
  return examples[String(list.at(-1))]();
}

export function Rules() {
  return (
    <>
      <Mission />
      {LISTS.map((key) => <RuleList key={key} of={key} />)}
      <section aria-label="Other rules">
        <h3>Other rules</h3>
        <Table
          schema={useDraft().def("ScenarioSpec")}
          path={[S]}
          but={ELSEWHERE}
          usual={["standard_vp", "standard_end"]}
        />
      </section>
    </>
  );
}

function RuleList({ of }: { of: string }) {
  const { draft, review } = useContext(Editing), list = draft.def("ScenarioSpec").properties![of], path = [S, of];
  return (
    <section ref={useSought(path)} aria-label={list.title}>
      <h3>
        {list.title} <small class="quiet">{list.description}</small>
      </h3>
      <Snags path={path} />
      <List schema={list} path={path} summaries={review.look?.sentences[of] ?? []} first={(at) => example(draft, at)} />
    </section>
  );
}

function Mission() {
  const { work, kit } = useDraft(), told = useSignal("");
  async function lay(mission: string) {
    const { name, about } = kit.terms.mission.find(({ id }) => id === mission)!;
    try {
      work.change({ data: await drafted({ kind: "mission", mission, data: work.data }, work.id) });
      told.value = `The rules and goals are now those of “${name}”. ${about} Undo brings back the old.`;
    } catch (error) {
      told.value = messageOf(error);
    }
  }
  return (
    <section aria-label="Mission">
      <Pick
        label="Use another kind of mission"
        options={kit.terms.mission.map(({ id, name }) => [id, name])}
        onPick={lay}
      />
      <p class="small quiet" role="status">
        {told.value || "That replaces the rules below, and keeps the map and forces."}
      </p>
    </section>
  );
}
