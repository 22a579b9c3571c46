import "./keeping.css";
import { hosting } from "../access.ts";
import { Dialog } from "../Dialog.tsx";
import type { Session } from "../session.ts";
import { MenuItem } from "../table/MenuItem.tsx";
import { REFEREE, seatName, SPECTATOR } from "../together/names.ts";
import { type Asker, asKnownTo, backup, Export, finished, toSend, type Way } from "./Export.tsx";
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
  const found = [toSend(by(seats[0]))];
  for (const seat of seats.filter((each) => each !== REFEREE && each !== SPECTATOR)) {
    found.push(asKnownTo(seatName(session, seat), by(seat)));
  }
  if (hosting.value) found.push(backup((path, options) => asHost(`/games/${session.id}${path}`, options)));
  else if (seats.includes(REFEREE)) found.push(backup(by(REFEREE)));
  return found;
}
