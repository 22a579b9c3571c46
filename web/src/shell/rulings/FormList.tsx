import type { Signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Schemas } from "../api.ts";
import { matches } from "../format.ts";

type Form = Schemas["Form"];

/** A longer list begins with its groups closed. */
const MOST_SPREAD_OUT = 40;

interface Props {
  forms: Form[];
  only: Signal<string | undefined>;
  query: Signal<string>;
  onChoose: (form: Form) => void;
}

/** A row for each subject, with a button for each thing that can be done to it. */
export function FormList({ forms, only, query, onChoose }: Props) {
  const search = useRef<HTMLInputElement>(null);
  // On a touch screen the keyboard would cover the list.
  useEffect(() => void (matchMedia("(hover: hover)").matches && search.current?.focus()), [only.value]);
  const rows = (listed: Form[]) =>
    grouped(listed, ({ about, subject }) => `${about} ${subject}`).map((row) => (
      <div class="subject" key={row[0].id} role="group" aria-label={row[0].subject}>
        <b>{row[0].subject}</b>
        <div class="buttons">
          {row.map((form) => (
            <button
              type="button"
              key={form.id}
              onClick={() => onChoose(form)}
            >
              {form.verb}
            </button>
          ))}
        </div>
      </div>
    ));

  const own = forms.filter(({ about }) => about === only.value);
  if (own.length) {
    return (
      <div class="forms one">
        {rows(own)}
        <button type="button" class="link" onClick={() => only.value = undefined}>Change something else</button>
      </div>
    );
  }
  const found = forms.filter(({ group, subject, verb, blanks }) =>
    matches([group, subject, verb, ...blanks.map(({ label }) => label)].join(" "), query.value)
  );
  const open = !!query.value.trim() || found.length <= MOST_SPREAD_OUT;
  return (
    <div class="forms all">
      <input
        ref={search}
        type="search"
        aria-label="Search the changes"
        placeholder="A name, or what to change"
        value={query.value}
        onInput={(event) => query.value = event.currentTarget.value}
      />
      <div class="groups">
        {grouped(found, ({ group }) => group).map((group) => (
          <details key={`${open} ${group[0].group}`} open={open}>
            <summary>{group[0].group}</summary>
            {rows(group)}
          </details>
        ))}
        {!found.length && (
          <p class="quiet">{forms.length ? "Nothing matches. Try fewer words." : "Nothing can be changed now."}</p>
        )}
      </div>
    </div>
  );
}

const grouped = (forms: Form[], by: (form: Form) => string) => [...Map.groupBy(forms, by).values()];
