import { useSignal } from "@preact/signals";
import { hosting } from "../access.ts";
import { MOST_NAME } from "../company.ts";
import { remembered } from "../memory.ts";
import type { Session } from "../session.ts";
import { SPECTATOR } from "./names.ts";

const declined = remembered("nameless", false);

export function NameForm({ session: { company }, label }: { session: Session; label: string }) {
  const typed = useSignal(company.name.value);
  const save = (event: Event) => (event.preventDefault(), company.rename(typed.value.trim()));
  return (
    <form class="one-line" onSubmit={save}>
      <label>
        {label}
        <input
          type="text"
          autocomplete="nickname"
          enterkeyhint="done"
          maxLength={MOST_NAME}
          value={typed.value}
          onInput={(event) => typed.value = event.currentTarget.value}
        />
      </label>
      <button type="submit" disabled={typed.value.trim() === company.name.value}>Save</button>
    </form>
  );
}

/** A guest is asked once, and may play without answering. */
export function NamePrompt({ session }: { session: Session }) {
  // In a campaign or an advisor, a seat already has its player's name.
  const seated = !session.contest && session.live.value[0].seat !== SPECTATOR;
  return hosting.value || seated || session.company.name.value || declined.value
    ? null
    : (
      <section class="strip naming" aria-label="Welcome">
        <NameForm session={session} label="Your name" />
        <button type="button" onClick={() => declined.value = true}>Skip</button>
      </section>
    );
}
