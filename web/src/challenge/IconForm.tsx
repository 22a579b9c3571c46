import { useSignal } from "@preact/signals";
import { Check } from "../shell/fields.tsx";
import { capital } from "../shell/format.ts";
import { Segments } from "../shell/Segments.tsx";
import { Count } from "./Count.tsx";
import { Mark } from "./dice.tsx";
import { type CardIcon, type Colour, COLOURS, SYMBOLS, type View } from "./types.ts";

const ICON_KINDS = { add: "Add", focus: "Focus", reroll: "Re-roll", change: "Change" };
const MOST_COST = 5;

export const blank = (kind: CardIcon["kind"], colours: Colour[]): CardIcon => {
  const coloured = kind === "focus" ? colours.filter((each) => each !== "black") : colours;
  const rest = { dice: 1, to: null, cost: 0, or_card: false, mixed: false, name: "", assumed: false };
  return { ...rest, kind, colours: coloured.length ? coloured : ["green"] };
};

/** The blanks for one icon of a card. */
export function IconForm({ view, icon, onChange }: { view: View; icon: CardIcon; onChange(icon: CardIcon): void }) {
  const { kind, colours, dice, cost } = icon;
  const borne = (of: Colour[]) => SYMBOLS.filter((symbol) => of.some((colour) => view.faces[colour].includes(symbol)));
  function set(changes: Partial<CardIcon>) {
    const next = { ...icon, ...changes }, faces = borne(next.colours);
    const to = next.kind !== "change" ? null : next.to && faces.includes(next.to) ? next.to : faces[0];
    onChange({ ...next, to, or_card: next.or_card && next.cost > 0, mixed: next.mixed && next.colours.length > 1 });
  }
  const several = useSignal(false), choosing = several.value || colours.length > 1;
  function flip(colour: Colour) {
    const others = colours.filter((each) => each !== colour);
    if (!choosing) set({ colours: [colour] });
    else if (others.length) set({ colours: others.length < colours.length ? others : [...others, colour] });
  }
  const reach = typeof dice === "number" ? "number" : dice;
  return (
    <>
      <Segments label="Kind of icon" options={ICON_KINDS} value={kind} onChange={(to) => set(blank(to, colours))} />
      <div class="td-toggles" role="group" aria-label="Colours">
        {COLOURS.filter((colour) => kind !== "focus" || colour !== "black").map((colour) => (
          <button
            key={colour}
            type="button"
            aria-pressed={colours.includes(colour)}
            onClick={() => flip(colour)}
          >
            <i class={`td-${colour}`} /> {capital(colour)}
          </button>
        ))}
      </div>
      <Check
        label="It offers a choice of colours"
        value={choosing}
        onChange={(to) => (several.value = to, set({ colours: colours.slice(0, 1) }))}
      />
      {kind === "reroll" && (
        <Segments
          label="How many dice"
          options={{ number: "A number", any: "Any", all: "All" }}
          value={reach}
          onChange={(to) => set({ dice: to === "number" ? 1 : to })}
        />
      )}
      {typeof dice === "number" && (kind === "add" || kind === "reroll") && (
        <Count
          name="Dice"
          count={dice}
          least={1}
          most={view.limits.dice}
          onChange={(to) => set({ dice: to })}
        />
      )}
      {kind === "reroll" && colours.length > 1 && dice !== 1 && (
        <Check
          label="The dice may differ in colour"
          value={icon.mixed}
          onChange={(mixed) => set({ mixed })}
        />
      )}
      {kind === "change" && (
        <div class="td-toggles" role="group" aria-label="Changes to">
          {borne(colours).map((to) => (
            <button
              key={to}
              type="button"
              aria-pressed={to === icon.to}
              onClick={() => set({ to })}
            >
              <Mark symbol={to} /> {capital(to)}
            </button>
          ))}
        </div>
      )}
      <Count name="Cost in tokens" count={cost} most={MOST_COST} onChange={(to) => set({ cost: to })} />
      {kind === "reroll" && cost > 0 && (
        <Check
          label="Or a card from the hand"
          value={icon.or_card}
          onChange={(to) => set({ or_card: to })}
        />
      )}
    </>
  );
}
