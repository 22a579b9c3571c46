import type { Line } from "../api.ts";
import { Icon } from "../Icon.tsx";
import type { Session } from "../session.ts";
import { ReplayButton } from "../timeline/Sheets.tsx";
import { isAside } from "./abandoned.ts";
import { speaker } from "./say.ts";

/** What can be done about an opened line of the log. */
export function LineButtons({ session, line }: { session: Session; line: Line }) {
  const speaks = !!speaker(session);
  const open = (name: string) => () => session.sheet.value = { name, about: String(line.n) };
  const isPast = session.lines.value.some((each) => each.n > line.n && !isAside(each));
  return (
    <div class="buttons">
      <ReplayButton session={session} line={line.n} />
      {speaks && isPast && !isAside(line) && (
        <button type="button" onClick={open("rewind")}>
          <Icon name="undo" /> Go back to here
        </button>
      )}
      {speaks && line.thrown && !line.thrown.marks && line.facts?.kind !== "roll" && (
        <button type="button" onClick={open("overrule")}>
          <Icon name="die" /> Overrule
        </button>
      )}
    </div>
  );
}
