import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { capital, classes, plural } from "../shell/format.ts";
import { Icon } from "../shell/Icon.tsx";
import { CardEditor } from "./CardEditor.tsx";
import { Assumed, Icons } from "./Cards.tsx";
import { Chance, percent } from "./Chances.tsx";
import { Symbols } from "./dice.tsx";
import { NeedPicker } from "./NeedPicker.tsx";
import { Count } from "./Count.tsx";
import type { Table } from "./table.ts";
import type { Face, Of } from "./types.ts";

/** An advisor is told its next Challenge. */
export function Naming({ table }: { table: Table }) {
  const { cards, limits } = table.view.value, before = table.undone as Partial<Of<"Face">> | undefined;
  const need = useSignal<Face[]>(before?.need ?? []), daleks = useSignal(before?.daleks ?? 0);
  const face = () => table.play({ kind: "face", need: need.value, daleks: daleks.value });
  return (
    <>
      <button type="button" class="td-team" disabled={!table.due.value} onClick={() => table.picking.value = true}>
        <span>
          <b>Your cards</b> <small>{cards.map(({ name }) => name).join(", ")}</small>
        </span>
        <Icon name="pencil" />
      </button>
      <h2 data-next>What does the Challenge need?</h2>
      <NeedPicker need={need.value} most={limits.dice} onChange={(to) => need.value = to} />
      <Count name="Daleks here" count={daleks.value} most={limits.daleks} onChange={(to) => daleks.value = to} />
      <div class="td-foot">
        <button type="button" class="primary" disabled={table.idle || !need.value.length} onClick={face}>
          Face the Challenge
        </button>
      </div>
    </>
  );
}

export function Travel({ table }: { table: Table }) {
  return (
    <>
      <h2 data-next>Where to?</h2>
      {table.view.value.run!.offers.map(({ location, zone, dilemma, need, daleks, reward, fail }, to) => (
        <button
          key={location}
          type="button"
          class="td-offer"
          disabled={table.idle}
          onClick={() => table.play({ kind: "travel", to })}
        >
          <span>
            <b>{location}</b>, {zone}: <i>{dilemma}</i>
          </span>
          <Symbols of={need} />
          <small class="quiet">{need.map(capital).join(", ")}</small>
          {daleks > 0 && (
            <small class="harmful">
              {plural(daleks, "Dalek marker")} here will take {daleks === 1 ? "a die" : `${daleks} dice`}.
            </small>
          )}
          <small>Reward: {reward}</small>
          <small>Fail: {fail}</small>
        </button>
      ))}
    </>
  );
}

export function Recruiting({ table }: { table: Table }) {
  const { recruits, mode } = table.view.value, chances = useChances(table, recruits);
  const entering = useSignal(false);
  const known = Object.values(chances), best = known.length === recruits.length ? Math.max(...known) : null;
  // At a real table it is most often nobody, and the list is long.
  const listed = mode === "advisor" ? [recruits.at(-1)!, ...recruits.slice(0, -1)] : recruits;
  return (
    <>
      {entering.value && (
        <CardEditor
          table={table}
          kind="companion"
          onEntered={(who) => table.inTurn(() => ({ kind: "recruit", who }))}
          onClose={() => entering.value = false}
        />
      )}
      <h2 data-next>{mode === "advisor" ? "Does anyone join you?" : "Recruit a Companion?"}</h2>
      <div class="td-list">
        {mode === "advisor" && (
          <p class="quiet small" role="status">
            {best
              ? `Best: ${listed.find(({ label }) => chances[label] === best)!.label}, for ${percent(best)}.`
              : "Your chance with each, and the best pool:"}
          </p>
        )}
        {listed.map(({ move, label, cards }) => (
          <button
            key={label}
            type="button"
            class={classes(!!best && chances[label] === best && "td-best")}
            disabled={table.idle}
            onClick={() => table.play(move)}
          >
            <span>
              <b>{label}</b>
              {move.deck
                ? <small>{cards.map(({ name }) => name).join(", ")}</small>
                : cards[0] && <Icons card={cards[0]} />}
            </span>
            <Chance of={chances[label]} />
          </button>
        ))}
      </div>
      {mode === "advisor" && (
        <button type="button" class="link" onClick={() => entering.value = true}>
          Enter a Companion who is not here
        </button>
      )}
      <Assumed among={recruits.flatMap(({ move, cards }) => move.deck ? [] : cards)} />
    </>
  );
}

/** Each takes a moment, so they are asked one at a time and shown as they come. */
function useChances(table: Table, recruits: Of<"Recruitment">[]) {
  const { session, advising } = table, found = useSignal<Record<string, number>>({});
  useEffect(() => {
    let wanted = advising.value;
    found.value = {};
    (async () => {
      for (const { move, label } of recruits.toSorted((a, b) => a.cards.length - b.cards.length)) {
        const reply = wanted && await table.explain<Of<"Recruiting">>({ kind: "recruit", move }).catch(() => null);
        if (wanted && reply) found.value = { ...found.value, [label]: reply.chance };
      }
    })();
    return () => wanted = false;
  }, [session.status.value.log, advising.value, session.offline.value]);
  return found.value;
}
