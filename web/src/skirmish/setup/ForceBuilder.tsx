import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { toggled } from "../../shell/lists.ts";
import { Pick } from "../../shell/fields.tsx";
import { capital, plural } from "../../shell/format.ts";
import { Icon } from "../../shell/Icon.tsx";
import { Portrait } from "../art/mod.ts";
import { ModelLink } from "../reference/links.tsx";
import { type Armoury, replaced } from "./asking.ts";
import { Stepper } from "../../shell/Stepper.tsx";
import { Recruiting } from "./Recruiting.tsx";

export interface Squad {
  model: string;
  count: number;
  extras: string[];
}

interface Props {
  side: number;
  squads: Squad[];
  armoury: Armoury;
  problem?: string | null;
  /** What each line costs, once the server has said. */
  points?: number[];
  warnings: string[];
  onChange: (squads: Squad[]) => void;
  onRemove?: () => void;
  /** Who plays the side. */
  children: ComponentChildren;
}

export const sideName = (armoury: Armoury, side: number) => `${capital(armoury.seats[side])} side`;

const total = (squads: Squad[]) => squads.reduce((sum, { count }) => sum + count, 0);

export function ForceBuilder(
  { side, squads, armoury, problem, points = [], warnings, onChange, onRemove, children }: Props,
) {
  const recruiting = useSignal(false), name = sideName(armoury, side);

  function step(line: number, by: number) {
    const count = Math.min(squads[line].count + by, armoury.most_a_side);
    onChange(replaced(squads, line, ...count ? [{ ...squads[line], count }] : []));
  }

  /** One that is differently equipped starts a line of its own. */
  function add(model: string) {
    const line = squads.findIndex((each) => each.model === model && !each.extras.length);
    line < 0 ? onChange([...squads, { model, count: 1, extras: [] }]) : step(line, 1);
  }

  return (
    <section class={`force side-${side}`} aria-label={name}>
      <header>
        <span>
          <b>{name}</b>{" "}
          <span class="quiet small block">
            {plural(total(squads), "model")}, {plural(points.reduce((sum, each) => sum + each, 0), "point")}
          </span>
        </span>
        {children}
      </header>
      {squads.map(({ model, count, extras }, line) => {
        const recruit = armoury.recruits.find((each) => each.name === model);
        const equip = (extra: string) =>
          onChange(replaced(squads, line, { model, count, extras: toggled(extras, extra) }));
        const options = (names: string[] = []) =>
          names.filter((each) => !extras.includes(each)).map((each) => <option key={each}>{each}</option>);
        return (
          <div key={line} class="line">
            <span class="squad">
              <Portrait token={recruit?.token ?? "generic"} side={side} />
              <span>
                <ModelLink name={model} />
                <small class="quiet">
                  {[
                    points[line] && plural(points[line], "point"),
                    ...recruit?.weapons.filter((each) => !extras.some((extra) => recruit.replaces[extra] === each)) ??
                      [],
                  ].filter(Boolean).join(", ")}
                </small>
              </span>
            </span>
            <span class="counted">
              {Boolean(recruit?.extras.length || recruit?.common.length) && (
                <Pick label={`Equip ${model}`} says="Equip" onPick={equip}>
                  {options(recruit?.extras)}
                  <optgroup label="For any model">{options(recruit?.common)}</optgroup>
                </Pick>
              )}
              <Stepper name={model} count={count} onStep={(by) => step(line, by)} />
            </span>
            {extras.length > 0 && (
              <span class="chips">
                {extras.map((extra) => (
                  <button
                    key={extra}
                    type="button"
                    aria-label={`Take away ${extra}`}
                    onClick={() => equip(extra)}
                  >
                    {extra} <Icon name="close" />
                  </button>
                ))}
              </span>
            )}
          </div>
        );
      })}
      {warnings.map((text) => <p key={text} class="harmful small" role="status">{text}</p>)}
      <footer>
        <button type="button" onClick={() => recruiting.value = true}>
          <Icon name="plus" /> Add models
        </button>
        {squads.length > 0 && <button type="button" class="link" onClick={() => onChange([])}>Clear</button>}
        {onRemove && (
          <button type="button" class="link" aria-label={`Remove the ${name.toLowerCase()}`} onClick={onRemove}>
            Remove
          </button>
        )}
      </footer>
      {recruiting.value && (
        <Recruiting
          title={`Add to the ${name.toLowerCase()}`}
          side={side}
          recruits={armoury.recruits}
          countOf={(model) => total(squads.filter((each) => each.model === model))}
          problem={squads.length ? problem : null}
          onAdd={add}
          onClose={() => recruiting.value = false}
        />
      )}
    </section>
  );
}
