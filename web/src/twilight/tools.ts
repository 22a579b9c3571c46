import type { Tool } from "../campaign/Tools.tsx";
import type { Table } from "./table.ts";

/** What the referee can do just now. */
export function toolsOf(table: Table): Tool[] {
  const { lull } = table.view.value, opens = (name: string) => () => table.open(name);
  return [
    { icon: "group", label: "Characters", hint: "Write, import, export and print sheets", use: opens("characters") },
    { icon: "dusk", label: "End the evening", hint: "Confirm the awards of experience", use: opens("awards") },
    {
      icon: "pause",
      label: lull ? "End the lull" : "Declare a lull",
      hint: "Points are spent only in a lull",
      primary: lull,
      use: () => table.play({ kind: "lull", on: !lull }),
    },
    { icon: "bulb", label: "Class", hint: "A week's teaching", use: opens("teach") },
    { icon: "shown", label: "Group Observation", hint: "The group tries to surprise someone", use: opens("scout") },
    { icon: "book", label: "Own tasks", hint: "Add your own tasks, skills and languages", use: opens("book") },
    { icon: "people", label: "Players", hint: "Who plays whom, and their links", use: opens("players") },
  ];
}
