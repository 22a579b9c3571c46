import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { type Json, messageOf, type Schemas } from "../api.ts";
import { Dialog } from "../Dialog.tsx";
import { Icon } from "../Icon.tsx";
import type { Session } from "../session.ts";
import { BlankField } from "./Blanks.tsx";
import { FormList } from "./FormList.tsx";
import { holds, others, REFEREE, speaker } from "./say.ts";
import { closeSheet, useWishing, WishForm } from "./Wishing.tsx";

type Form = Schemas["Form"];
type Blank = Schemas["Blank"];

const REFETCH_MS = 400;

export const amendTitle = (session: Session) =>
  holds(session, REFEREE) ? "Referee's word" : others(session).length ? "Propose a change" : "Make a change";

/** Any change that the game has a form for. `about` narrows the list to one piece. */
export function Amend({ session, about }: { session: Session; about?: string }) {
  const wishing = useWishing(session), { forms, trouble } = useForms(session);
  const only = useSignal(about), query = useSignal(""), chosen = useSignal<Form | null>(null);
  // Only what was edited is sent, so that whatever else has changed meanwhile is left alone.
  const edits = useSignal<Json>({});
  const form = forms?.find(({ id }) => id === chosen.value?.id) ?? chosen.value;
  useEffect(() => () => session.pointing.value?.answer(null), []);

  function edit(name: string, value: unknown) {
    edits.value = { ...edits.value, [name]: value };
    wishing.refusal.value = null;
  }
  const isEmpty = ({ name, value }: Blank) => (edits.value[name] ?? value) === null;
  async function point(form: Form, { name, label }: Blank) {
    const at = await session.pickPoint(`${form.subject}. ${label}: pick it on the board.`);
    if (!at) return;
    edit(name, at);
    const next = form.blanks.find((blank) => blank.kind === "point" && isEmpty(blank));
    if (next) await point(form, next);
  }
  function choose(next: Form | null) {
    chosen.value = next;
    edits.value = {};
    wishing.refusal.value = null;
    if (next?.blanks[0]?.kind === "point") point(next, next.blanks[0]);
  }
  function submit({ id, blanks }: Form) {
    const empty = blanks.find(isEmpty);
    if (empty) wishing.refusal.value = `${empty.label} is not filled in.`;
    else wishing.make({ kind: "amend", form: id, values: edits.value });
  }

  if (session.pointing.value) return null;
  return (
    <Dialog title={amendTitle(session)} onClose={() => closeSheet(session)}>
      {trouble && <p class="refusal" role="alert">{trouble}</p>}
      {form
        ? (
          <WishForm wishing={wishing} does={form.verb} onSubmit={() => submit(form)}>
            <div class="setting">
              <Heading form={form} />
              <button type="button" class="link" onClick={() => choose(null)}>Other changes</button>
            </div>
            <div class="blanks">
              {form.blanks.map((blank) => (
                <BlankField
                  key={blank.name}
                  blank={blank}
                  value={edits.value[blank.name] ?? blank.value}
                  onChange={(value) => edit(blank.name, value)}
                  onPoint={() => point(form, blank)}
                />
              ))}
            </div>
          </WishForm>
        )
        : forms
        ? <FormList forms={forms} only={only} query={query} onChoose={choose} />
        : !trouble && <p class="quiet">Looking at the table…</p>}
    </Dialog>
  );
}

/** It takes the focus, since the button that led here has gone. */
function Heading({ form }: { form: Form }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current!.focus(), []);
  return <h3 ref={heading} tabIndex={-1} autofocus>{form.subject}: {form.verb}</h3>;
}

/** The game's forms, kept in step with play. */
function useForms(session: Session) {
  const forms = useSignal<Form[] | null>(null), trouble = useSignal<string | null>(null);
  const { seat, log } = speaker(session)!;
  useEffect(() => {
    const leaving = new AbortController();
    const timer = setTimeout(async () => {
      try {
        forms.value = await session.ask<Form[]>(seat, "/forms", { signal: leaving.signal });
        trouble.value = null;
      } catch (error) {
        if (!leaving.signal.aborted) trouble.value = messageOf(error);
      }
    }, forms.value ? REFETCH_MS : 0);
    return () => (clearTimeout(timer), forms.value && leaving.abort());
  }, [seat, log, session.offline.value]);
  return { forms: forms.value, trouble: trouble.value };
}

/** A game puts this wherever it shows one piece. */
export function AmendButton({ session, about }: { session: Session; about: string }) {
  if (!speaker(session) || session.status.value.result) return null;
  return (
    <button type="button" class="amend" onClick={() => session.sheet.value = { name: "amend", about }}>
      <Icon name="scales" /> {amendTitle(session)}…
    </button>
  );
}
