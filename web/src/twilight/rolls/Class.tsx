import { classes, plural } from "../../shell/format.ts";
import { listed } from "../../shell/together/names.ts";
import type { Table } from "../table.ts";
import type { Of } from "../types.ts";

const WEEK = 7;

export function Class(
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
