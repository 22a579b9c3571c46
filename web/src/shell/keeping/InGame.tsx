import "./keeping.css";
import { hosting } from "../access.ts";
import { Dialog } from "../Dialog.tsx";
import type { Session } from "../session.ts";
import { MenuItem } from "../table/MenuItem.tsx";
import { REFEREE, seatName, SPECTATOR } from "../together/names.ts";
import {
  type Asker,
  asKnownTo,
  backup,
  Export,
  finished,
  toSend,
  type Way,
  wholeCampaign,
  withoutSecrets,
} from "./Export.tsx";
import { Rename } from "./Rename.tsx";
import { asHost } from "./shelf.ts";

const SHEET = "keep";

const heading = () => hosting.value ? "Rename or export" : "Export";

export function Items({ session }: { session: Session }) {
  const hint = hosting.value ? "Name this game, or save it as a file" : "Save this game as a file of your own";
  return <MenuItem session={session} icon="download" label={heading()} hint={hint} opens={SHEET} />;
}

export function Over({ session }: { session: Session }) {
  const close = () => session.sheet.value = null;
  return session.sheet.value?.name !== SHEET ? null : (
    <Dialog title={heading()} onClose={close}>
      {hosting.value && <Rename id={session.id} name={session.live.value[0].name} onDone={close} />}
      <Export ways={ways(session)} />
    </Dialog>
  );
}

function ways(session: Session): Way[] {
  const seats = session.live.value.map(({ seat }) => seat);
  const by = (seat: string): Asker => (path, options) => session.ask(seat, path, options);
  if (session.live.value[0].result) return [finished(by(seats[0]))];
  const own = seats.filter((each) => each !== REFEREE && each !== SPECTATOR)
    .map((seat) => asKnownTo(seatName(session, seat), by(seat)));
  const asTheHost: Asker = (path, options) => asHost(`/games/${session.id}${path}`, options);
  const knowing = hosting.value ? [asTheHost] : seats.includes(REFEREE) ? [by(REFEREE)] : [];
  return session.campaign
    ? [...knowing.map(wholeCampaign), ...own, withoutSecrets(by(seats[0]))]
    : [toSend(by(seats[0])), ...own, ...knowing.map(backup)];
}
