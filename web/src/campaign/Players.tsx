import { Dialog } from "../shell/Dialog.tsx";
import { Empty } from "../shell/Empty.tsx";
import { listed } from "../shell/together/names.ts";
import { Check, Choose, useFields, Words } from "../shell/fields.tsx";
import type { CampaignTable, Player } from "./table.ts";
import { insist, Outcome, useTask } from "./work.tsx";

/** `spare` are the characters that a new player could take. */
export function PlayersDialog({ table, spare }: { table: CampaignTable; spare: string[] }) {
  const { players } = table.view.value;
  const [{ name, character }, bind] = useFields({ name: "", character: "" }), task = useTask();
  const links = () => (table.close(), table.session.sheet.value = { name: "players" });
  async function add() {
    if (!name.trim()) throw new Error("Type the player's name first.");
    await insist(table, { kind: "player", name, character: character || null });
    bind("name").onChange("");
    bind("character").onChange("");
    return `Added ${name}. “Show their links” has the one for their phone.`;
  }
  return (
    <Dialog title="Players" onClose={() => table.close()}>
      {players.length
        ? <ul class="rp-players">{players.map((each) => <Seat key={each.id} table={table} player={each} />)}</ul>
        : <Empty says="You are running everyone yourself. Add a player, and they get a link for their own phone." />}
      {players.length > 0 && <button type="button" class="primary" onClick={links}>Show their links</button>}
      <form class="rp-form" onSubmit={(event) => (event.preventDefault(), task.run(add))}>
        <h3>A new player</h3>
        <div class="field-row">
          <Words label="Name" {...bind("name")} />
          <Choose
            label="Plays"
            options={[["", "Nobody yet"], ...spare.map((name) => [name, name])]}
            {...bind("character")}
          />
          <button type="submit">Add the player</button>
        </div>
        <Outcome task={task} />
      </form>
    </Dialog>
  );
}

function Seat({ table, player: { id, name, away } }: { table: CampaignTable; player: Player }) {
  const plays = table.view.value.characters.filter(({ player }) => player === id).map(({ name }) => name);
  const save = (change: object) => table.play({ kind: "player", id, name, away, ...change });
  return (
    <li>
      <input
        type="text"
        aria-label={`${name}'s name`}
        maxLength={60}
        defaultValue={name}
        onChange={({ currentTarget: { value } }) => value.trim() && save({ name: value })}
      />
      <span class="quiet">{listed(plays) || "No character yet"}</span>
      <Check label="Away tonight" value={away} onChange={(to) => save({ away: to })} />
    </li>
  );
}
