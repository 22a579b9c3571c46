import { useLayoutEffect, useRef } from "preact/hooks";
import "./rolls.css";
import { dropRepeat } from "../../shell/clicks.ts";
import { Empty } from "../../shell/Empty.tsx";
import type { Table } from "../table.ts";
import type { Character, Of } from "../types.ts";
import { Call } from "./Call.tsx";
import { Class } from "./Class.tsx";
import { Contest } from "./Contest.tsx";
import { Swimmer } from "./Swimmer.tsx";

/** Whatever is under way: rolls, contests, swimmers and classes. What waits on this screen comes first. */
export function Rolls({ table }: { table: Table }) {
  const { calls, contests, classes: taught, characters } = table.view.value, box = useRef<HTMLElement>(null);
  const isMine = ({ who }: Of<"CallView">) => Number(!!table.character(who)?.mine);
  const sorted = calls.toSorted((a, b) => isMine(b) - isMine(a));
  const open = sorted.filter(({ outcome }) => !outcome), done = sorted.filter(({ outcome }) => outcome);
  const swimmers = characters.filter(({ water }) => water);
  const waiting = open.length > 0 || contests.some(({ over }) => !over);
  const isAwaited = (who: string) => table.view.value.calls.some((each) => each.who === who && !each.outcome);
  const card = (call: Of<"CallView">) => <Call key={`${call.who} ${call.secret}`} table={table} call={call} />;
  const contest = (each: Of<"ContestView">) => <Contest key={each.secret} table={table} contest={each} />;
  const swimmer = (each: Character) => <Swimmer key={each.id} table={table} character={each} />;
  const classCards = taught.map((each) => <Class key={each.who} table={table} taught={each} />);
  useLayoutEffect(() => box.current!.scrollTo(0, 0), [open.length, waiting]);
  return (
    <section
      class="tw-rolls"
      ref={box}
      aria-label="Rolls"
      tabIndex={0}
      data-next={!table.runs && !waiting || undefined}
      onClickCapture={dropRepeat}
    >
      {contests.filter(({ over }) => !over).map(contest)}
      {open.map(card)}
      {table.runs && open.length > 1 && (
        <button
          type="button"
          onClick={() => table.rollFor(open.map(({ who }) => who), isAwaited)}
        >
          Roll for them all
        </button>
      )}
      {table.runs && classCards}
      {swimmers.filter(({ mine }) => mine).map(swimmer)}
      {contests.filter(({ over }) => over).map(contest)}
      {done.map(card)}
      {swimmers.filter(({ mine }) => !mine).map(swimmer)}
      {!table.runs && classCards}
      {table.runs && calls.length + contests.length > 0 && (
        <div class="buttons">
          {(done.length > 0 || contests.some(({ over }) => over)) && (
            <button
              type="button"
              onClick={() => table.play({ kind: "clear" })}
            >
              Clear the results
            </button>
          )}
          {waiting && (
            <button type="button" onClick={() => table.play({ kind: "clear", waiting: true })}>Call it all off</button>
          )}
        </div>
      )}
      {calls.length + contests.length + taught.length + swimmers.length === 0 && (
        <Empty
          says={table.runs
            ? "Find a task, and ask for a roll. It will show here, with what comes of it."
            : "When the referee asks for a roll, it will show here."}
        />
      )}
    </section>
  );
}
