import { MoveDialog } from "../../campaign/MoveDialog.tsx";
import { Several, useFields } from "../../shell/fields.tsx";
import { living } from "../parts.tsx";
import type { Table } from "../table.ts";

export function Ambush({ table }: { table: Table }) {
  const [{ surprised }, bind] = useFields({ surprised: table.picked.value });
  return (
    <MoveDialog table={table} title="Ambush" verb="Start the fight" move={{ kind: "fight", surprised }}>
      <Several label="Taken by surprise" among={living(table)} {...bind("surprised")} />
      <p class="quiet small">They do nothing in the first turn, and their Defence is just their Size.</p>
    </MoveDialog>
  );
}
