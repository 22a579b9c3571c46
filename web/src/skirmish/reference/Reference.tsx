import { useEffect, useRef } from "preact/hooks";
import type { Schemas } from "../../shell/api.ts";
import { slug } from "../../shell/format.ts";
import { fetchReference, keptBook } from "../../shell/reference/asking.ts";
import { readPath, Section, Shelves, Tally, Unopened } from "../../shell/reference/parts.tsx";
import { Book, grouped } from "./book.ts";
import { Calculator } from "./Calculator.tsx";
import { ModelPage, RulePage, WeaponPage } from "./Entries.tsx";
import { GAME } from "./links.tsx";
import { Cast, Rules, Topics, Weapons } from "./Lists.tsx";

const TABS = { models: "Models", weapons: "Weapons", vehicles: "Vehicles", rules: "Rules", odds: "Odds" };

const useBook = keptBook(async () => new Book(await fetchReference<Schemas["skirmish.Reference"]>(GAME)));

export function Reference({ path }: { path: string }) {
  const { book, problem } = useBook();
  useFocusOnHeading(path);
  if (!book) return <Unopened problem={problem} />;
  const { shelf, id, asked } = readPath(path || "models");
  const vehicle = shelf === "models" && book.contents.vehicles.includes(book.model(id)!);
  const tab = vehicle ? "vehicles" : shelf === "topics" ? "rules" : shelf;
  return <Shelves game={GAME} path={path} tabs={TABS} tab={tab}>{contentsAt(book, shelf, id, asked)}</Shelves>;
}

/** A link that is followed goes away with its page, so the keyboard carries on from the new page's heading. */
function useFocusOnHeading(path: string) {
  const before = useRef(path);
  useEffect(() => {
    const heading = document.querySelector<HTMLElement>(".reference :is(h2, h3)");
    if (heading && path !== before.current && document.activeElement === document.body) {
      heading.tabIndex = -1;
      heading.focus({ preventScroll: true });
    }
    before.current = path;
  }, [path]);
}

function contentsAt(book: Book, shelf: string, id: string, asked: URLSearchParams) {
  const { models, vehicles, weapons, topics } = book.contents;
  if (shelf === "odds") return <Calculator book={book} asked={asked} />;
  if (shelf === "search") return <Found book={book} text={asked.get("q") ?? ""} />;
  if (shelf === "weapons") {
    const weapon = book.weapon(id);
    return id ? weapon && <WeaponPage book={book} weapon={weapon} /> : (
      <>
        <Section title="Stock weapons" of={weapons.filter(({ stock }) => stock)} as={Weapons} />
        <Section title="Models' own weapons" of={weapons.filter(({ stock }) => !stock)} as={Weapons} />
      </>
    );
  }
  if (shelf === "rules") {
    const rule = book.rules.get(id);
    return id ? rule && <RulePage book={book} rule={rule} /> : <Topics topics={topics} />;
  }
  if (shelf === "topics") {
    const topic = topics.find((each) => each.id === id);
    return topic && <Section title={topic.title} of={topic.rules} as={Rules} />;
  }
  if (shelf !== "models" && shelf !== "vehicles") return null;
  if (id) {
    const model = book.model(id);
    return model && <ModelPage book={book} model={model} />;
  }
  const listed = grouped(shelf === "vehicles" ? vehicles : models);
  return listed.map(([group, all]) => <Section key={group} title={group} of={all} as={Cast} />);
}

function Found({ book, text }: { book: Book; text: string }) {
  if (!text.trim()) return <p class="quiet">Type a name, an ability or any word of a rule.</p>;
  const { cast, weapons, rules } = book.search(text);
  // Whoever types an ability's name wants the rule, and not first the thirty models that have it.
  const meant = rules.filter(({ title }) => slug(title) === slug(text));
  const count = cast.length + weapons.length + rules.length;
  return (
    <>
      <Tally text={text} count={count} />
      <Section title="The rule" of={meant} as={Rules} />
      <Section title="Models" of={cast} as={Cast} />
      <Section title="Weapons" of={weapons} as={Weapons} />
      <Section title="Rules" of={rules.slice(meant.length)} as={Rules} />
    </>
  );
}
