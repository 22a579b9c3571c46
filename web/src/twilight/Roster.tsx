import { Empty } from "../shell/Empty.tsx";
import { plural } from "../shell/format.ts";
import type { Table } from "./table.ts";
import type { Character } from "./types.ts";

export function Roster({ table }: { table: Table }) {
  const groups = Object.entries({
    "The party": table.party.value,
    "Others, hidden from players": table.view.value.characters.filter(({ party }) => !party),
  });
  return (
    <aside class="tw-roster" aria-label="Characters">
      {groups.map(([title, members]) =>
        members.length > 0 && (
          <section key={title}>
            <h2 class="eyebrow">{title}</h2>
            {members.map((each) => <Member key={each.id} table={table} character={each} />)}
          </section>
        )
      )}
      {!table.view.value.characters.length && (
        <Empty
          says={table.runs ? "Nobody yet. Bring in a party under Characters." : "The referee has yet to add the party."}
        />
      )}
    </aside>
  );
}

function Member({ table, character }: { table: Table; character: Character }) {
  const { id, name, ticks, secret_ticks, points, jammed, water, sheet } = character, view = table.view.value;
  const player = view.players.find((each) => each.id === character.player);
  const held = points.fresh + points.saved + Object.values(points.tied).reduce((sum, each) => sum + each, 0);
  const used = new Set([...ticks, ...secret_ticks]).size;
  const words = [
    player && `${player.name}${player.away ? " (away)" : ""}`,
    held && plural(held, "point"),
    used && `${used} ticked`,
  ];
  const troubles = [
    sheet.wounds && "Wounded",
    jammed.length && "Jammed",
    water && (water.sunk ? "Sunk" : "In the water"),
  ];
  return (
    <div class="tw-member" data-character={id}>
      <button type="button" title="Open the sheet" onClick={() => table.open("sheet", id)}>
        <b>{name}</b>
        <small class="quiet">{words.filter(Boolean).join(" · ")}</small>
        <span>{troubles.filter(Boolean).map((each) => <span key={each} class="rp-badge harmful">{each}</span>)}</span>
      </button>
      {view.lull && character.mine && table.plays && held + points.initiative > 0 && (
        <button
          type="button"
          aria-label={`Spend ${name}'s points`}
          onClick={() => table.open("shop", id)}
        >
          Spend
        </button>
      )}
    </div>
  );
}
