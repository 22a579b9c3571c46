import type { Session } from "../shell/session.ts";
import { MenuItem } from "../shell/table/MenuItem.tsx";
import { openReference } from "./Play.tsx";

/** A phone's header has no room for these. */
export const Items = ({ session }: { session: Session }) => (
  <>
    <MenuItem
      session={session}
      icon="book"
      label="Reference and odds"
      hint="Every rule and table"
      opens={openReference}
    />
    <MenuItem session={session} icon="settings" label="Settings" hint="Speed, look and real dice" opens="settings" />
  </>
);
