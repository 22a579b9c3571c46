import { useContext } from "preact/hooks";
import type { Schemas } from "../../shell/api.ts";
import { percent } from "../../shell/format.ts";
import { Percent } from "../../shell/Percent.tsx";
import { useReply } from "../../shell/replies.ts";
import { Card } from "../paper/Card.tsx";
import { type Cast, consult } from "./asking.ts";
import { Editing } from "./form/drafting.ts";
import { Table } from "./form/Fields.tsx";
import { Snags } from "./form/Folded.tsx";
import { Problems } from "./Problems.tsx";

type Proof = Schemas["skirmish.Proof"];
const DEFS = { models: "ProfileSpec", variants: "VariantSpec", vehicles: "VehicleSpec", weapons: "WeaponSpec" };
const FIRST = ["name", "of", "token", "faction", "move", "speed", "def", "hits", "str", "agi", "int", "morale"];

export function ModelEditor({ of }: { of: [Cast, number] }) {
  const { draft, review } = useContext(Editing),
    { work } = draft,
    schema = draft.def(DEFS[of[0]]),
    isWeapon = of[0] === "weapons";
  const first = FIRST.filter((key) => key === "token" ? !isWeapon : schema.required!.includes(key));
  const query = { kind: "proof", data: work.data, of },
    sound = review.settled && !review.errors.some(({ path }) => path[0] !== "scenario");
  const { answer, problem } = useReply(
    sound ? JSON.stringify(query) : null,
    (signal) => consult<Proof>(query, work.id, signal),
  );
  const use = isWeapon ? "Any model can now carry it, by its name." : "Scenarios and free battles can now use it.";
  return (
    <main class="model-editor">
      <div class="form card" data-next>
        <Snags path={of} />
        <Table schema={schema} path={of} only={first} />
        <Table schema={schema} path={of} but={[...first, "vehicle", ...isWeapon ? ["optional", "instead_of"] : []]} />
      </div>
      <div class="proof">
        <Problems sound={`No problems. ${use}`} />
        {problem && <p class="refusal">{problem}</p>}
        {answer && (
          <div class={review.errors.length ? "outdated" : ""}>
            {isWeapon && <p class="quiet small">In a soldier's hands:</p>}
            <Card card={answer.card} />
            <p class="quiet small">Points come from our formula, and are only a guide. The lab tells better.</p>
            <Odds proof={answer} />
          </div>
        )}
      </div>
    </main>
  );
}

function Odds({ proof: { foes, attacking, attacked } }: { proof: Proof }) {
  const columns = [...attacking, ...attacked ? [{ ...attacked, label: "Their attack on it" }] : []];
  return (
    <section class="card odds-against" aria-label="Odds">
      <h3>The chance that one attack takes a Hit</h3>
      <div tabIndex={0} role="group" aria-label="Odds by foe">
        <table>
          <thead>
            <tr>
              <th>Foe</th>
              {columns.map(({ label }) => <th key={label}>{label}</th>)}
            </tr>
          </thead>
          <tbody>
            {foes.map((foe, index) => (
              <tr key={foe}>
                <th>{foe.replace(/ \(.*/, "")}</th>
                {columns.map(({ label, outcomes: { [index]: each } }) => (
                  <td key={label}>
                    {each ? <Percent chance={each.wounded} /> : "–"}
                    {each && each.removed.p !== each.wounded.p && <small>removes {percent(each.removed)}</small>}
                    {!!each?.stunned.p && <small>stuns {percent(each.stunned)}</small>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="quiet small">Exact, at short range in the open, with no Luck spent.</p>
    </section>
  );
}
