import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Schemas } from "../api.ts";
import { Modifiers } from "../Dice.tsx";
import { takeFocus } from "../focus.ts";
import { capital, classes } from "../format.ts";
import { Icon } from "../Icon.tsx";
import type { Session } from "../session.ts";
import { Keypad } from "./Keypad.tsx";
import { Pool } from "./pool.ts";
import { sendDice } from "./RealDice.tsx";
import { names } from "./say.ts";

type Roll = Schemas["RollView"];

/** Long enough to correct a slip. The style sheet shows it running out. */
const GRACE_MS = 1200;
/** A larger pool is worth a second look, so it always waits for Done. */
const MOST_UNCHECKED = 6;

/** The pad for whoever has real dice to throw, and a word for everyone else. */
export function DicePad({ session }: { session: Session }) {
  const { decision, rolling, due, seat, seq } = session.status.value;
  if (!rolling || rolling.marks || session.replay.value || session.pointing.value) return null;
  if (decision?.roll) return <Pad key={`${seat} ${seq}`} session={session} roll={decision.roll} />;
  return (
    <p class="rolling card" role="status">
      <Icon name="die" />
      <span>
        <b>{names(session, due)}</b>: rolling {rolling.dice}D{rolling.sides}. {capital(rolling.why)}
        {rolling.needs && `, needing ${rolling.needs}`}.
      </span>
    </p>
  );
}

function Pad({ session, roll }: { session: Session; roll: Roll }) {
  const pool = useMemo(() => new Pool(roll.dice, roll.sides), []);
  const sent = useSignal(false), faces = pool.full.value, busy = session.busy.value;
  const counting = sendDice.value === "soon" && roll.dice <= MOST_UNCHECKED && !!faces && !pool.correcting.value &&
    !busy && !sent.value;

  async function send(faces: number[] | null) {
    if (sent.value) return;
    sent.value = true;
    // After a refusal it waits to be sent again by hand.
    if (!await session.play({ kind: "dice", faces })) (pool.choose(pool.at.value), sent.value = false);
  }
  const done = () => void (pool.full.value && send(pool.full.value));
  useEffect(() => {
    const timer = counting ? setTimeout(done, GRACE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [counting, faces]);

  const whose = roll.seat && (session.shared || roll.seat !== session.status.value.seat) && names(session, [roll.seat]);
  return (
    <section
      class={classes("dice-pad card", roll.again && "again")}
      aria-label="Real dice"
      aria-describedby="to-throw"
      tabIndex={-1}
      ref={takeFocus}
    >
      <header>
        <div id="to-throw">
          <h2>{capital(roll.why)}</h2>
          <p>
            Roll <b>{roll.dice}D{roll.sides}</b>
            {whose && ` for ${whose}`}
            {roll.needs && (
              <>
                , needing <b>{roll.needs}</b>
              </>
            )}
          </p>
        </div>
        <button type="button" title="Let the computer roll (R)" disabled={busy} onClick={() => send(null)}>
          Roll for me
        </button>
      </header>
      {roll.modifiers.length > 0 && (
        <p>
          <Modifiers modifiers={roll.modifiers} />
        </p>
      )}
      <Keypad pool={pool} disabled={sent.value} onEnter={done} onRoll={() => send(null)}>
        <button type="button" class="primary done" disabled={!faces || busy} onClick={done}>
          Done {counting && <i key={faces.join()} />}
        </button>
      </Keypad>
    </section>
  );
}
