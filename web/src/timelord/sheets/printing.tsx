import "./print.css";
import { usePrinter } from "../../campaign/sheets/printing.tsx";
import type { Character } from "../types.ts";
import { check } from "./desk.ts";
import { SheetBody } from "./SheetView.tsx";

async function pageOf(character: Character) {
  const sheet = character.sheet!, { figures } = await check(sheet);
  return (
    <article key={character.id}>
      <h1>{character.name}</h1>
      <SheetBody sheet={sheet} figures={figures!} character={character} />
    </article>
  );
}

export function useSheetPrinter() {
  const print = usePrinter();
  return async (characters: Character[]) => print(await Promise.all(characters.map(pageOf)));
}
