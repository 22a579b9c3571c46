import { readQuery, saveFile } from "../../campaign/sheets/files.ts";
import { calculate, useCalculation } from "../../shell/reference/asking.ts";
import { GAME, type Of, type Sheet } from "../types.ts";

export type Figures = Of<"SheetFigures">;
/** The server fills in every field of a sheet that it sends. */
export type WholeSheet = Required<Sheet>;

export const COMMON = [
  "strength",
  "control",
  "size",
  "weight",
  "move",
  "knowledge",
  "determination",
  "awareness",
] as const;

export const check = (sheet: unknown) => calculate<Of<"SheetChecked">>(GAME, { kind: "check", sheet });

export const useCheck = (sheet: unknown, pause = 0) =>
  useCalculation<Of<"SheetChecked">>(GAME, { kind: "check", sheet }, pause);

export const exportSheet = (sheet: Sheet) =>
  calculate<Of<"SheetWritten">>(GAME, { kind: "write", sheet }).then(saveFile);

/** The sheets in a TOML file. What is thrown gives the line and cause of each error. */
export async function readSheets(file: File): Promise<Sheet[]> {
  const { sheets, refusal } = await calculate<Of<"SheetsRead">>(GAME, await readQuery(file));
  if (refusal) throw new Error(refusal);
  return sheets;
}
