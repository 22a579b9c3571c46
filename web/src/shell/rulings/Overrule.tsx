import { useMemo } from "preact/hooks";
import { Dialog } from "../Dialog.tsx";
import { Dice, Modifiers } from "../Dice.tsx";
import type { Session } from "../session.ts";
import { Keypad } from "./Keypad.tsx";
import { Pool } from "./pool.ts";
import { closeSheet, useWishing, WishForm } from "./Wishing.tsx";

/** Give the roll at a line of the log other faces. */
export function Overrule({ session, about }: { session: Session; about?: string }) {
  const line = useMemo(() => session.lines.value.find(({ n }) => n === Number(about))!, []), thrown = line.thrown!;
  const pool = useMemo(() => new Pool(thrown.faces.length, thrown.sides), []);
  const wishing = useWishing(session);
  function submit() {
    const faces = pool.full.value;
    if (faces) wishing.make({ kind: "overrule", line: line.n, faces }, session.live.value[0].seat);
  }
  return (
    <Dialog title="Overrule a roll" onClose={() => closeSheet(session)}>
      <WishForm wishing={wishing} does="Overrule" disabled={!pool.full.value} onSubmit={submit}>
        <p class="was">
          <Dice thrown={thrown} />
          <span>
            {line.text} {thrown.needs && `It needed ${thrown.needs}.`} <Modifiers modifiers={thrown.modifiers} />
          </span>
        </p>
        <p class="quiet small">
          Give what the dice should show. Play goes on from that roll, and any later move is taken back.
        </p>
        <Keypad pool={pool} onEnter={submit} />
      </WishForm>
    </Dialog>
  );
}
