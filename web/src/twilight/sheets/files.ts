import { readQuery, saveFile } from "../../campaign/sheets/files.ts";
import type { Table } from "../table.ts";
import type { Of } from "../types.ts";

/** What a TOML or CSV file holds. What is thrown gives the place and cause of each error. */
export async function readFile(table: Table, file: File): Promise<Of<"FileRead">> {
  const read = await table.session.explain<Of<"FileRead">>(await readQuery(file));
  if (read.refusal) throw new Error(read.refusal);
  return read;
}

export const exportFile = (table: Table, query: Of<"WriteQuery">) =>
  table.session.explain<Of<"SheetWritten">>({ kind: "write", ...query }).then(saveFile);
