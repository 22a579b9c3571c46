import { Dialog } from "../shell/Dialog.tsx";
import { Icon, IconButton } from "../shell/Icon.tsx";
import { Items as Keeping } from "../shell/keeping/InGame.tsx";
import { lookUp } from "../shell/Reference.tsx";
import type { Session } from "../shell/session.ts";
import { Look } from "../shell/Settings.tsx";
import { MenuItem } from "../shell/table/MenuItem.tsx";
import type { Table } from "./table.ts";
import { GAME } from "./types.ts";

const SHEET = "advisor";

const ReferenceItem = ({ session }: { session: Session }) => (
  <MenuItem
    session={session}
    icon="book"
    label="Reference and odds"
    hint="The rules, the dice and the cards"
    opens={() => lookUp({ game: GAME, path: "" })}
  />
);

/** What a game on screen adds to the Table menu. */
export const Items = ({ session }: { session: Session }) => (
  <>
    <ReferenceItem session={session} />
    <MenuItem session={session} icon="settings" label="Settings" hint="Speed, look and real dice" opens="settings" />
  </>
);

/** An advisor's header. It has no other players, rulings or computer's dice, so its menu is short. */
export function AdvisorButtons({ table }: { table: Table }) {
  const { session } = table, { can_undo, can_rewind } = session.status.value;
  return (
    <>
      <button type="button" disabled={session.busy.value || !(can_undo || can_rewind)} onClick={() => table.undo()}>
        <Icon name="undo" /> Take back
      </button>
      <IconButton name="menu" label="Table" title="Table" onClick={() => session.sheet.value = { name: SHEET }} />
    </>
  );
}

export function AdvisorMenu({ session }: { session: Session }) {
  return session.sheet.value?.name !== SHEET ? null : (
    <Dialog title="Table" onClose={() => session.sheet.value = null}>
      <div class="menu">
        <ReferenceItem session={session} />
        <Keeping session={session} />
      </div>
      <Look />
    </Dialog>
  );
}
