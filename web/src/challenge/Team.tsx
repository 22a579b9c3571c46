import { useSignal } from "@preact/signals";
import { toggled } from "../shell/lists.ts";
import { Dialog } from "../shell/Dialog.tsx";
import { Icon, IconButton } from "../shell/Icon.tsx";
import { CardEditor } from "./CardEditor.tsx";
import { Assumed, Icons, Title } from "./Cards.tsx";
import type { Table } from "./table.ts";
import { type Card, KINDS, type View } from "./types.ts";

type Kind = Card["kind"];

const most = ({ limits }: View, kind: Kind) =>
  ({ doctor: 1, companion: limits.companions, "timey-wimey": limits.equipment })[kind];

/** The move that puts a card in play, or takes it out. */
function teamWith({ cards, box, phase, won, lost }: View, { name, kind }: Pick<Card, "name" | "kind">) {
  const named = (of: Kind) => {
    const held = cards.filter((each) => each.kind === of && !each.part_time).map((each) => each.name);
    return of === kind ? toggled(held, name) : held;
  };
  const was = cards[0], doctor = kind === "doctor" ? box.find((each) => each.name === name)! : was;
  // Until the first Challenge, a Doctor brings his own Companion.
  const starting = kind === "doctor" && phase === "naming" && !won && !lost &&
    named("companion").join() === was.starts_with;
  const companions = !starting ? named("companion") : doctor.starts_with ? [doctor.starts_with] : [];
  return { kind: "team", doctor: doctor.name, companions, equipment: named("timey-wimey") };
}

/** An advisor's player picks their cards. Each tap is saved at once. */
export function Team({ table }: { table: Table }) {
  const { session } = table, view = table.view.value, close = () => table.picking.value = false;
  const editing = useSignal<{ kind: Kind; card?: Card } | null>(null);
  const hasRoom = (kind: Kind) =>
    kind === "doctor" || view.cards.filter((c) => c.kind === kind).length < most(view, kind);
  const toggle = (card: Pick<Card, "name" | "kind">) => table.inTurn((now) => teamWith(now, card));

  if (editing.value) {
    const { kind, card } = editing.value;
    const entered = (name: string) => hasRoom(kind) && toggle({ name, kind });
    return (
      <CardEditor
        table={table}
        kind={kind}
        card={card}
        onEntered={entered}
        onClose={() => editing.value = null}
      />
    );
  }
  return (
    <Dialog title="Your cards" class="td-dialog" onClose={close}>
      {(Object.keys(KINDS) as Kind[]).map((kind) => (
        <section key={kind} aria-label={KINDS[kind]}>
          <h3 class="eyebrow">{kind === "doctor" ? "Doctor" : `${KINDS[kind]}s, up to ${most(view, kind)}`}</h3>
          {!hasRoom(kind) && <p class="quiet small">That is all there is room for. Tap one to take it out.</p>}
          {view.box.filter((card) => card.kind === kind).map((card) => {
            const held = view.cards.some(({ name }) => name === card.name);
            return (
              <div key={card.name} class="td-pick">
                <button
                  type="button"
                  aria-pressed={held}
                  disabled={held ? card.part_time : !hasRoom(kind)}
                  onClick={() => toggle(card)}
                >
                  <Title card={card} />
                  <Icons card={card} />
                </button>
                <IconButton name="pencil" label={`Edit ${card.name}`} onClick={() => editing.value = { kind, card }} />
              </div>
            );
          })}
          <button type="button" onClick={() => editing.value = { kind }}>
            <Icon name="plus" /> Enter another {KINDS[kind]}
          </button>
        </section>
      ))}
      <Assumed among={view.box} />
      <div class="td-foot">
        {session.problem.value && <p class="refusal" role="alert">{session.problem.value}</p>}
        <button type="button" class="primary" data-next onClick={close}>Done</button>
      </div>
    </Dialog>
  );
}
