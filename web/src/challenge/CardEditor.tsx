import { useSignal } from "@preact/signals";
import "./team.css";
import { Dialog } from "../shell/Dialog.tsx";
import { slug } from "../shell/format.ts";
import { Icon, IconButton } from "../shell/Icon.tsx";
import { takeProblem } from "../shell/rulings/say.ts";
import { Check, Words } from "../shell/fields.tsx";
import { Count } from "./Count.tsx";
import { blank, IconForm } from "./IconForm.tsx";
import type { Table } from "./table.ts";
import { type Card, type CardIcon, KINDS } from "./types.ts";

const MOST_GAIN = 10, USUAL_GAIN = 2;

interface Props {
  table: Table;
  kind: Card["kind"];
  card?: Card;
  onEntered(name: string): void;
  onClose(): void;
}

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
      {!card && <Words label="Name" value={name.value} onChange={(to) => name.value = to} />}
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
        <Check
          label="Leaves after one use"
          value={once.value}
          onChange={(to) => once.value = to}
        />
      )}
      {card?.entered && (
        <button type="button" onClick={() => send({ kind: "forget", name: card.name })}>
          {card.boxed ? "Go back to the icons that it came with" : "Delete this card"}
        </button>
      )}
      <div class="td-foot">
        {problem.value && <p class="refusal" role="alert">{problem.value}</p>}
        <button type="button" class="primary" disabled={table.idle} onClick={save} data-next>Save the card</button>
      </div>
    </Dialog>
  );
}
