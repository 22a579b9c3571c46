import { percent } from "../../shell/format.ts";
import { useCalculation } from "../../shell/reference/asking.ts";
import { GAME, type Of } from "../types.ts";

/** The chance of a roll, by ability and difficulty. */
export function Chart() {
  const { answer, problem } = useCalculation<Of<"OddsChart">>(GAME, { kind: "chart" });
  if (!answer) return problem ? <p class="refusal" role="alert">{problem}</p> : null;
  const { chances, labels } = answer;
  return (
    <section class="tl-shelf card" aria-label="The chance of a roll">
      <h3>The chance of a roll, in per cent</h3>
      <table class="tl-chances">
        <thead>
          <tr>
            <td />
            <th scope="colgroup" colSpan={chances.length}>Ability</th>
          </tr>
          <tr>
            <th scope="col">Difficulty</th>
            {chances.map((_, ability) => <th key={ability} scope="col">{ability}</th>)}
          </tr>
        </thead>
        <tbody>
          {labels.map((label, difficulty) => (
            <tr key={difficulty}>
              <th scope="row">{difficulty} {label !== labels[difficulty - 1] && <small>{label}</small>}</th>
              {chances.map(({ [difficulty]: chance }, ability) => (
                <td key={ability} title={`Exactly ${chance.exact}`} style={{ "--share": chance.p }}>
                  {percent(chance).replace("%", "")}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
