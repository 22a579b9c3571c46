import { Dialog } from "../Dialog.tsx";
import { IconButton } from "../Icon.tsx";
import type { Session } from "../session.ts";
import type { Part } from "./features.ts";
import { Parts } from "./Parts.tsx";

/** A game puts this in its header. */
export function TableButtons({ session }: { session: Session }) {
  return (
    <>
      <Parts place="Header" session={session} />
      <IconButton name="menu" label="Table" title="Table" onClick={() => session.sheet.value = { name: "menu" }} />
    </>
  );
}

export function Menu({ session, Items }: { session: Session; Items?: Part }) {
  return session.sheet.value?.name !== "menu" ? null : (
    <Dialog title="Table" onClose={() => session.sheet.value = null}>
      <div class="menu">
        {Items && <Items session={session} />}
        <Parts place="Items" session={session} />
      </div>
    </Dialog>
  );
}
