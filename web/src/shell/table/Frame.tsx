import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import "./table.css";
import type { Session } from "../session.ts";
import { Announcer } from "./Announcer.tsx";
import { CutOff } from "./CutOff.tsx";
import type { Part } from "./features.ts";
import { Menu } from "./Menu.tsx";
import { Parts } from "./Parts.tsx";

/** What goes round any game's page. */
export function Frame({ session, Items, children }: { session: Session; Items?: Part; children: ComponentChildren }) {
  return (
    <div class="frame">
      <Parts place="Above" session={session} />
      <div class="game">
        {children}
        <Pointing session={session} />
        <CutOff session={session} />
      </div>
      <Parts place="Below" session={session} />
      <Parts place="Over" session={session} />
      <Announcer session={session} />
      <Menu session={session} Items={Items} />
    </div>
  );
}

// It floats, so that the board does not shift just as a point is being chosen on it.
function Pointing({ session }: { session: Session }) {
  const pointing = session.pointing.value;
  useLayoutEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && pointing?.answer(null);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [pointing]);
  return pointing && (
    <div class="strip floating" role="status">
      <p>{pointing.prompt}</p>
      <button type="button" onClick={() => pointing.answer(null)}>Cancel</button>
    </div>
  );
}
