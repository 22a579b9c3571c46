import { useSignal } from "@preact/signals";
import { Amount } from "../shell/fields.tsx";
import { capital, matches } from "../shell/format.ts";
import { grouped } from "../shell/lists.ts";
import { ReferenceLink } from "../shell/Reference.tsx";
import { fetchReference, keptBook, useCalculation } from "../shell/reference/asking.ts";
import { readPath, RuleList, Section, Shelves, Tally, Unopened } from "../shell/reference/parts.tsx";
import { fetchRules, type Rule, RuleEntry, RulesByTopic, type Topics } from "../shell/reference/rules.tsx";
import { SheetView } from "./sheets/SheetView.tsx";
import { Slip } from "./tasks/Finder.tsx";
import { Odds, Workings } from "./tasks/Odds.tsx";
import { Consequences, Switches, termsFor } from "./tasks/Switches.tsx";
import { ATTRIBUTES, GAME, type Names, type Of, type Prospect, type Task, type Terms } from "./types.ts";

type Book = Of<"Reference"> & { rules: Rule[] };

const TABS = { odds: "Odds", tasks: "Tasks", skills: "Skills", squad: "Squad", rules: "Rules" };
const EXAMPLE = "Difficult: Computer and Electronics";
const TOPICS: Topics = {
  "Tasks and opposition": ["TASK", "ASSET", "OUTCOME", "OPP", "CAT"],
  "Weapons and expertise": ["ARMS", "MELEE", "EXPERT"],
  "Experience": ["XP", "INIT", "WATCH", "TEACH", "NEW"],
  "Our rulings": ["RULING"],
  "The catalogue": [],
};
const FAMILIES = {
  OPP: "Opposition",
  CAT: "Catalogue",
  EXPERT: "Expertise",
  XP: "Experience",
  INIT: "Initiative",
  NEW: "New skill",
};

const useBook = keptBook<Book>(async () => {
  const [contents, rules] = await Promise.all([
    fetchReference<Of<"Reference">>(GAME),
    fetchRules(GAME, TOPICS, FAMILIES),
  ]);
  return { ...contents, rules };
});

export function Reference({ path }: { path: string }) {
  const { book, problem } = useBook();
  if (!book) return <Unopened problem={problem} />;
  const { shelf, id, asked } = readPath(path || "odds");
  return <Shelves game={GAME} path={path} tabs={TABS} tab={shelf}>{contentsAt(book, shelf, id, asked)}</Shelves>;
}

function contentsAt(book: Book, shelf: string, id: string, asked: URLSearchParams) {
  switch (shelf) {
    case "odds":
      return <Calculator book={book} sought={asked.get("task")} />;
    case "tasks": {
      const bySkill = grouped(book.tasks, ({ assets }) => assets[0]?.split(" (")[0] ?? "No roll");
      return bySkill.toSorted().map(([skill, tasks]) => <Section key={skill} title={skill} of={tasks} as={Tasks} />);
    }
    case "skills":
      return <Skills names={book.names} />;
    case "squad":
      return book.cast.map(({ sheet, figures }) => (
        <article key={sheet.name} class="entry card" aria-label={sheet.name}>
          <h2>{sheet.name}</h2>
          <SheetView sheet={sheet} figures={figures} />
        </article>
      ));
    case "rules": {
      const rule = book.rules.find((each) => each.id === id);
      if (!id) return <RulesByTopic game={GAME} topics={TOPICS} rules={book.rules} />;
      return rule && <RuleEntry game={GAME} rule={rule} among={book.rules} />;
    }
    case "search":
      return <Found book={book} text={asked.get("q") ?? ""} />;
  }
}

const pathOf = ({ id }: Task) => `odds?${new URLSearchParams({ task: id })}`;

const Rules = ({ of }: { of: Rule[] }) => <RuleList game={GAME} of={of} />;

