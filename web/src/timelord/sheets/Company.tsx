import { DeleteButton } from "../../campaign/DeleteButton.tsx";
import { insist, type Task } from "../../campaign/work.tsx";
import { Empty } from "../../shell/Empty.tsx";
import { capital } from "../../shell/format.ts";
import type { Table } from "../table.ts";
import { Token } from "../Token.tsx";
import type { Character } from "../types.ts";

/** Everyone in the campaign, scene by scene. */
export function Company({ table, task }: { table: Table; task: Task }) {
  const { characters, scene, scenes } = table.view.value;
  const places = [
    { id: scene.id, title: "In this scene" },
    { id: null, title: "In no scene" },
    ...scenes.filter(({ id }) => id !== scene.id).map((each) => ({
      id: each.id,
      title: `Waiting in “${each.scene.name}”`,
    })),
  ];
  if (!characters.length) return <Empty says="Nobody yet. Add someone ready-made, write a new sheet, or import one." />;
  return (
    <>
      {places.map(({ id, title }) => {
        const there = characters.filter((each) => each.scene === id);
        return there.length > 0 && (
          <section key={id} aria-label={title}>
            <h3 class="eyebrow">{title}</h3>
            <ul class="tl-company">
              {there.map((each) => <Member key={each.id} table={table} task={task} character={each} />)}
            </ul>
          </section>
        );
      })}
    </>
  );
}

function Member({ table, task, character }: { table: Table; task: Task; character: Character }) {
  const { id, name, here, side, shown, health } = character;
  const player = table.view.value.players.find((each) => each.id === character.player);
  const words = [
    player ? `Played by ${player.name}` : capital(side),
    shown === "hidden" && shown,
    health !== "unhurt" && health,
  ];
  const move = () => task.run(() => insist(table, { kind: "recast", who: [id], here: !here }));
  const remove = () =>
    task.run(() => insist(table, { kind: "discard", what: "character", ids: [id] }).then(() => `Deleted ${name}.`));
  return (
    <li>
      <button type="button" class="tl-company-name" title="Open the sheet" onClick={() => table.open("sheet", id)}>
        <Token character={character} />
        <span>
          <b>{name}</b> <small class="quiet">{words.filter(Boolean).join(", ")}</small>
        </span>
      </button>
      {table.runs && (
        <DeleteButton name={name} onDelete={remove}>
          <button type="button" aria-label={`${here ? "Take out" : "Bring in"} ${name}`} onClick={move}>
            {here ? "Take out" : "Bring in"}
          </button>
        </DeleteButton>
      )}
    </li>
  );
}
