import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Chance, Schemas } from "../../shell/api.ts";
import { Modifiers } from "../../shell/Dice.tsx";
import { percent } from "../../shell/format.ts";
import { Percent } from "../../shell/Percent.tsx";
import { RuleLink } from "./links.tsx";
import { type Band, curveClass, Plot } from "./Plot.tsx";

const LONGEST_FRACTION = 17;

interface Props {
  chart: Schemas["skirmish.OddsChart"];
  /** Not a number until a range has been chosen. */
  inches: number;
  onRange: (inches: number) => void;
}

export function Results({ chart: { bands, melee }, inches, onRange }: Props) {
  // Browsers limit how often an address may change, so the slider writes to it only on being let go.
  const sliding = useSignal<number | null>(null);
  useLayoutEffect(() => void (sliding.value = null), [inches, bands]);
  const reach = bands.at(-1)!.farthest, usual = (bands.find(({ refusal }) => !refusal) ?? bands[0]).farthest;
  const range = Math.min(reach, Math.max(0, Math.round(sliding.value ?? (isNaN(inches) ? usual : inches * 100))));
  const band = bands.find(({ farthest }) => range <= farthest)!;
  return (
    <>
      {reach > 0 && (
        <div>
          <Plot bands={bands} range={range} />
          <input
            type="range"
            aria-label="Range"
            aria-valuetext={`${range / 100} inches`}
            max={reach}
            step={50}
            value={range}
            onInput={(event) => sliding.value = event.currentTarget.valueAsNumber}
            onChange={(event) => onRange(event.currentTarget.valueAsNumber / 100)}
          />
        </div>
      )}
      <p class="unseen" role="status">
        {band.refusal ?? band.chances.map(({ name, chance }) => `${percent(chance)} to ${name}`).join(", ")}
      </p>
      <h3>
        {melee ? "In melee" : `At ${range / 100}"`}{" "}
        {bands.length > 1 && <span class="quiet small">and at any range {band.label}</span>}
      </h3>
      {band.refusal ? <p class="refusal">{band.refusal}</p> : <Working band={band} />}
    </>
  );
}

function Working({ band: { chances, steps, outcomes } }: { band: Band }) {
  return (
    <>
      <dl class="headlines">
        {chances.map(({ name, chance }) => (
          <div key={name} class={curveClass(name)}>
            <dt>To {name}</dt>
            <dd>
              <b>{percent(chance)}</b> <Exactly chance={chance} />
            </dd>
          </div>
        ))}
      </dl>
      <ol class="steps">
        {steps.map(({ name, needs, rule, basis, modifiers }) => (
          <li key={name}>
            <RuleLink rule={rule}>{name}</RuleLink>
            <span>
              <b>{needs}</b> {basis && <span class="quiet">from {basis}</span>} <Modifiers modifiers={modifiers} />
            </span>
          </li>
        ))}
      </ol>
      <dl class="spread">
        {outcomes.map(({ name, chance }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <Percent chance={chance} />
            </dd>
            <dd class="share" aria-hidden="true">
              <span style={{ width: `${chance.p * 100}%` }} />
            </dd>
          </div>
        ))}
      </dl>
      <p class="quiet small">
        One action by each attacker, with no Luck spent. To hit and to wound mean at least once. Ranges are from edge to
        edge.
      </p>
    </>
  );
}

function Exactly({ chance: { exact } }: { chance: Chance }) {
  const [ways, outOf] = exact.split("/");
  if (!outOf) return null;
  if (exact.length <= LONGEST_FRACTION) {
    return (
      <span class="exact">
        exactly {ways}/<wbr />
        {outOf}
      </span>
    );
  }
  return (
    <details class="exact">
      <summary>exactly…</summary>
      <p>{ways} / {outOf}</p>
    </details>
  );
}
