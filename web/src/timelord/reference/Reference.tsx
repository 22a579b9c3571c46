import "./reference.css";
import { matches, slug } from "../../shell/format.ts";
import { readPath, Section, Shelves, Tally, Unopened } from "../../shell/reference/parts.tsx";
import { RulesByTopic } from "../../shell/reference/rules.tsx";
import { byRole, sought } from "../sheets/roles.tsx";
import { GAME } from "../types.ts";
import { type Book, TOPICS, useBook } from "./book.ts";
import { Calculator } from "./Calculator.tsx";
import { Chart } from "./Chart.tsx";
import { Cast, RulePage, Rules, SheetPage, Specials } from "./Entries.tsx";
import { Tables, tablesWith } from "./Tables.tsx";

const TABS = { cast: "Cast", abilities: "Abilities", tables: "Tables", rules: "Rules", odds: "Odds" };

export function Reference({ path }: { path: string }) {
  const { book, problem } = useBook();
  if (!book) return <Unopened problem={problem} />;
  const { shelf, id, asked } = readPath(path || "cast");
  return <Shelves game={GAME} path={path} tabs={TABS} tab={shelf}>{contentsAt(book, shelf, id, asked)}</Shelves>;
}

function contentsAt(book: Book, shelf: string, id: string, asked: URLSearchParams) {
  switch (shelf) {
    case "cast": {
      const sheet = book.cast.find(({ name }) => slug(name) === slug(id));
      if (id) return sheet && <SheetPage key={id} sheet={sheet} />;
      return byRole(book.cast).map(({ title, members }) => (
        <Section
          key={title}
          title={title}
          of={members}
          as={Cast}
        />
      ));
    }
    case "rules": {
      const rule = book.rules.find((each) => each.id === id);
      if (id) return rule && <RulePage book={book} rule={rule} />;
      return <RulesByTopic game={GAME} topics={TOPICS} rules={book.rules} />;
    }
    case "abilities":
      return <Specials book={book} names={Object.keys(book.specials)} />;
    case "tables":
      return <Tables tables={book.tables} />;
    case "odds":
      return (
        <>
          <Calculator book={book} asked={asked} />
          <Chart />
        </>
      );
    case "search":
      return <Found book={book} text={asked.get("q") ?? ""} />;
  }
}

function Found({ book, text }: { book: Book; text: string }) {
  if (!text.trim()) return <p class="quiet">Type a name, an ability, a weapon or any word of a rule.</p>;
  const cast = sought(book.cast, text), tables = tablesWith(book.tables, text);
  const specials = Object.keys(book.specials).filter((name) => matches(name, text));
  const rules = book.rules.filter(({ id, summary }) => matches(`${id} ${summary}`, text));
  return (
    <>
      <Tally text={text} count={[cast, specials, rules, ...Object.values(tables)].flat().length} />
      <Specials book={book} names={specials} />
      <Section title="Cast" of={cast} as={Cast} />
      <Tables tables={tables} />
      <Section title="Rules" of={rules} as={Rules} />
    </>
  );
}
