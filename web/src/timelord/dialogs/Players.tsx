import { PlayersDialog } from "../../campaign/Players.tsx";
import { type Table, useReference } from "../table.ts";

export function Players({ table }: { table: Table }) {
  const { characters } = table.view.value, cast = useReference()?.cast ?? [];
  const free = characters.filter(({ player, side }) => !player && side === "party");
  const ready = cast.filter(({ role, name }) =>
    (role === "doctor" || role === "companion") && !characters.some((each) => each.name === name)
  );
  return <PlayersDialog table={table} spare={[...free, ...ready].map(({ name }) => name)} />;
}
