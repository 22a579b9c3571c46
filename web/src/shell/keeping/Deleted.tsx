import { useSignal } from "@preact/signals";
import { Dialog } from "../Dialog.tsx";
import { ago } from "../format.ts";
import { outcome } from "./Saved.tsx";
import { type Listed, nameOf, type Shelf } from "./shelf.ts";

export function Deleted({ shelf }: { shelf: Shelf }) {
  const games = shelf.deleted.value, erasing = useSignal<Listed | null>(null), doomed = erasing.value;
  const close = () => erasing.value = null;
  return !games.length ? null : (
    <details class="deleted">
      <summary class="eyebrow">Deleted games ({games.length})</summary>
      <ul>
        {games.map((game) => (
          <li key={game.id} class="card">
            <p>
              <strong>{nameOf(game)}</strong> <span class="quiet">{outcome(game)} · deleted {ago(game.deleted!)}</span>
            </p>
            <div class="buttons">
              <button type="button" aria-label={`Restore ${nameOf(game)}`} onClick={() => shelf.restore(game)}>
                Restore
              </button>
              <button type="button" aria-label={`Erase ${nameOf(game)}`} onClick={() => erasing.value = game}>
                Erase…
              </button>
            </div>
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog title="Erase it for good?" onClose={close}>
          <p>“{nameOf(doomed)}” will be gone, with its history and its chat. This cannot be undone.</p>
          <div class="buttons">
            <button type="button" class="primary" onClick={close}>Keep it</button>
            <button type="button" class="harmful" onClick={() => (close(), shelf.erase(doomed))}>Erase for good</button>
          </div>
        </Dialog>
      )}
    </details>
  );
}
