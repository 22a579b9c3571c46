import { render } from "preact";
import { useEffect } from "preact/hooks";
import "./print.css";
import type { Character } from "../types.ts";
import { check } from "./desk.ts";
import { SheetBody } from "./SheetView.tsx";

// It stands beside the rest of the page, since a dialog does not run on to a second sheet of paper.
const paper = Object.assign(document.createElement("div"), { className: "tl-paper" });

async function printSheets(characters: Character[]) {
  const pages = await Promise.all(characters.map(async (character) => {
    const sheet = character.sheet!, { figures } = await check(sheet);
    return (
      <article key={character.id}>
        <h1>{character.name}</h1>
        <SheetBody sheet={sheet} figures={figures!} character={character} />
      </article>
    );
  }));
  render(pages, paper);
  document.body.append(paper);
  document.documentElement.classList.add("tl-printing");
  print();
}

function putAway() {
  render(null, paper);
  paper.remove();
  document.documentElement.classList.remove("tl-printing");
}

/** Prints a page for each character. The pages stay while the caller does, as a phone reads them after `print` returns. */
export function usePrinter() {
  useEffect(() => putAway, []);
  return printSheets;
}
