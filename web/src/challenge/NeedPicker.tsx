import { useRef } from "preact/hooks";
import { capital } from "../shell/format.ts";
import { Mark } from "./dice.tsx";
import { type Face, SYMBOLS } from "./types.ts";

/** Tap a symbol to need one more of it, and one that is needed to take it away. */
export function NeedPicker({ need, most, onChange }: { need: Face[]; most: number; onChange(need: Face[]): void }) {
  const add = (symbol: Face) => onChange([...need, symbol].sort((a, b) => SYMBOLS.indexOf(a) - SYMBOLS.indexOf(b)));
  const isFull = need.length >= most, keys = useRef<HTMLDivElement>(null);
  function remove(index: number) {
    onChange(need.toSpliced(index, 1));
    // The last button is the one that goes, and must not take the focus with it.
    if (index === need.length - 1) keys.current!.querySelector("button")!.focus({ preventScroll: true });
  }
  return (
    <>
      <div class="td-need" role="group" aria-label="Needed">
        {need.map((symbol, index) => (
          <button
            key={index}
            type="button"
            aria-label={`Remove ${capital(symbol)}`}
            onClick={() => remove(index)}
          >
            <Mark symbol={symbol} />
          </button>
        ))}
        {!need.length && <span class="quiet">Tap each symbol on the two tiles.</span>}
      </div>
      <p class="unseen" role="status">{need.map(capital).join(", ")}</p>
      <div class="td-keys" role="group" aria-label="Symbols" ref={keys}>
        {SYMBOLS.map((symbol) => (
          <button
            key={symbol}
            type="button"
            aria-disabled={isFull}
            onClick={() => isFull || add(symbol)}
          >
            <Mark symbol={symbol} /> {capital(symbol)}
          </button>
        ))}
      </div>
      {isFull && (
        <p class="quiet small">
          A pool has at most {most} dice, and each symbol takes one. Tap one above to remove it.
        </p>
      )}
    </>
  );
}
