import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import "./editor.css";
import { startGame } from "../../shell/access.ts";
import type { Json } from "../../shell/api.ts";
import { slug } from "../../shell/format.ts";
import { lastGame } from "../../shell/GameChoice.tsx";
import { asHost } from "../../shell/keeping/shelf.ts";
import { Notice } from "../../shell/Notice.tsx";
import { isTable, tablesAt } from "../../shell/paths.ts";
import { useReply } from "../../shell/replies.ts";
import { Bench, type Command } from "../../shell/workshop/Bench.tsx";
import type { EditorProps } from "../../shell/workshop/OpenWork.tsx";
import { type Study, studyLink } from "../lab/studies.ts";
import { toPrint } from "../paper/Print.tsx";
import { FIRST_SEATING, lastScenario, seated } from "../setup/asking.ts";
import { CAST, type Cast, consult, drafted, GAME, type Kit, useReview } from "./asking.ts";
import { Drafting, Editing, nameOf, S } from "./form/drafting.ts";
import { ModelEditor } from "./ModelEditor.tsx";
import { ScenarioEditor } from "./ScenarioEditor.tsx";

const STUDY_GAMES = 200;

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
  const parts = partsOf(work.data),
    part = parts.find((each) => each.join() === shown.value) ?? parts[0],
    focus = draft.focus.value;
  useEffect(() => void (focus && (shown.value = focus.slice(0, focus[0] === S ? 1 : 2).join())), [focus]);
  const title = nameOf(draft.get(part)) ?? "Untitled", setup = { scenario: String(draft.get([S, "id"])) };

  /** With a fault it is not in use, and its name might even mean something else. */
  const ifSound = (run: () => unknown) => async () => {
    const { errors } = await consult<{ errors: unknown[] }>({ kind: "look", data: work.data }, work.id);
    return errors.length || work.stored.deleted
      ? "It cannot be used yet. Mend the problems that are listed in red."
      : run();
  };
  const seats = () => seated(draft.list(S, "sides").map(({ id }) => slug(String(id))), FIRST_SEATING);
  const simulate = () =>
    asHost<Study>("/lab/studies", { body: { setup, games: STUDY_GAMES } }).then(({ id }) =>
      void (location.hash = studyLink(id))
    );
  const setUp = () => void (lastScenario.value = slug(setup.scenario), lastGame.value = GAME, location.hash = "#/");
  const asText: Command = {
    icon: "pencil",
    label: "Edit as text",
    hint: "The TOML that the editor writes",
    run: () => reopen(true),
  };
  const main: Command[] = part[0] !== S ? [] : [
    {
      icon: "play",
      label: "Play",
      hint: "Play the first side against the computer",
      run: ifSound(() => startGame({ game: GAME, setup, seats: seats() })),
    },
    {
      icon: "flask",
      label: "Simulate",
      hint: `Have the computer play it ${STUDY_GAMES} times, to see whether it is fair`,
      run: ifSound(simulate),
    },
  ];
  const more: Command[] = part[0] === S
    ? [
      {
        icon: "people",
        label: "Set up a game",
        hint: "With a friend, as another side, or with real miniatures",
        run: ifSound(setUp),
      },
      {
        icon: "print",
        label: "Print",
        hint: "Its sheet and map, rosters and cards",
        run: ifSound(() => toPrint({ kind: "papers", setup })),
      },
    ]
    : part[0] === "weapons"
    ? []
    : [{
      icon: "print",
      label: "Print its card",
      hint: "On A4 or Letter",
      run: ifSound(() => toPrint({ kind: "cards", models: [title] })),
    }];
  return (
    <Editing.Provider value={{ draft, review }}>
      <Bench work={work} reopen={reopen} title={title} main={main} more={[...more, asText]}>
        <div class="parts">
          {parts.length > 1 && (
            <select
              aria-label="Part of the file"
              value={part.join()}
              onChange={(event) => shown.value = event.currentTarget.value}
            >
              {parts.map((each) => (
                <option key={each.join()} value={each.join()}>
                  {nameOf(draft.get(each))} ({CAST[each[0] as Cast] ?? S})
                </option>
              ))}
            </select>
          )}
          {part[0] === S ? <ScenarioEditor /> : <ModelEditor key={part.join()} of={part as [Cast, number]} />}
        </div>
      </Bench>
    </Editing.Provider>
  );
}
