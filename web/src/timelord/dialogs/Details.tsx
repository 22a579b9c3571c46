import { useMemo } from "preact/hooks";
import { MoveDialog } from "../../campaign/MoveDialog.tsx";
import { Check, Choose, useFields, Words } from "../../shell/fields.tsx";
import { type Table, useReference } from "../table.ts";
import type { Character } from "../types.ts";

const SHOWN = [["hidden", "Nothing"], ["seen", "That it is there"], ["known", "Its sheet too, and so their odds"]];

export function Details({ table, about }: { table: Table; about?: string }) {
  const character = table.character(about);
  return character ? <Form table={table} character={character} /> : null;
}

function Form({ table, character }: { table: Table; character: Character }) {
  const { id, name, side, shown, player, here, cover, mount, roused, secret, sheet } = character;
  const was = useMemo(() => ({
    side: side as string,
    shown: shown as string,
    player: player ?? "",
    cover: cover ?? "",
    mount: mount ?? "",
    here,
    roused,
    secret,
  }), []);
  const [now, bind] = useFields(was), tables = useReference()?.tables;
  const changes = Object.entries(now).filter(([field, value]) => was[field as keyof typeof was] !== value);
  const named = (table: string, none: string) => [["", none], ...tables?.[table].map(({ name }) => name) ?? []];
  const players = table.view.value.players.map(({ id, name }) => [id, name]);
  const remove = () => (table.play({ kind: "discard", what: "character", ids: [id] }), table.close());
  return (
    <MoveDialog
      table={table}
      title={name}
      verb="Save"
      holds={now.secret !== was.secret}
      move={changes.length ? { kind: "recast", who: [id], ...Object.fromEntries(changes) } : null}
      lacking="Nothing has been changed yet."
      extra={<button type="button" title="Take back undoes this." onClick={remove}>Delete the character</button>}
    >
      <div class="field-row">
        <Choose label="Played by" options={[["", "The referee"], ...players]} {...bind("player")} />
        <Choose label="Side" options={["party", "foes", "rivals", "bystanders"]} {...bind("side")} />
        {!now.player && <Choose label="The players know" options={SHOWN} {...bind("shown")} />}
        <Choose label="In cover, showing only" options={named("parts", "Not in cover")} {...bind("cover")} />
        <Choose label="Going by" options={named("mounts", "Foot")} {...bind("mount")} />
        <Check label="In this scene" {...bind("here")} />
        {sheet?.specials?.some(({ name }) => name === "Strong Passion") && (
          <Check label="The one they love is in danger" {...bind("roused")} />
        )}
      </div>
      <Words label="The referee's note" most={4000} {...bind("secret")} />
    </MoveDialog>
  );
}
