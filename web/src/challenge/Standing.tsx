import { capital, classes, plural } from "../shell/format.ts";
import { Check } from "../shell/fields.tsx";
import { Icon } from "../shell/Icon.tsx";
import { Stepper } from "../shell/Stepper.tsx";
import { Assumed, CardList } from "./Cards.tsx";
import { Mark } from "./dice.tsx";
import { hints, type Table } from "./table.ts";
import type { Of } from "./types.ts";

const placedIn = ({ markers }: Of<"RunView">) => markers.reduce((sum, { count }) => sum + count, 0);

/** Whether one more marker could end the run. */
const isPerilous = (run: Of<"RunView">) => placedIn(run) === run.most_markers || run.on_earth + 1 === run.earth_falls;

/** The tokens, and what the Challenge needs: always in sight. */
export function Standing({ table }: { table: Table }) {
  const { mode, tokens, hand, need, run, won, daleks } = table.view.value;
  return (
    <div class="td-standing">
      <div class="td-stock">
        <Stock table={table} name="Sonic tokens" field="tokens" count={tokens} />
        {hand !== null && <Stock table={table} name="Cards in hand" field="hand" count={hand} />}
        {run && (
          <span>
            Won <b>{won}</b> of {run.goal}
          </span>
        )}
        {mode !== "advisor" && <Check label="Advice" value={hints.value} onChange={(to) => hints.value = to} />}
      </div>
      {run && !run.stop && (
        <p class={classes("td-markers small", isPerilous(run) && "harmful")}>
          Dalek markers: <b>{placedIn(run)}</b> of {run.most_markers}. On Earth: <b>{run.on_earth}</b> (you lose at{" "}
          {run.earth_falls}).
        </p>
      )}
      {run?.stop && (
        <p class="small">
          <b>{run.stop.location}</b>, {run.stop.zone}: <i>{run.stop.dilemma}</i>
          {daleks > 0 && `. ${plural(daleks, "Dalek marker")}.`}
        </p>
      )}
      {need.length > 0 && (
        <ul class="td-need" aria-label="The Challenge">
          {need.map(({ symbol, met }, index) => (
            <li
              key={index}
              class={classes(met && "td-met")}
              title={capital(symbol)}
              aria-label={`${capital(symbol)}, ${met ? "matched" : "missing"}`}
            >
              <Mark symbol={symbol} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function Stock({ table, name, field, count }: { table: Table; name: string; field: "tokens" | "hand"; count: number }) {
  const { session } = table, { mode, limits } = table.view.value;
  if (mode !== "advisor" || !table.due.value || session.status.value.rolling) {
    return (
      <span>
        {name} <b>{count}</b>
      </span>
    );
  }
  // Quick taps wait their turn, so that none is lost.
  const step = (by: number) =>
    table.inTurn((view) => {
      const to = view[field]! + by;
      return to >= 0 && to <= limits.tokens ? { kind: "count", [field]: to } : null;
    });
  return (
    <span>
      {name} <Stepper name={name} count={count} onStep={step} />
    </span>
  );
}

/** The cards in play, and in a run the Daleks. */
export function Side({ table }: { table: Table }) {
  const { cards, run, mode } = table.view.value;
  return (
    <aside class="td-side" aria-label="Cards">
      {run && <Daleks run={run} />}
      <h3 class="eyebrow">In play</h3>
      <CardList of={cards} />
      <Assumed among={cards} />
      {mode === "advisor" && table.due.value && !table.session.status.value.rolling && (
        <button
          type="button"
          onClick={() => table.picking.value = true}
        >
          <Icon name="pencil" /> Change your cards
        </button>
      )}
    </aside>
  );
}

function Daleks({ run }: { run: Of<"RunView"> }) {
  return (
    <section class="td-daleks card" aria-label="Daleks">
      <h3>
        Dalek markers: {placedIn(run)} of {run.most_markers}
      </h3>
      <dl>
        {run.markers.map(({ place, count }) => (
          <div key={place}>
            <dt>{place}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      <p
        class={classes("small", isPerilous(run) ? "harmful" : "quiet")}
      >
        You lose if more than {run.most_markers} are needed, or with {run.earth_falls} on Earth, which has{" "}
        {run.on_earth}.
      </p>
    </section>
  );
}
