import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Percent } from "../../shell/Percent.tsx";
import { MoveDialog } from "../../campaign/MoveDialog.tsx";
import { useAnswer } from "../../campaign/table.ts";
import { classes, plural } from "../../shell/format.ts";
import { IconButton } from "../../shell/Icon.tsx";
import { PointsHeld } from "../sheets/SheetView.tsx";
import type { Table } from "../table.ts";
import type { Of } from "../types.ts";

type Ware = Of<"Ware">;
type Basket = Record<"levels" | "expertise", Record<string, number | undefined>>;

const NUMERALS = ["none", "I", "II", "III"];

const labelOf = ({ name, weapon }: Ware) => weapon ? `Expertise with the ${name}` : name;

function priceOf({ cost, next, refusal }: Ware): string {
  if (cost) return `Costs ${cost}`;
  if (next === null) return "At the top";
  return `Next: ${plural(next, "point")}${refusal ? ", out of reach" : ""}`;
}

export function Shop({ table, about: who }: { table: Table; about?: string }) {
  const basket = useSignal<Basket>({ levels: {}, expertise: {} });
  const { answer, refusal, fresh } = useAnswer<Of<"Shop">>(table, { kind: "shop", who, ...basket.value });
  // What can be bought comes first. The order is settled once, so that no row moves under a finger.
  const atFirst = useMemo(() => answer?.wares.filter(({ refusal }) => !refusal).map(labelOf) ?? [], [!answer]);
  const isFirst = (ware: Ware) => Number(atFirst.includes(labelOf(ware)));
  const wares = answer?.wares.toSorted((a, b) => isFirst(b) - isFirst(a)) ?? [], character = table.character(who);
  const total = wares.reduce((sum, { cost }) => sum + cost, 0);
  const shelf = (ware: Ware) => ware.weapon ? "expertise" : "levels";
  const wanted = (ware: Ware) => basket.value[shelf(ware)][ware.name] ?? ware.level;
  function step(ware: Ware, by: number) {
    const to = Math.min(wanted(ware) + by, ware.weapon ? NUMERALS.length - 1 : Infinity);
    basket.value = {
      ...basket.value,
      [shelf(ware)]: { ...basket.value[shelf(ware)], [ware.name]: to > ware.level ? to : undefined },
    };
  }
  const canAfford = wares.some(({ refusal }) => !refusal);
  const hint = canAfford
    ? "Press + beside what you want to raise."
    : "Nothing is within reach yet, so save your points.";
  const ready = fresh && total > 0 && !answer?.refusal && character?.mine && table.plays;
  return (
    <MoveDialog
      table={table}
      title={`${table.nameOf(who!)}'s points`}
      class="rp-sheets"
      verb={total ? `Buy, for ${plural(total, "point")}` : "Buy"}
      move={ready ? { kind: "buy", who, ...basket.value } : null}
      lacking={answer && !total ? hint : undefined}
      foreseen={refusal ?? answer?.refusal}
    >
      {character && <PointsHeld points={character.points} />}
      <ul class="tw-wares">
        {wares.map((ware) => {
          const { weapon, level, cost, gains } = ware, shown = (at: number) => weapon ? NUMERALS[at] : at;
          const label = labelOf(ware);
          return (
            <li
              key={label}
              class={classes(cost > 0 && "rp-picked", !cost && ware.refusal && "dear")}
              aria-label={label}
            >
              <div>
                <b>{label}</b>
                <small class="quiet">
                  {priceOf(ware)}
                </small>
              </div>
              <p class="tw-gains small">
                {gains.map(({ label, before, after }) => (
                  <span key={label} class={classes(after.p === before.p && "quiet")}>
                    <small>{label}</small>{" "}
                    <span>
                      <Percent chance={before} />
                      {after.p !== before.p && " → "}
                      {after.p !== before.p && <Percent chance={after} />}
                    </span>
                  </span>
                ))}
              </p>
              <span class="stepper">
                <IconButton
                  name="minus"
                  label={`Lower ${label}`}
                  onClick={() => step(ware, -1)}
                />
                <output>{shown(level)}{wanted(ware) > level && `→${shown(wanted(ware))}`}</output>
                <IconButton
                  name="plus"
                  label={`Raise ${label}`}
                  onClick={() => step(ware, 1)}
                />
              </span>
            </li>
          );
        })}
      </ul>
      <p class="quiet small">A new skill appears here once it has been watched or taught.</p>
    </MoveDialog>
  );
}
