import { useSignal } from "@preact/signals";
import { useContext, useEffect, useMemo, useRef } from "preact/hooks";
import { type Path, startsWith } from "../../shell/paths.ts";
import { Segments } from "../../shell/Segments.tsx";
import type { Terrain } from "../types.ts";
import { Forces } from "./Forces.tsx";
import { Editing } from "./form/drafting.ts";
import { S } from "./form/entries.ts";
import { Drawing } from "./map/Drawing.tsx";
import { MapPanel } from "./map/MapPanel.tsx";
import { Pen } from "./map/pen.ts";
import { Problems } from "./Problems.tsx";
import { Rules } from "./Rules.tsx";
import { OF_SCENARIO, OF_SIDE, Story } from "./Story.tsx";

const TABS = { map: "Map", forces: "Forces", rules: "Rules", story: "Story" };
type Tab = keyof typeof TABS;
/** By work, so that coming back from the lab or a new model is coming back to the same place. */
const lastTabs = new Map<string, Tab>();

function tabOf([, key, , part]: Path): Tab {
  if (key === "map" || key === "underlay") return "map";
  if (key === "sides") return OF_SIDE.includes(String(part)) ? "story" : "forces";
  return OF_SCENARIO.includes(String(key)) ? "story" : "rules";
}

export function ScenarioEditor() {
  const { draft, review } = useContext(Editing), last = useRef<Terrain | null>(null);
  const tab = useSignal(lastTabs.get(draft.work.id) ?? "map");
  useEffect(() => void lastTabs.set(draft.work.id, tab.value), [tab.value]);
  // The map stays while the server cannot be reached.
  const map = last.current = review.look?.map ?? last.current, [width, depth] = map?.size ?? [4800, 4800];
  const pen = useMemo(() => new Pen(draft, [width / 100, depth / 100]), [width, depth]);
  const focus = draft.focus.value, chosen = pen.chosen.value, tool = pen.tool.value;
  useEffect(() => void ((chosen || tool === "picture") && (tab.value = "map")), [chosen, tool]);
  useEffect(() => {
    if (!focus || focus[0] !== S || pen.chosen.value === focus) return;
    const piece = pen.pieces.value.findLast(({ path }) => startsWith(focus, path));
    if (piece && (tabOf(focus) === "map" || piece.def === "ZoneSpec")) (pen.pick("select"), pen.select(piece.path));
    else if (focus[1] === "underlay") pen.pick("picture");
    else tab.value = tabOf(focus);
  }, [focus]);
  return (
    <main class="scenario-editor" data-tab={tab.value}>
      {map ? <Drawing key={`${width} ${depth}`} pen={pen} map={map} /> : <div class="drawing" />}
      <Problems sound="No problems. It is ready to play." />
      <aside>
        <Segments
          label="Part of the scenario"
          options={TABS}
          value={tab.value}
          onChange={(to) => (draft.focus.value = draft.sought.value = null, tab.value = to)}
        />
        <div class="form" key={tab.value} data-next>
          {tab.value === "map" && <MapPanel pen={pen} />}
          {tab.value === "forces" && <Forces />}
          {tab.value === "rules" && <Rules />}
          {tab.value === "story" && <Story />}
        </div>
      </aside>
    </main>
  );
}
