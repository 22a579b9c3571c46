import { useSignal } from "@preact/signals";
import { Dialog } from "../Dialog.tsx";
import { Segments } from "../Segments.tsx";
import type { Session } from "../session.ts";
import { contenders, names, others, sidesLeft, takeProblem } from "./say.ts";
import { closeSheet, useWishing, WishForm } from "./Wishing.tsx";

// No seat has this id.
const DRAW = "";

const named = (session: Session, seats: string[]) =>
  Object.fromEntries(seats.map((seat) => [seat, names(session, [seat])]));

export function Verdict({ session }: { session: Session }) {
  const wishing = useWishing(session), winner = useSignal(DRAW), { result } = session.live.value[0];
  return (
    <Dialog title="Declare the result" onClose={() => closeSheet(session)}>
      <WishForm
        wishing={wishing}
        does={result ? "Change the result" : "End the game"}
        onSubmit={() => wishing.make({ kind: "verdict", winner: winner.value || null })}
      >
        <div class="setting">
          <span>The winner</span>
          <Segments
            label="The winner"
            options={{ ...named(session, sidesLeft(session)), [DRAW]: "A draw" }}
            value={winner.value}
            onChange={(to) => winner.value = to}
          />
        </div>
      </WishForm>
    </Dialog>
  );
}

export function Draw({ session }: { session: Session }) {
  const wishing = useWishing(session);
  return (
    <Dialog
      title={others(session).length ? "Offer a draw?" : "Call it a draw?"}
      onClose={() => closeSheet(session)}
    >
      <WishForm
        wishing={wishing}
        does="End in a draw"
        asks="Offer a draw"
        onSubmit={() => wishing.make({ kind: "verdict", winner: null })}
      >
        <p>The game would end now, with no winner.</p>
      </WishForm>
    </Dialog>
  );
}

export function Concede({ session }: { session: Session }) {
  const wishing = useWishing(session), here = contenders(session).map(({ seat }) => seat);
  const seat = useSignal(here.find((each) => each === session.status.value.seat) ?? here[0]);
  const left = sidesLeft(session).filter((each) => each !== seat.value);
  const concede = async () => await session.send(seat.value, "concede", {}) ? null : takeProblem(session);
  return (
    <Dialog title="Concede the game?" onClose={() => closeSheet(session)}>
      <WishForm wishing={wishing} does="Concede" asks={null} onSubmit={() => wishing.attempt(concede)}>
        {here.length > 1 && (
          <div class="setting">
            <span>Who gives up</span>
            <Segments
              label="Who gives up"
              options={named(session, here)}
              value={seat.value}
              onChange={(to) => seat.value = to}
            />
          </div>
        )}
        <p>
          {left.length > 1
            ? `Play goes on between ${names(session, left)}.`
            : `The game ends at once${left.length ? `, with victory for ${names(session, left)}` : ""}.`}
        </p>
      </WishForm>
    </Dialog>
  );
}
