import type { Table } from "./table.ts";

/** The referee's tools. */
export function Tools({ table }: { table: Table }) {
  const { fight } = table.view.value;
  const tool = (name: string, label: string, title: string, disabled = false) => (
    <button
      type="button"
      title={title}
      disabled={disabled}
      onClick={() => table.open(name)}
    >
      {label}
    </button>
  );
  return (
    <>
      {fight
        ? (
          <button
            type="button"
            class={fight.decided ? "primary" : undefined}
            onClick={() => table.play({ kind: "end-fight" })}
          >
            End the fight
          </button>
        )
        : (
          <button type="button" onClick={() => (table.picked.value = [], table.play({ kind: "fight" }))}>
            Start a fight
          </button>
        )}
      {!fight && tool("ambush", "Ambush", "Start a fight with some taken by surprise")}
      {tool("time", "Pass time", fight ? "End the fight first." : "Bleeding, poison, healing and research", !!fight)}
      {tool("hazard", "Hazard", "Wounds, a fall, poison, no air or an explosion")}
      {tool("danger", "How dangerous?", "Play this scene's fight many times")}
      {tool("scenes", "Scenes", "Go to another scene, or sketch one")}
      {tool("cast", "Cast", "Every character, and ready-made ones")}
      {tool("players", "Players", "Who plays whom, and their links")}
    </>
  );
}
