import { useSignal } from "@preact/signals";
import type { Json } from "../shell/api.ts";
import { Dialog } from "../shell/Dialog.tsx";
import { percent } from "../shell/format.ts";
import { Icon } from "../shell/Icon.tsx";
import type { Control } from "./control.ts";
import type { Action } from "./types.ts";

type Moment = Omit<Action, "move"> & { seat: string; move: Json };

const MOST_ON_THE_BAR = 1;

/** What the seats at this screen may do at any moment, whoever's phase it is. */
export const anyMoment = ({ session }: Control): Moment[] =>
  session.statuses.value.flatMap(({ seat, view, interjections }) =>
    interjections.length && !session.replay.value
      ? view.any_moment.map((action) => ({ ...action, seat, move: action.move! }))
      : []
  );

export function AnyMoment({ control }: { control: Control }) {
  const open = useSignal(false), moments = anyMoment(control), rules = control.session.rules.value;
  if (moments.length <= MOST_ON_THE_BAR) {
    return <>{moments.map((moment) => <AnyMomentButton key={moment.label} control={control} moment={moment} />)}</>;
  }
  return (
    <>
      <button type="button" aria-label={`At any moment (${moments.length})`} onClick={() => open.value = true}>
        <Icon name="bolt" /> <span class="wide">At any moment</span> ({moments.length})
      </button>
      {open.value && (
        <Dialog title="At any moment" onClose={() => open.value = false}>
          {[...new Set(moments.map(({ rule }) => rule))].map((rule) => (
            <section key={rule}>
              <p class="small">{rules[rule]}</p>
              <div class="actions" onClick={() => open.value = false}>
                {moments.filter((each) => each.rule === rule).map((moment, index) => (
                  <AnyMomentButton key={index} control={control} moment={moment} inFull />
                ))}
              </div>
            </section>
          ))}
        </Dialog>
      )}
    </>
  );
}

export function AnyMomentButton({ control, moment, inFull }: { control: Control; moment: Moment; inFull?: boolean }) {
  const { session } = control, { seat, move, label, rule, chance, aim } = moment;
  const odds = chance ? `, ${percent(chance)} ${aim}` : "";
  return (
    <button
      type="button"
      disabled={session.offline.value || session.interjecting.value}
      title={`${label}${odds}. ${session.rules.value[rule] ?? ""}`}
      onClick={() => (control.marches.stop(), session.interject(seat, move))}
    >
      {inFull
        ? (
          <>
            {label} <small>at any moment{odds}</small>
          </>
        )
        : (
          <>
            <Icon name="bolt" /> {label.split(":")[0]}
          </>
        )}
    </button>
  );
}
