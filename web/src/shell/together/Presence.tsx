import { classes } from "../format.ts";
import { Icon } from "../Icon.tsx";
import type { Session } from "../session.ts";
import { ChatButton } from "./Chat.tsx";
import { hasCompany, isPerson, listed, peopleAt } from "./names.ts";
import { playersTitle } from "./Players.tsx";

const MOST_FACES = 4;

const initial = (name: string) => [...name.replace(/^the /i, "")][0].toUpperCase();

/** Who is here, and the chat. Someone who plays alone is shown neither. */
export function Presence({ session }: { session: Session }) {
  if (!hasCompany(session)) return null;
  const people = session.company.people.value;
  const missing = session.live.value[0].seats
    .filter(({ id, player, conceded }) => isPerson(player) && !conceded && !peopleAt(session, id).length);
  const here = listed(people.map(({ name, away }) => away ? `${name} (away)` : name)) || "nobody";
  const absent = missing.length ? ` Not connected: ${listed(missing.map(({ name }) => name))}.` : "";
  const label = `${playersTitle()}. Here: ${here}.${absent}`;
  return (
    <>
      <button
        type="button"
        class="presence"
        aria-label={label}
        title={label}
        onClick={() => session.sheet.value = { name: "players" }}
      >
        <Icon name="people" />
        <span class="faces">
          {people.slice(0, people.length > MOST_FACES ? MOST_FACES - 1 : undefined).map(({ id, name, away }) => (
            <i key={id} class={classes(away && "away")} data-sign={initial(name)} />
          ))}
          {people.length > MOST_FACES && <i data-sign={`+${people.length - MOST_FACES + 1}`} />}
          {missing.length > 0 && <i class="absent" data-sign="?" />}
        </span>
        <b class={classes("badge", missing.length ? "absent" : "complete")} data-sign={people.length} />
      </button>
      <ChatButton session={session} />
    </>
  );
}
