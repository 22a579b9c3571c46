import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import "./editor.css";
import { startGame } from "../../shell/access.ts";
import type { Json } from "../../shell/api.ts";
import { Select } from "../../shell/fields.tsx";
import { slug } from "../../shell/format.ts";
import { lastGame } from "../../shell/GameChoice.tsx";
import { Notice } from "../../shell/Notice.tsx";
import { isTable, type Path, tablesAt } from "../../shell/paths.ts";
import { useReply } from "../../shell/replies.ts";
import { Bench, type Command } from "../../shell/workshop/Bench.tsx";
import type { EditorProps } from "../../shell/workshop/OpenWork.tsx";
import { workLink } from "../../shell/workshop/work.ts";
import { toLab } from "../lab/studies.ts";
import { toPrint } from "../paper/Print.tsx";
import { FIRST_SEATING, lastScenario, seated } from "../setup/asking.ts";
import { CAST, type Cast, consult, drafted, GAME, type Kit, type Look, useReview } from "./asking.ts";
import { errand } from "./errand.ts";
import { Drafting, Editing } from "./form/drafting.ts";
import { nameOf, S } from "./form/entries.ts";
import { ModelEditor } from "./ModelEditor.tsx";
import { ScenarioEditor } from "./ScenarioEditor.tsx";

/** The things in a file that can be edited, each by its place. */
const partsOf = (data: Json) => [
  ...isTable(data.scenario) ? [[S]] : [],
  ...(Object.keys(CAST) as Cast[]).flatMap((list) => tablesAt(data, [list]).map((_, index) => [list, index])),
];

export async function tidied(data: Json, work: string) {
  const plain = await drafted({ kind: "tidy", data }, work);
  return partsOf(plain).length ? plain : null;
}

export function Editor(props: EditorProps) {
  const { answer: kit, problem } = useReply("", () => consult<Kit>({ kind: "kit" }, props.work.id));
  return kit ? <Open {...props} kit={kit} /> : <Notice title={problem ?? "Opening…"} />;
}

function Open({ work, reopen, kit }: EditorProps & { kit: Kit }) {
  const draft = useMemo(() => new Drafting(work, kit), []), review = useReview(work), shown = useSignal("");
  const parts = partsOf(work.data), part = parts.find((each) => each.join() === shown.value) ?? parts[0];
  const focus = draft.focus.value, title = nameOf(draft.get(part)) ?? "Untitled";
  useEffect(() => void (focus && (shown.value = focus.slice(0, focus[0] === S ? 1 : 2).join())), [focus]);
  const { main, more } = part[0] === S ? scenarioCommands(draft) : { main: [], more: cardCommands(draft, part, title) };
  const asText: Command = {
    icon: "pencil",
    label: "Edit as text",
    hint: "The TOML that the editor writes",
    run: () => reopen(true),
  };
  const choices = parts.map((each) => [each.join(), `${nameOf(draft.get(each))} (${CAST[each[0] as Cast] ?? S})`]);
  return (
    <Editing.Provider value={{ draft, review }}>
      <Bench
        work={work}
        reopen={reopen}
        title={title}
        main={main}
        more={[...more, asText]}
        errand={enlisting(draft, title)}
      >
        <div class="parts">
          {parts.length > 1 && (
            <Select
              label="Part of the file"
              options={choices}
              value={part.join()}
              onChange={(to) => shown.value = to}
            />
          )}
          {part[0] === S ? <ScenarioEditor /> : <ModelEditor key={part.join()} of={part as [Cast, number]} />}
        </div>
      </Bench>
    </Editing.Provider>
  );
}

/** With a fault a work is not in use, and its name might even mean something else. */
const ifSound = ({ work }: Drafting, run: () => unknown) => async () => {
  if (work.stored.deleted) return "It cannot be used until it is restored.";
  const { errors } = await consult<Look>({ kind: "look", data: work.data }, work.id);
  return errors.length ? `It cannot be used yet. ${errors[0].text}` : run();
};

function scenarioCommands(draft: Drafting): { main: Command[]; more: Command[] } {
  const scenario = slug(String(draft.get([S, "id"]))), setup = { scenario };
  const sides = draft.list(S, "sides").map(({ id }) => slug(String(id)));
  function setUp() {
    [lastScenario.value, lastGame.value] = [scenario, GAME];
    location.hash = "#/";
  }
  return {
    main: [{
      icon: "play",
      label: "Play",
      hint: "Play the first side against the computer",
      run: ifSound(draft, () => startGame({ game: GAME, setup, seats: seated(sides, FIRST_SEATING) })),
    }, {
      icon: "flask",
      label: "Test it in the lab",
      hint: "Have the computer play it many times, to see whether it is fair",
      run: ifSound(draft, () => toLab(setup)),
    }],
    more: [{
      icon: "people",
      label: "Set up a game",
      hint: "With a friend, as another side, or with real miniatures",
      run: ifSound(draft, setUp),
    }, {
      icon: "print",
      label: "Print",
      hint: "Its sheet and map, rosters and cards",
      run: ifSound(draft, () => toPrint({ kind: "papers", setup })),
    }],
  };
}

function cardCommands(draft: Drafting, [list]: Path, name: string): Command[] {
  const run = ifSound(draft, () => toPrint({ kind: "cards", models: [name] }));
  return list === "weapons" ? [] : [{ icon: "print", label: "Print its card", hint: "On A4 or Letter", run }];
}

/** The way back, for a model that was begun from a scenario's forces. */
function enlisting(draft: Drafting, name: string): Command | undefined {
  const begun = errand.value;
  if (begun?.model !== draft.work.id) return;
  function enlist() {
    errand.value = { ...begun!, finished: name };
    location.hash = workLink(begun!.scenario);
  }
  return { icon: "plus", label: `Add it to ${begun.sideName}`, hint: "When it is ready:", run: ifSound(draft, enlist) };
}
