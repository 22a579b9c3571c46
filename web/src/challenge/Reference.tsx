import { capital, matches, plural } from "../shell/format.ts";
import { fetchReference, keptBook } from "../shell/reference/asking.ts";
import { readPath, RuleList, Section, Shelves, Tally, Unopened } from "../shell/reference/parts.tsx";
import { fetchRules, type Rule, RuleEntry, RulesByTopic, type Topics } from "../shell/reference/rules.tsx";
import { Calculator } from "./Calculator.tsx";
import { Assumed, CardList } from "./Cards.tsx";
import { Faces, Symbols } from "./dice.tsx";
import { type Card, COLOURS, GAME, KINDS, type Of } from "./types.ts";

type Book = Of<"Reference"> & { rules: Rule[] };

const TABS = { rules: "Rules", cards: "Cards", dice: "Dice", tiles: "Tiles", odds: "Odds" };
const TOPICS: Topics = {
  "The Dice Pool": ["POOL", "MATCH"],
  "Re-rolls and changes": ["REROLL", "DISCARD", "SONIC", "CHANGE"],
  "Success and failure": ["WIN", "FAIL"],
  "Cards": ["CARD"],
  "Our rulings": ["RULING"],
  "Runs, advisors and the wider game": [],
};
const FAMILIES = { REROLL: "Re-roll", SONIC: "Sonic tokens", WIN: "Success", FAIL: "Failure", EXT: "Wider game" };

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
  const { shelf, id, asked } = readPath(path || "rules");
  return (
    <Shelves game={GAME} path={path} tabs={TABS} tab={shelf}>
      {contentsAt(book, shelf, id, asked.get("q") ?? "")}
    </Shelves>
  );
}

function contentsAt(book: Book, shelf: string, id: string, sought: string) {
  switch (shelf) {
    case "rules": {
      const rule = book.rules.find((each) => each.id === id);
      if (!id) return <RulesByTopic game={GAME} topics={TOPICS} rules={book.rules} />;
      return rule && <RuleEntry game={GAME} rule={rule} among={book.rules} />;
    }
    case "cards":
      return [...cardsByKind(book.cards), <Assumed key="assumed" among={book.cards} />];
    case "dice":
      return <DiceFaces book={book} />;
    case "tiles":
      return [
        <Section key="l" title="Locations" of={book.locations} as={Tiles} />,
        <Section key="d" title="Dilemmas" of={book.dilemmas} as={Tiles} />,
      ];
    case "odds":
      return <Calculator book={book} />;
    case "search": {
      if (!sought.trim()) return <p class="quiet">Type a card, a tile, or any word of a rule.</p>;
      const rules = book.rules.filter(({ id, summary }) => matches(`${id} ${summary}`, sought));
      const cards = book.cards.filter(({ name, icons }) =>
        matches([name, ...icons.map(({ text }) => text)].join(" "), sought)
      );
      const tiles = [...book.locations, ...book.dilemmas].filter(({ name }) => matches(name, sought));
      return (
        <>
          <Tally text={sought} count={rules.length + cards.length + tiles.length} />
          {cardsByKind(cards)}
          <Section title="Tiles" of={tiles} as={Tiles} />
          <Section title="Rules" of={rules} as={Rules} />
        </>
      );
    }
  }
}

const Rules = ({ of }: { of: Rule[] }) => <RuleList game={GAME} of={of} />;

function facts({ kind, deck, tokens, starts_with, links, note }: Card) {
  const all = [
    kind === "doctor" && `Gains ${plural(tokens, "token")} a turn.`,
    kind === "companion" && `${capital(deck)} deck.`,
    starts_with && `Starts with ${starts_with}.`,
    links.length && `Links to ${links.join(", ")}.`,
    note,
  ];
  return <small class="quiet">{all.filter(Boolean).join(" ")}</small>;
}

const Cards = ({ of }: { of: Card[] }) => <CardList of={of} more={facts} />;

const cardsByKind = (cards: Card[]) =>
  Object.entries(KINDS).map(([kind, name]) => (
    <Section
      key={kind}
      title={`${name}s`}
      of={cards.filter((card) => card.kind === kind)}
      as={Cards}
    />
  ));

const Tiles = ({ of }: { of: Of<"TileView">[] }) => (
  <ul class="td-cards">
    {of.map(({ name, source, symbols, effects }) => (
      <li key={name} class="card">
        <span class="td-title">
          <b>{name}</b> <small class="td-tag">{capital(source)}</small>
        </span>
        <Symbols of={symbols} />
        {Object.entries(effects).map(([when, text]) => <small key={when}>{when}: {text}</small>)}
      </li>
    ))}
  </ul>
);

const DiceFaces = ({ book }: { book: Book }) => (
  <ul class="td-cards td-wide">
    {COLOURS.map((colour) => (
      <li key={colour} class="card">
        <span class="td-title">
          <b>{capital(colour)}</b> <small class="td-tag">{capital(book.dice[colour].source!)}</small>
        </span>
        <Faces colour={colour} faces={book.dice[colour].faces} />
        <small class="quiet">{book.dice[colour].note}</small>
      </li>
    ))}
  </ul>
);
