import { hosting } from "../access.ts";
import type { Session } from "../session.ts";
import { MenuItem } from "../table/MenuItem.tsx";
import { Chat } from "./Chat.tsx";
import { NamePrompt } from "./Name.tsx";
import { Players, playersTitle } from "./Players.tsx";
import { RematchCall } from "./Rematch.tsx";

export const Above = ({ session }: { session: Session }) => (
  <>
    <NamePrompt session={session} />
    <RematchCall session={session} />
  </>
);

export const Over = ({ session }: { session: Session }) => (
  <>
    <Players session={session} />
    <Chat session={session} />
  </>
);

export const Items = ({ session }: { session: Session }) => (
  <MenuItem
    session={session}
    icon="people"
    label={playersTitle()}
    hint={!hosting.value
      ? "Who is here, and your name"
      : session.campaign
      ? "Send each player their link"
      : "Invite friends, or hand a side to the computer"}
    opens="players"
  />
);
