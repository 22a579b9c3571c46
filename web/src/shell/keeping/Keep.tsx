import { Dialog } from "../Dialog.tsx";
import { Icon } from "../Icon.tsx";
import { type Asker, backup, Export, finished, toSend, wholeCampaign, withoutSecrets } from "./Export.tsx";
import { Rename } from "./Rename.tsx";
import { asHost, nameOf, type Shelf } from "./shelf.ts";

/** What the home page can do with one game. */
export function Keep({ shelf }: { shelf: Shelf }) {
  const game = shelf.picked.value, close = () => shelf.picked.value = null;
  if (!game) return null;
  const ask: Asker = (path, options) => asHost(`/games/${game.id}${path}`, options);
  const unfinished = shelf.isCampaign(game) ? [wholeCampaign(ask), withoutSecrets(ask)] : [toSend(ask), backup(ask)];
  return (
    <Dialog title={nameOf(game)} onClose={close}>
      {game.problem && <p class="refusal">{game.problem}</p>}
      <Rename id={game.id} name={nameOf(game)} onDone={() => shelf.refresh().then(close)} />
      <Export ways={game.problem ? [backup(ask)] : game.result ? [finished(ask)] : unfinished} />
      <div class="deleting">
        <button type="button" class="harmful" onClick={() => shelf.delete(game)}>
          <Icon name="bin" /> Delete
        </button>
        <p class="quiet small">Its links stop working. You can restore it from the foot of this page.</p>
      </div>
    </Dialog>
  );
}
