import { useSignal } from "@preact/signals";
import "./team.css";
import { Dialog } from "../shell/Dialog.tsx";
import { capital, slug } from "../shell/format.ts";
import { Icon, IconButton } from "../shell/Icon.tsx";
import { takeProblem } from "../shell/rulings/say.ts";
import { Segments } from "../shell/Segments.tsx";
import { Mark } from "./dice.tsx";
import { Count, Tick } from "./fields.tsx";
import type { Table } from "./table.ts";
import { type Card, type CardIcon, type Colour, COLOURS, KINDS, SYMBOLS, type View } from "./types.ts";

const ICON_KINDS = { add: "Add", focus: "Focus", reroll: "Re-roll", change: "Change" };
const MOST_COST = 5, MOST_GAIN = 10, USUAL_GAIN = 2;

interface Props {
  table: Table;
  kind: Card["kind"];
  card?: Card;
  onEntered(name: string): void;
  onClose(): void;
}

const blank = (kind: CardIcon["kind"], colours: Colour[]): CardIcon => {
  const coloured = kind === "focus" ? colours.filter((each) => each !== "black") : colours;
  const rest = { dice: 1, to: null, cost: 0, or_card: false, mixed: false, name: "", assumed: false };
  return { ...rest, kind, colours: coloured.length ? coloured : ["green"] };
};

/** The icons of a card that we do not have, or have wrong. */
export function CardEditor({ table, kind, card, onEntered, onClose }: Props) {
  const view = table.view.value, taken = view.box.map((each) => slug(each.name));
  const spare = [...Array(taken.length + 1).keys()].map((n) => `My ${KINDS[kind]}${n ? ` ${n + 1}` : ""}`);
  const name = useSignal(card?.name ?? spare.find((each) => !taken.includes(slug(each)))!);
  const icons = useSignal(
    card?.icons.map(({ icon }) => ({ ...icon as CardIcon, assumed: false })) ?? [blank("add", ["black"])],
  );
  const tokens = useSignal(card?.tokens ?? USUAL_GAIN), once = useSignal(card?.once ?? false);
  const problem = useSignal<string | null>(null);

  async function send(move: Record<string, unknown>) {
    const sent = await table.play(move);
    problem.value = sent ? null : takeProblem(table.session);
    if (sent) onClose();
    return sent;
  }

  async function save() {
    if (!card && taken.includes(slug(name.value))) {
      problem.value = "There is a card of that name already. Edit that one, or choose another name.";
      return;
    }
    const kept = { kind, deck: card?.deck ?? "earth", tokens: tokens.value, once: once.value };
    if (await send({ kind: "enter", card: { ...kept, name: name.value, icons: icons.value } })) {
      await table.session.caughtUp();
      // A new card comes last, with its name as the server has tidied it.
      if (!card) onEntered(table.view.peek().box.at(-1)!.name);
    }
  }

  return (
    <Dialog title={card?.name ?? `New ${KINDS[kind]}`} class="td-dialog" holds onClose={onClose}>
      {!card && (
        <div class="one-line">
          <label>
            Name
            <input type="text" maxLength={60} value={name.value} onInput={(e) => name.value = e.currentTarget.value} />
          </label>
        </div>
      )}
      {icons.value.map((icon, index) => (
        <fieldset key={index} class="td-icon-form card" aria-label={`Icon ${index + 1}`}>
          <IconForm
            view={view}
            icon={icon}
            onChange={(to) =>
              icons.value = icons.value.with(index, to)}
          />
          <IconButton
            name="bin"
            label="Remove this icon"
            onClick={() =>
              icons.value = icons.value.toSpliced(index, 1)}
          />
        </fieldset>
      ))}
      {icons.value.length < view.limits.icons && (
        <button
          type="button"
          onClick={() => icons.value = [...icons.value, blank("reroll", ["black"])]}
        >
          <Icon name="plus" /> Add an icon
        </button>
      )}
      {kind === "doctor" && (
        <Count
          name="Tokens gained each turn"
          count={tokens.value}
          most={MOST_GAIN}
          onChange={(to) => tokens.value = to}
        />
      )}
      {kind === "timey-wimey" && (
        <Tick
          label="Leaves after one use"
          on={once.value}
          onChange={(to) => once.value = to}
        />
      )}
      {card?.entered && (
        <button type="button" onClick={() => send({ kind: "forget", name: card.name })}>
          {card.boxed ? "Go back to the icons that it came with" : "Forget this card"}
        </button>
      )}
      <div class="td-foot">
        {problem.value && <p class="refusal" role="alert">{problem.value}</p>}
        <button type="button" class="primary" disabled={table.idle} onClick={save}>Save the card</button>
      </div>
    </Dialog>
  );
}

function IconForm({ view, icon, onChange }: { view: View; icon: CardIcon; onChange(icon: CardIcon): void }) {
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
      <Tick
        label="It offers a choice of colours"
        on={choosing}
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
        <Tick
          label="The dice may differ in colour"
          on={icon.mixed}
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
        <Tick
          label="Or a card from the hand"
          on={icon.or_card}
          onChange={(to) => set({ or_card: to })}
        />
      )}
    </>
  );
}
