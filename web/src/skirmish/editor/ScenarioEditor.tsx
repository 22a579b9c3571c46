import { useSignal } from "@preact/signals";
import { useContext, useEffect, useMemo, useRef } from "preact/hooks";
import { type Path, startsWith } from "../../shell/paths.ts";
import { Segments } from "../../shell/Segments.tsx";
import type { Terrain } from "../types.ts";
import { Forces } from "./Forces.tsx";
import { Editing, S } from "./form/drafting.ts";
import { Drawing } from "./map/Drawing.tsx";
import { MapPanel } from "./map/MapPanel.tsx";
import { Pen } from "./map/pen.ts";
import { Problems } from "./Problems.tsx";
import { Rules, Story } from "./Rules.tsx";

const TABS = { map: "Map", forces: "Forces", rules: "Rules", story: "Story" };
type Tab = keyof typeof TABS;
const TOLD = ["name", "setting", "story", "notes", "goal", "briefing", "advice"];

function tabOf([, key, , part]: Path): Tab {
  if (key === "map" || key === "underlay") return "map";
  if (TOLD.includes(String(key === "sides" ? part : key))) return "story";
  return key === "sides" ? "forces" : "rules";
}

export function ScenarioEditor() {
  const { draft, review } = useContext(Editing), tab = useSignal<Tab>("map"), last = useRef<Terrain | null>(null);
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
          onChange={(to) => (draft.focus.value = null, tab.value = to)}
        />
        <div class="form" key={tab.value}>
          {tab.value === "map" && <MapPanel pen={pen} />}
          {tab.value === "forces" && <Forces />}
          {tab.value === "rules" && <Rules />}
          {tab.value === "story" && <Story />}
        </div>
      </aside>
    </main>
  );
}
