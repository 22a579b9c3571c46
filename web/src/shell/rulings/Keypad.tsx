import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Die } from "../Dice.tsx";
import { classes } from "../format.ts";
import { IconButton } from "../Icon.tsx";
import type { Pool } from "./pool.ts";

interface Props {
  pool: Pool;
  disabled?: boolean;
  onEnter: () => void;
  /** What the R key does. */
  onRoll?: () => void;
  children?: ComponentChildren;
}

/** A big key for each face, under the dice given so far. The keyboard's digits work wherever the focus is. */
export function Keypad({ pool, disabled, onEnter, onRoll, children }: Props) {
  const root = useRef<HTMLDivElement>(null), { sides, keys } = pool;

  function onKey(event: KeyboardEvent) {
    const { key } = event, target = event.target as Element;
    const covered = document.querySelector("dialog[open]") !== root.current!.closest("dialog");
    const typing = target.matches("select, textarea, input:not([type=checkbox], [type=radio])");
    if (disabled || covered || typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const pressing = target.matches("button, a, summary, input");
    if (/^\d$/.test(key)) pool.type(key);
    else if (key === "Backspace") pool.erase();
    else if (key === "," || (key === " " && !pressing)) pool.finish();
    else if (key === "Enter" && !pressing) (pool.finish(), onEnter());
    else if (key.toLowerCase() === "r" && onRoll) onRoll();
    else return;
    event.preventDefault();
    // Otherwise Enter would press whichever button was clicked last.
    if (pressing) root.current!.focus();
  }
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <div
      class="keypad"
      role="group"
      aria-label={`Faces of ${pool.faces.value.length}D${sides}`}
      ref={root}
      tabIndex={-1}
    >
      {pool.slip.value && <p class="refusal small" role="alert">{pool.slip.value}</p>}
      <div class="given">
        <div class={classes("slots", pool.faces.value.length > 8 && "many")}>
          {pool.faces.value.map((face, index) => {
            const current = index === pool.at.value, digits = current && pool.digits.value;
            return (
              <button
                type="button"
                key={index}
                aria-label={`Die ${index + 1}: ${face ?? "not given"}`}
                aria-current={current}
                disabled={disabled}
                onClick={() => pool.choose(index)}
              >
                {digits ? `${digits}_` : face && <Die face={face} sides={sides} />}
              </button>
            );
          })}
        </div>
        <IconButton name="erase" label="Erase" title="Erase (Backspace)" onClick={() => disabled || pool.erase()} />
        {children}
      </div>
      <div class={classes("keys", keys.length > 6 && "rows", keys.length > 12 && "small-keys")}>
        {keys.map(({ label, face, press }, index) => (
          <button type="button" key={index} aria-label={label} disabled={disabled} onClick={press}>
            {face && sides === 6 ? <Die face={face} sides={sides} /> : label}
          </button>
        ))}
      </div>
    </div>
  );
}
