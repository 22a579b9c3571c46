import { download } from "../../shell/download.ts";
import { calculate, useCalculation } from "../../shell/reference/asking.ts";
import type { Of, Sheet } from "../types.ts";

export const GAME = "timelord";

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

/** Save a sheet among the downloads, and give the file's name. */
export async function exportSheet(sheet: Sheet): Promise<string> {
  const { name, text } = await calculate<Of<"SheetWritten">>(GAME, { kind: "write", sheet });
  download(new File([text], name, { type: "application/toml" }));
  return name;
}

/** The sheets in a TOML file. What is thrown gives the line and cause of each error. */
export async function readSheets(file: File): Promise<Sheet[]> {
  const base64 = await new Promise<string>((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => fail(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
  const { sheets, refusal } = await calculate<Of<"SheetsRead">>(GAME, { kind: "read", name: file.name, base64 });
  if (refusal) throw new Error(refusal);
  return sheets;
}
