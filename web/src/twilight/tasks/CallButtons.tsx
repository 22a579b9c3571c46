import { dropRepeat } from "../../shell/clicks.ts";
import { classes } from "../../shell/format.ts";
import { Icon } from "../../shell/Icon.tsx";
import type { Of } from "../types.ts";

export type How = Of<"CallFor">["how"];

interface Props {
  /** Whose roll it is, to end each button's name. */
  whose: string;
  /** Whether there is a player to ask. */
  asks: boolean;
  disabled?: boolean;
  onCall(how: How): void;
}

/** The three ways to have a roll made. */
export function CallButtons({ whose, asks, disabled, onCall }: Props) {
  const calling = (how: How, label: string) => ({ "aria-label": label, disabled, onClick: () => onCall(how) });
  return (
    <div class="buttons tw-how" onClickCapture={dropRepeat}>
      <button type="button" class={classes(asks && !disabled && "primary")} {...calling("ask", `Ask ${whose}`)}>
        Ask
      </button>
      <button type="button" {...calling("roll", `Roll for ${whose}`)}>Roll</button>
      <button type="button" {...calling("secret", `Secret roll for ${whose}`)}>
        <Icon name="hidden" /> Secret
      </button>
    </div>
  );
}

export const CallsExplained = () => (
  <p class="quiet small">
    <b>Ask</b> waits under Rolls, for a player's phone or real dice. <b>Roll</b> rolls now, for all to see.{" "}
    <b>Secret</b> rolls for your eyes alone.
  </p>
);
