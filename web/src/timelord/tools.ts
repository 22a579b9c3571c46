import type { Tool } from "../campaign/Tools.tsx";
import type { Table } from "./table.ts";

/** What the referee can do just now. */
export function toolsOf(table: Table): Tool[] {
  const { fight } = table.view.value, opens = (name: string) => () => table.open(name);
  function startFight() {
    table.picked.value = [];
    table.play({ kind: "fight" });
  }
  const fighting: Tool[] = [{
    icon: "flag",
    label: "End the fight",
    hint: "Go back to the story, where time can pass",
    primary: fight?.decided,
    use: () => table.play({ kind: "end-fight" }),
  }];
  const peaceful: Tool[] = [
    { icon: "bolt", label: "Start a fight", hint: "With everyone in this scene", use: startFight },
    { icon: "hidden", label: "Ambush", hint: "A fight, with some taken by surprise", use: opens("ambush") },
    { icon: "moon", label: "Pass time", hint: "Bleeding, poison, healing and research", use: opens("time") },
  ];
  return [
    ...fight ? fighting : peaceful,
    { icon: "grenade", label: "Hazard", hint: "Wounds, a fall, poison, no air or a blast", use: opens("hazard") },
    { icon: "chart", label: "How dangerous?", hint: "Play this scene's fight many times", use: opens("danger") },
    { icon: "layers", label: "Scenes", hint: "Go to another scene, or sketch one", use: opens("scenes") },
    { icon: "group", label: "Cast", hint: "Every character, and ready-made ones", use: opens("cast") },
    { icon: "people", label: "Players", hint: "Who plays whom, and their links", use: opens("players") },
  ];
}
