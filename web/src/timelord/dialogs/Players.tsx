import { Dialog } from "../../shell/Dialog.tsx";
import { listed } from "../../shell/together/names.ts";
import { Check, Choose, Words } from "../parts.tsx";
import { type Table, useReference } from "../table.ts";
import type { Of } from "../types.ts";
import { useFields } from "./Move.tsx";

export function Players({ table }: { table: Table }) {
  const { players } = table.view.value, cast = useReference()?.cast ?? [];
  const [{ name, character, refusal }, bind] = useFields({ name: "", character: "", refusal: "" });
  const links = () => (table.close(), table.session.sheet.value = { name: "players" });
  const free = table.view.value.characters.filter(({ player, side }) => !player && side === "party");
  const ready = cast.filter(({ role, name }) =>
    (role === "doctor" || role === "companion") && !table.view.value.characters.some((each) => each.name === name)
  );
  async function add(event: Event) {
    event.preventDefault();
    const why = await table.attempt({ kind: "player", name, character: character || null });
    bind("refusal").onChange(why ?? "");
    if (!why) { for (const field of ["name", "character"] as const) bind(field).onChange(""); }
  }
  return (
    <Dialog title="Players" onClose={() => table.close()}>
      {players.length
        ? <ul class="tl-players">{players.map((each) => <Player key={each.id} table={table} player={each} />)}</ul>
        : <p>You are running everyone yourself. Add a player, and they get a link for their own phone.</p>}
      {players.length > 0 && <button type="button" class="primary" onClick={links}>Show their links</button>}
      <form class="tl-form" onSubmit={add}>
        <h3>A new player</h3>
        <div class="tl-fields">
          <Words label="Name" {...bind("name")} />
          <Choose
            label="Plays"
            options={[["", "Nobody yet"], ...[...free, ...ready].map(({ name }) => [name, name])]}
            {...bind("character")}
          />
          <button type="submit" disabled={!name.trim()}>Add the player</button>
        </div>
        {refusal && <p class="refusal" role="alert">{refusal}</p>}
      </form>
    </Dialog>
  );
}

function Player({ table, player: { id, name, away } }: { table: Table; player: Of<"PlayerView"> }) {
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
      <span class="quiet">{listed(plays) || "No character: give one under Details"}</span>
      <Check label="Away tonight" value={away} onChange={(to) => save({ away: to })} />
    </li>
  );
}
