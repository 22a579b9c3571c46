import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { messageOf } from "../api.ts";
import { asHost } from "./shelf.ts";

export function Rename({ id, name, onDone }: { id: string; name: string; onDone: () => void }) {
  const typed = useSignal(name), problem = useSignal<string | null>(null), field = useId();
  function save(event: Event) {
    event.preventDefault();
    asHost(`/games/${id}`, { method: "PATCH", body: { name: typed.value } })
      .then(onDone, (error) => problem.value = messageOf(error));
  }
  return (
    <form class="rename" onSubmit={save}>
      <label class="eyebrow" for={field}>Name</label>
      <input
        id={field}
        type="text"
        autocomplete="off"
        placeholder="Leave it blank for the game's own title"
        value={typed.value}
        onInput={(event) => typed.value = event.currentTarget.value}
      />
      <button type="submit" disabled={typed.value === name}>Rename</button>
      {problem.value && <p class="refusal" role="alert">{problem.value}</p>}
    </form>
  );
}
