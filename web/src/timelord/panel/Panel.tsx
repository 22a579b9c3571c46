import { useLayoutEffect, useRef } from "preact/hooks";
import { Empty } from "../../shell/Empty.tsx";
import { Question } from "../../shell/Question.tsx";
import { Fight } from "../fight/Fight.tsx";
import type { Table } from "../table.ts";
import { CallChart } from "./CallChart.tsx";
import { Calls } from "./Calls.tsx";
import { Profile } from "./Profile.tsx";
import { Prose } from "./Story.tsx";
import { Latest, type Teller } from "./Teller.tsx";

/** Whatever there is to do now. */
export function Panel({ table, teller }: { table: Table; teller: Teller }) {
  const view = table.view.value, picked = table.picked.value, box = useRef<HTMLElement>(null);
  const own = view.referee ? [] : view.characters.filter(({ mine }) => mine);
  const sole = picked.length === 1 ? table.character(picked[0]) : undefined;
  // In a fight, a player's own card would push the declaration off a phone.
  const one = view.fight && own.includes(sole!) ? undefined : sole;
  const awaited = view.calls.filter(({ done }) => !done).length;
  useLayoutEffect(() => box.current!.scrollTo(0, 0), [
    picked.length ? picked[0] : awaited,
    view.fight?.turn,
    view.fight?.stage,
  ]);
  return (
    <section class="tl-panel" ref={box} aria-label="Play" tabIndex={0}>
      <Question session={table.session} />
      {view.urgent && table.runs && <Urgent table={table} />}
      {awaited > 0 && <Calls table={table} />}
      <Latest teller={teller} />
      {!awaited && !picked.length && <Calls table={table} />}
      {one && <Profile table={table} character={one} brief={!!view.fight} />}
      {view.fight && <Fight table={table} fight={view.fight} />}
      {table.runs && picked.length > 0 && <CallChart table={table} who={picked} />}
      {/* Rolls that are over make way for whoever is picked. */}
      {!awaited && picked.length > 0 && <Calls table={table} />}
      {own.filter((each) => each !== one).map((each) => <Profile key={each.id} table={table} character={each} />)}
      {!view.referee && !own.length && table.plays && (
        <Empty says="You have no character yet. Ask the referee for one." />
      )}
      {!view.fight && !picked.length &&
        (view.referee ? table.runs && <Hints table={table} /> : <Setting table={table} />)}
    </section>
  );
}

function Urgent({ table }: { table: Table }) {
  const picked = table.picked.value;
  const who = picked.filter((id) => table.character(id)?.airless);
  return (
    <div class="rp-card tl-urgent">
      <p>Poison or lack of air is at work, so seconds count.</p>
      <div class="buttons">
        <button type="button" class="primary" onClick={() => table.play({ kind: "moment" })}>Next action turn</button>
        {picked.length > 1 && who.length > 0 && (
          <button
            type="button"
            onClick={() => table.play({ kind: "air", who, airless: false })}
          >
            Give air to those picked
          </button>
        )}
      </div>
    </div>
  );
}

function Setting({ table }: { table: Table }) {
  const { name, text } = table.view.value.scene.scene;
  return !text ? null : (
    <div class="tl-setting">
      <h2>{name}</h2>
      <Prose text={text} />
    </div>
  );
}

function Hints({ table }: { table: Table }) {
  const party = table.view.value.characters.filter(({ here, side, conscious }) =>
    here && conscious && side === "party"
  );
  const isFresh = table.view.value.notes.length > 0 && !table.session.lines.value.length;
  return (
    <div class="tl-hints">
      {isFresh && (
        <p class="rp-card">
          <span>
            Before you begin, read the{" "}
            <b>Notes and clues</b>, which are with the scene's story. Then read the scene aloud.
          </span>
        </p>
      )}
      <h2>Call for a roll</h2>
      {party.length
        ? (
          <div class="buttons">
            {party.length > 1 && (
              <button
                type="button"
                class="primary"
                data-next
                onClick={() => table.picked.value = party.map(({ id }) => id)}
              >
                The whole party
              </button>
            )}
            {party.map(({ id, name }) => (
              <button type="button" key={id} data-next onClick={() => table.pick(id)}>{name}</button>
            ))}
          </div>
        )
        : (
          <Empty says="None of the party is here and awake.">
            <button type="button" class="primary" data-next onClick={() => table.open("cast")}>Add a character</button>
          </Empty>
        )}
      <p class="quiet small">Pick who, and then the ability and difficulty. Anyone on the map can be picked too.</p>
    </div>
  );
}
