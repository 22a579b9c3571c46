/** Prints axe-core, for the tests to run in the page. */
import axe from "axe-core";

console.log(axe.source);