const Tasks = ({ of }: { of: Task[] }) => (
  <ul class="tiles">
    {of.map((task) => (
      <li key={task.id}>
        <ReferenceLink game={GAME} path={pathOf(task)} class="tile">
          <span>
            <b>{task.name}</b> <small>{task.notation}</small>
          </span>
        </ReferenceLink>
      </li>
    ))}
  </ul>
);

function Found({ book, text }: { book: Book; text: string }) {
  const { tasks = [], slip } = useCalculation<Of<"Found">>(GAME, { kind: "search", text }, 100).answer ?? {};
  if (!text.trim()) return <p class="quiet">Type a task, a skill, or any word of a rule.</p>;
  if (slip) {
    return (
      <div role="alert">
        <Slip slip={slip} />
      </div>
    );
  }
  const rules = book.rules.filter(({ id, summary }) => matches(`${id} ${summary}`, text));
  return (
    <>
      <Tally text={text} count={tasks.length + rules.length} />
      <Section title="Tasks" of={tasks} as={Tasks} />
      <Section title="Rules" of={rules} as={Rules} />
    </>
  );
}

function Skills({ names: { skills, languages } }: { names: Names }) {
  const row = (title: string, words: string[]) => (
    <div key={title}>
      <dt>{title}</dt>
      <dd>{words.join("; ")}</dd>
    </div>
  );
  const worded = ({ name, branches, short }: Of<"Skill">) =>
    name + (branches?.length ? ` (${branches.join(", ")})` : "") + (short?.length ? `, or ${short[0]}` : "");
  const groups = grouped(
    languages,
    ({ family, group }) => [...new Set([family, group])].filter(Boolean).join(": ") || "Others",
  );
  return (
    <article class="entry card">
      <p class="quiet">
        The rules that we have name most of these skills, and have no list of languages. The rest is assumed.
      </p>
      <h2>Skills</h2>
      <dl class="rule-list">
        {Object.keys(ATTRIBUTES).map(capital).map((name) =>
          row(name, skills.filter(({ attribute }) => attribute === name).map(worded))
        )}
      </dl>
      <h2>Languages, by family and group</h2>
      <dl class="rule-list">
        {groups.map(([title, all]) => row(title, all.map(({ name }) => name)))}
      </dl>
    </article>
  );
}

function Calculator({ book, sought }: { book: Book; sought: string | null }) {
  const listed = book.tasks.find(({ id }) => id === sought);
  const written = useCalculation<Of<"Found">>(GAME, { kind: "search", text: listed ? "" : sought ?? EXAMPLE });
  const task = listed ?? (written.waiting ? undefined : written.answer?.tasks[0]);
  return (
    <article class="entry card tw-desk">
      <p class="quiet small">For another task, search above by a word, or write it there in the book's notation.</p>
      {task && <Chances key={task.id} task={task} names={book.names} />}
    </article>
  );
}

function Chances({ task, names }: { task: Task; names: Names }) {
  const armed = task.worked === "fire" || task.worked === "clear",
    assets = [...task.assets, ...task.worked === "float" ? ["Constitution"] : []];
  const terms = useSignal({ ...termsFor(task), ...armed && { weapon: "Rifle" } } as Terms),
    levels = useSignal(Object.fromEntries(assets.map((name) => [name, 5])));
  const { answer, problem } = useCalculation<Prospect>(GAME, { kind: "odds", ...terms.value, levels: levels.value });
  return (
    <>
      <Switches task={task} terms={terms.value} onChange={(to) => terms.value = to} names={names} />
      <div class="field-row">
        {assets.map((name) => (
          <Amount
            key={name}
            label={name}
            value={levels.value[name]}
            onChange={(to) => levels.value = { ...levels.value, [name]: to }}
          />
        ))}
      </div>
      {problem && <p class="refusal" role="alert">{problem}</p>}
      {answer && (
        <div role="status">
          <Odds prospect={answer} />
          <Workings prospect={answer} />
        </div>
      )}
      <Consequences task={task} />
    </>
  );
}
