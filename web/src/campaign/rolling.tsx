import { signal, useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import "./calls.css";
import { Die } from "../shell/Dice.tsx";
import { classes } from "../shell/format.ts";
import { Keypad } from "../shell/rulings/Keypad.tsx";
import { Pool } from "../shell/rulings/pool.ts";

/** Only one keypad is open at a time, as each of them takes the keyboard's digits. */
const typing = signal<string | null>(null);

interface Props {
  verb?: string;
  /** Whether it is the referee's screen, and a player's roll. */
  theirs: boolean;
  dice: number;
  sides: number;
  /** It is given the faces of real dice, or nothing if the computer is to throw. */
  onRoll(dice?: number[]): void;
}

/** The two ways to make a roll that has been called for. */
export function RollButtons({ verb, theirs, dice, sides, onRoll }: Props) {
  const id = useId(), open = typing.value === id;
  return (
    <>
      <div class="buttons">
        <button
          type="button"
          class={classes(!theirs && "primary")}
          onClick={() => (typing.value = null, onRoll())}
          data-next
        >
          {verb ?? (theirs ? "Roll for them" : "Roll")}
        </button>
        <button type="button" aria-expanded={open} onClick={() => typing.value = open ? null : id}>
          Real dice
        </button>
      </div>
      {open && <RealDice dice={dice} sides={sides} onDone={onRoll} />}
    </>
  );
}

/** It stays open, and empties, since a roll may go on to want another die. */
function RealDice({ dice, sides, onDone }: { dice: number; sides: number; onDone(faces: number[]): void }) {
  const current = useSignal(new Pool(dice, sides)), pool = current.value;
  function done() {
    if (!pool.full.value) return;
    current.value = new Pool(dice, sides);
    onDone(pool.full.value);
  }
  return (
    <Keypad pool={pool} onEnter={done}>
      <button type="button" class="primary done" aria-disabled={!pool.full.value} onClick={done}>Done</button>
    </Keypad>
  );
}

export function Faces({ dice, sides }: { dice: number[]; sides: number }) {
  return !dice.length ? null : (
    <span class="dice" role="img" aria-label={`Rolled ${dice.join(" and ")}`}>
      {dice.map((face, at) => <Die key={at} face={face} sides={sides} />)}
    </span>
  );
}
