import { useDraft } from "./form/drafting.ts";
import { nameOf, S } from "./form/entries.ts";
import { Table } from "./form/Fields.tsx";

export const OF_SCENARIO = ["name", "setting", "story", "notes"];
export const OF_SIDE = ["goal", "briefing", "secret", "advice"];

export function Story() {
  const draft = useDraft();
  return (
    <>
      <Table schema={draft.def("ScenarioSpec")} path={[S]} only={OF_SCENARIO} />
      {draft.list(S, "sides").map((side, index) => (
        <section key={index} class={`side side-${index}`} aria-label={nameOf(side)}>
          <h3>{nameOf(side)}</h3>
          <Table
            schema={draft.def("SideSpec")}
            path={[S, "sides", index]}
            only={OF_SIDE}
          />
        </section>
      ))}
    </>
  );
}
