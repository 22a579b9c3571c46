import type { Session } from "../shell/session.ts";
import { MenuItem } from "../shell/table/MenuItem.tsx";
import { go } from "./reference/links.tsx";

/** A phone's header has no room for all of these. */
export const Items = ({ session }: { session: Session }) => (
  <>
    <MenuItem
      session={session}
      icon="help"
      label="How to play"
      hint="The goal, the special rules and the controls"
      opens="help"
    />
    <MenuItem
      session={session}
      icon="book"
      label="Reference and odds"
      hint="Every model, weapon and rule"
      opens={() => go("models")}
    />
    <MenuItem
      session={session}
      icon="settings"
      label="Settings"
      hint="Speed, look, dice and when to be asked"
      opens="settings"
    />
  </>
);
