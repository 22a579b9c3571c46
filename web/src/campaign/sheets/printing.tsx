import { type ComponentChildren, render } from "preact";
import { useEffect } from "preact/hooks";
import "./print.css";

// It stands beside the rest of the page, since a dialog does not run on to a second sheet of paper.
const paper = Object.assign(document.createElement("div"), { className: "rp-paper" });

function printPages(pages: ComponentChildren) {
  render(pages, paper);
  document.body.append(paper);
  document.documentElement.classList.add("rp-printing");
  print();
}

function putAway() {
  render(null, paper);
  paper.remove();
  document.documentElement.classList.remove("rp-printing");
}

/** Prints a page for each article. The pages stay while the caller does, as a phone reads them after `print` returns. */
export function usePrinter() {
  useEffect(() => putAway, []);
  return printPages;
}
