import { useLayoutEffect, useRef } from "preact/hooks";
import "./rolls.css";
import { Percent } from "../../shell/Percent.tsx";
import { Faces, RollButtons } from "../../campaign/rolling.tsx";
import { dropRepeat } from "../../shell/clicks.ts";
import { classes, plural } from "../../shell/format.ts";
import { listed } from "../../shell/together/names.ts";
import type { Table } from "../table.ts";
import type { Character, Of } from "../types.ts";
import { Call } from "./Call.tsx";

const WEEK = 7;

/** Whatever is under way: rolls, contests, swimmers and classes. What waits on this screen comes first. */
export function Rolls({ table }: { table: Table }) {
  const { calls, contests, classes: taught, characters } = table.view.value, box = useRef<HTMLElement>(null);
  const isMine = ({ who }: Of<"CallView">) => Number(!!table.character(who)?.mine);
  const sorted = calls.toSorted((a, b) => isMine(b) - isMine(a));
  const open = sorted.filter(({ outcome }) => !outcome), done = sorted.filter(({ outcome }) => outcome);
  const swimmers = characters.filter(({ water }) => water),
    waiting = open.length > 0 || contests.some(({ over }) => !over);
  const card = (call: Of<"CallView">) => <Call key={`${call.who} ${call.secret}`} table={table} call={call} />;
  const contest = (each: Of<"ContestView">) => <Contest key={each.secret} table={table} contest={each} />;
  const swimmer = (each: Character) => <Swimmer key={each.id} table={table} character={each} />;
  const classCards = taught.map((each) => <Class key={each.who} table={table} taught={each} />);
  useLayoutEffect(() => box.current!.scrollTo(0, 0), [open.length, waiting]);
  return (
    <section class="tw-rolls" ref={box} aria-label="Rolls" onClickCapture={dropRepeat}>
      {contests.filter(({ over }) => !over).map(contest)}
      {open.map(card)}
      {table.runs && open.length > 1 && (
        <button
          type="button"
          onClick={() => open.forEach(({ who }) => table.play({ kind: "roll", who }))}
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
        <p class="quiet">Rolls appear here, with their odds and what comes of them.</p>
      )}
    </section>
  );
}

function Contest({ table, contest }: { table: Table; contest: Of<"ContestView"> }) {
  const { title, kind, entrants, over, round, secret } = contest, winner = entrants.find(({ won }) => won);
  const mayRoll = ({ who, due }: Of<"EntrantView">) => due && table.plays && !!table.character(who)?.mine;
  return (
    <article
      class={classes("rp-card tw-call", !table.runs && entrants.some(mayRoll) && "due", secret && "secret")}
      aria-label="The contest"
    >
      <h3>
        {kind === "race" ? "Race" : "Competition"} <span class="quiet">{title}</span>{" "}
        {secret && <span class="rp-badge">Secret</span>}
      </h3>
      {over
        ? (
          <p>
            <b>{winner ? `${winner.name} wins.` : "Everyone fails, so nobody wins."}</b>
          </p>
        )
        : round > 1 && (
          <p>
            <b>A tie, so they roll again.</b>
          </p>
        )}
      <ul class="tw-entrants">
        {entrants.map((each, index) => (
          <li key={index} class={classes(each.won && "won")}>
            <span>
              <b>{each.name}</b> <small class="quiet">needs {each.target}{each.words && `: ${each.words}`}</small>
            </span>
            {each.dice.length ? <Faces dice={each.dice} sides={10} /> : (
              <small class="quiet">
                <Percent chance={each.chance} /> at the start
              </small>
            )}
            {mayRoll(each) && (
              <RollButtons
                theirs={table.runs && !!table.playerOf(each.who!)}
                dice={1}
                sides={10}
                onRoll={(dice) => table.play({ kind: "contend", who: each.who, dice })}
              />
            )}
          </li>
        ))}
      </ul>
    </article>
  );
}

function Class(
  { table, taught: { who, teacher, subject, students, points, days } }: { table: Table; taught: Of<"ClassView"> },
) {
  const lesson = (label: string, more: object) => (
    <button
      type="button"
      onClick={() => table.play({ kind: "lesson", who, ...more })}
    >
      {label}
    </button>
  );
  const rolling = table.view.value.calls.some((call) => call.who === who && !call.outcome);
  return (
    <article class="rp-card tw-call" aria-label={`${teacher}'s class`}>
      <h3>
        {teacher} <span class="quiet">teaches {subject}</span>
      </h3>
      <p class="small">
        For {listed(students.map((id) => table.nameOf(id)))}: {plural(points, "point")}
        {students.length > 1 && " each"}, if it succeeds.
      </p>
      <p class="tw-week">
        <span aria-hidden="true">
          {Array.from({ length: WEEK }, (_, day) => <i key={day} class={classes(day < days && "given")} />)}
        </span>
        {days} of {WEEK} days
      </p>
      {table.runs && !(days === WEEK && rolling) && (
        <div class="buttons">
          {days < WEEK - 1 && lesson("One day", {})}
          {lesson(days < WEEK ? "Finish the week" : "Call for the roll", { days: WEEK })}
          {days > 0 && days < WEEK && lesson("Miss a day", { missed: true })}
          <button type="button" onClick={() => table.play({ kind: "teach", who })}>Give up</button>
        </div>
      )}
    </article>
  );
}

function Swimmer({ table, character: { id, name, mine, water } }: { table: Table; character: Character }) {
  const { sunk, left, so_far, dressed, paces } = water!, acts = mine && table.plays;
  const swim = (more: object) => table.play({ kind: "swim", who: id, ...more });
  return (
    <article class="rp-card tw-call" aria-label={`${name} in the water`}>
      <h3>
        {name} <span class="quiet">in the water, {dressed ? "dressed" : "undressed"}</span>
      </h3>
      <p class={classes(sunk && "harmful")}>
        <b>{sunk ? "Sunk, and will drown if left there." : `${left} endurance left.`}</b> {so_far} so far.
      </p>
      {paces.map(({ pace, label, reach, minutes }) => (
        <div key={pace} class="tw-pace">
          <p class="small">
            <b>{label}</b> <span class="quiet">{reach}</span>
          </p>
          {acts && [1, 5].map((count) => (
            <button
              type="button"
              key={count}
              class={classes(minutes !== null && minutes < count && "harmful")}
              aria-label={`${label} for ${plural(count, "minute")}`}
              title={minutes !== null && minutes < count ? "That is more than is left, so they would sink" : undefined}
              onClick={() => swim({ pace, minutes: count })}
            >
              {count} min
            </button>
          ))}
        </div>
      ))}
      {acts && (!sunk || table.runs) && (
        <button type="button" onClick={() => swim({})}>{sunk ? "Pull them out" : "Leave the water"}</button>
      )}
    </article>
  );
}
