import type { ComponentChildren } from "preact";
import { capital, percent, plural } from "../../shell/format.ts";
import { lookUp } from "../../shell/Reference.tsx";
import { useCalculation } from "../../shell/reference/asking.ts";
import { CastOptions } from "../sheets/roles.tsx";
import { GAME, type Of } from "../types.ts";
import type { Book } from "./book.ts";

const DEFENCES = { basic: "Does nothing", dodge: "Dodges", evade: "Evades", parry: "Parries" };
const RANGES = Array.from({ length: 9 }, (_, areas) => [String(areas), areas ? plural(areas, "area") : "Same area"]);

const options = (all: string[][]) => all.map(([id, name]) => <option key={id} value={id}>{name}</option>);

/** One attack on someone unhurt. Every choice is in the address, so a question can be kept or passed on. */
export function Calculator({ book: { cast }, asked }: { book: Book; asked: URLSearchParams }) {
  const who = (role: string, usual: string) =>
    (cast.find(({ name }) => name === asked.get(role)) ?? cast.find(({ name }) => name === usual) ?? cast[0]).name;
  const chosen = {
    attacker: who("attacker", "Guard"),
    target: who("target", "Ace"),
    use: asked.get("use"),
    range: asked.get("range") ?? "0",
    defence: asked.get("defence") ?? "dodge",
    aim: asked.get("aim"),
  };
  const { answer, problem, waiting } = useCalculation<Of<"AttackOdds">>(GAME, { kind: "attack", ...chosen });
  const shown = { ...chosen, use: chosen.use ?? answer?.use }, refusal = problem ?? answer?.refusal;

  /** `stale` is a choice that the new one leaves meaningless. */
  function choice(field: keyof typeof chosen, label: string, among: ComponentChildren, stale = "") {
    function change(to: string) {
      const all = Object.entries({ ...chosen, [field]: to }).filter(([key, value]) => value && key !== stale);
      lookUp({ game: GAME, path: `odds?${new URLSearchParams(all as string[][])}` }, true);
    }
    return (
      <label>
        <span class="eyebrow">{label}</span>
        <select value={shown[field] ?? ""} onChange={(event) => change(event.currentTarget.value)}>{among}</select>
      </label>
    );
  }

  return (
    <div class="calculator">
      <div class="tl-terms card">
        {choice("attacker", "Attacker", <CastOptions cast={cast} />, "use")}
        {choice("use", "With", options(answer?.uses.map(({ use, label }) => [use, label]) ?? []))}
        {choice("target", "Target", <CastOptions cast={cast} />, "aim")}
        {choice("defence", "Defence", options(Object.entries(DEFENCES)))}
        {choice("range", "Range", options(RANGES))}
        {choice("aim", "Aim", options([["", "Anywhere"], ...answer?.aims.map((aim) => [aim, capital(aim)]) ?? []]))}
      </div>
      <section class="card" aria-label="The odds" aria-busy={waiting}>
        <h3>One attack on someone unhurt</h3>
        {refusal && <p class="refusal" role="alert">{refusal}</p>}
        <dl class="headlines tl-headlines">
          {answer?.odds.map(({ of, chance }) => (
            <div key={of}>
              <dt>{capital(of)}</dt>
              <dd>
                <b>{percent(chance)}</b>{" "}
                {chance.exact.includes("/") && <small class="exact">exactly {chance.exact}</small>}
              </dd>
            </div>
          ))}
        </dl>
        {answer?.workings.map((line, index) => <p key={index} class="small">{line}</p>)}
      </section>
    </div>
  );
}
