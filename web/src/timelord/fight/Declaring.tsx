import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Words } from "../../shell/fields.tsx";
import { Percent } from "../../shell/Percent.tsx";
import { useAnswer } from "../../campaign/table.ts";
import { classes } from "../../shell/format.ts";
import { stepAmongButtons } from "../keys.ts";
import { OddsList } from "../parts.tsx";
import type { Mark, Table } from "../table.ts";
import type { Of, Plan } from "../types.ts";

type Picker = Of<"Picker">;

interface Props {
  table: Table;
  who: string;
  /** A change of mind, once the turn is revealed. */
  late: boolean;
  /** Whether it can be put away without declaring. */
  optional: boolean;
  onDone(): void;
}

/** A declaration, built by tapping. The server lays out the rows, and each pick holds the whole next plan. */
export function Declaring({ table, who, late, optional, onDone }: Props) {
  const plan = useSignal<Plan | null>(null), why = useSignal<string | null>(null);
  const barred = useSignal<string | null>(null), query = { kind: "plan", who, plan: plan.value, late };
  const { answer: draft, refusal, fresh } = useAnswer<Of<"Draft">>(table, query);

  function choose(pick: Of<"PlanPick">) {
    barred.value = pick.refusal;
    if (!pick.refusal) plan.value = pick.plan;
  }
  useEffect(() => {
    const marks = (kind: string) =>
      new Map<string, Mark>(
        draft?.pickers.filter(({ on_map }) => on_map === kind).flatMap(({ picks }) => picks)
          .filter(({ id, refusal }) => id && !refusal)
          .map((pick) => [pick.id!, { chosen: pick.chosen, chance: pick.chance, choose: () => choose(pick) }]),
      );
    table.aiming.value = { who, areas: marks("area"), characters: marks("character") };
    return () => table.aiming.value = null;
  }, [draft]);

  async function declare() {
    // The last tap counts, even if its answer has yet to arrive.
    const latest = plan.value ?? draft!.plan, reason = latest.do === "use" ? { why: why.value ?? latest.why } : {};
    if (await table.play({ kind: late ? "change" : "declare", who, plan: { ...latest, ...reason } })) onDone();
  }
  const name = table.nameOf(who), trouble = barred.value ?? (fresh ? draft?.refusal ?? draft?.warning : null);
  const minor = draft?.pickers.filter(({ minor }) => minor) ?? [];
  const major = draft?.pickers.filter(({ minor }) => !minor) ?? [];
  const row = (each: Picker) => <Picks key={each.label} picker={each} choose={choose} />;
  return (
    <article class="rp-card tl-declaring" aria-label={`Declare for ${name}`}>
      <h2 data-next>{late ? `${name} thinks again, at 2 more difficulty` : `What will ${name} do?`}</h2>
      {refusal && <p class="refusal" role="alert">{refusal}</p>}
      {major.slice(0, 2).map(row)}
      {draft?.plan.do === "use" && (
        <Words
          label="To do what?"
          most={120}
          value={why.value ?? draft.plan.why ?? ""}
          onChange={(to) => why.value = to}
        />
      )}
      {major.slice(2).map(row)}
      {minor.length > 0 && (
        <details>
          <summary>Aim, disarm and more</summary>
          {minor.map(row)}
        </details>
      )}
      {!!draft?.workings.length && (
        <details>
          <summary>{draft.odds.length ? "How the odds are worked out" : "Why there are no odds"}</summary>
          {draft.workings.map((line) => <p key={line} class="small">{line}</p>)}
        </details>
      )}
      <footer>
        <div aria-live="polite" aria-atomic="true">
          <b>{draft && `${draft.text}.`}</b>
          {draft && <OddsList odds={draft.odds} />}
          {trouble && <p class="refusal small">{trouble}</p>}
        </div>
        <div class="buttons">
          <button type="button" class="primary" disabled={!draft || (fresh && !!draft.refusal)} onClick={declare}>
            {late ? "Do it" : "Declare"}
          </button>
          {optional && <button type="button" onClick={onDone}>Cancel</button>}
        </div>
      </footer>
    </article>
  );
}

/** A pick that cannot be made can still be tapped, to learn why not. */
function Picks({ picker: { label, picks }, choose }: { picker: Picker; choose(pick: Of<"PlanPick">): void }) {
  const tabStop = picks.find(({ chosen }) => chosen) ?? picks[0];
  return (
    <div class="rp-chips" role="toolbar" aria-label={label} onKeyDown={stepAmongButtons}>
      <span class="eyebrow">{label}</span>
      {picks.map((pick) => (
        <button
          type="button"
          key={`${pick.id} ${pick.label}`}
          class={classes(pick.refusal && "barred")}
          aria-pressed={pick.chosen}
          tabIndex={pick === tabStop ? 0 : -1}
          title={pick.refusal ?? undefined}
          onClick={() => choose(pick)}
        >
          {pick.label} {pick.note && <small>{pick.note}</small>} {pick.chance && <Percent chance={pick.chance} />}
        </button>
      ))}
    </div>
  );
}
