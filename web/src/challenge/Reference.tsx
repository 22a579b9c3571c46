import { useSignal } from "@preact/signals";
import { toggled } from "../shell/lists.ts";
import { call } from "../shell/api.ts";
import { capital, matches, plural } from "../shell/format.ts";
import { fetchReference, keptBook, useCalculation } from "../shell/reference/asking.ts";
import { readPath, type RuleLine, RuleList, Section, Shelves, Tally, Unopened } from "../shell/reference/parts.tsx";
import { Assumed, CardList } from "./Cards.tsx";
import { Chance, Gain } from "./Chances.tsx";
import { Die, dieName, NeedPicker, Symbols } from "./dice.tsx";
import { Count } from "./fields.tsx";
import { type Card, COLOURS, type Face, GAME, KINDS, type Of, type Pool } from "./types.ts";

type Book = Of<"Reference"> & { rules: (RuleLine & { topic: string })[] };

const TABS = { rules: "Rules", cards: "Cards", dice: "Dice", tiles: "Tiles", odds: "Odds" };
/** Each family of rules, by the second word of its ids. */
const TOPICS: Record<string, string> = {
  POOL: "The Dice Pool",
  MATCH: "Matching",
  REROLL: "Re-rolls",
  DISCARD: "Discarding",
  SONIC: "Sonic tokens",
  CHANGE: "Changing faces",
  WIN: "Success",
  FAIL: "Failure",
  CARD: "Cards",
  EXT: "The wider game",
  RUN: "Runs and advisors",
  RULING: "Rulings",
};

const useBook = keptBook<Book>(async () => {
  const [contents, rules] = await Promise.all([
    fetchReference<Of<"Reference">>(GAME),
    call<Record<string, string>>(`/rules/${GAME}`),
  ]);
  const lines = Object.entries(rules).map(([id, summary]) => {
    const [, family, ...words] = id.split("-"), title = capital(words.join(" "));
    return { id, summary, topic: TOPICS[family], title: family === "RULING" ? `Ruling ${title}` : title };
  });
  return { ...contents, rules: lines };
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
    case "rules":
      return id
        ? book.rules.some((each) => each.id === id) && rulesByTopic(book.rules.filter((each) => each.id === id))
        : rulesByTopic(book.rules);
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
      return <Odds book={book} />;
    case "search": {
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
          {rulesByTopic(rules)}
        </>
      );
    }
  }
}

const Rules = ({ of }: { of: RuleLine[] }) => <RuleList game={GAME} of={of} />;

const rulesByTopic = (rules: Book["rules"]) =>
  Object.values(TOPICS).map((title) => (
    <Section
      key={title}
      title={title}
      of={rules.filter(({ topic }) => topic === title)}
      as={Rules}
    />
  ));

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
        <span class="td-faces">
          {book.dice[colour].faces.map((symbol, index) => (
            <span key={index} title={dieName(colour, symbol)}>
              <Die colour={colour} symbol={symbol} />
              <small>{capital(symbol)}</small>
            </span>
          ))}
        </span>
        <small class="quiet">{book.dice[colour].note}</small>
      </li>
    ))}
  </ul>
);

function Odds({ book: { cards, limits } }: { book: Book }) {
  const dice = useSignal<Pool>({ black: 5, green: 1, blue: 1 }), held = useSignal<string[]>([]), sonic = useSignal(5);
  const need = useSignal<Face[]>(["running", "science", "science", "cunning", "tactics"]);
  const asked = { dice: dice.value, need: need.value, sonic: sonic.value, cards: held.value };
  const { answer, problem, waiting } = useCalculation<Of<"Calculated">>(GAME, asked);
  const spare = limits.dice - Object.values(dice.value).reduce((sum, count) => sum + count, 0);
  const helpful = cards.filter(({ icons }) => icons.some(({ icon }) => ["reroll", "change"].includes(icon.kind)));
  const flip = (name: string) => held.value = toggled(held.value, name);
  return (
    <div class="calculator">
      <div class="card">
        <NeedPicker need={need.value} most={limits.dice} onChange={(to) => need.value = to} />
        {COLOURS.map((colour) => (
          <Count
            key={colour}
            name={`${capital(colour)} dice`}
            count={dice.value[colour] ?? 0}
            most={(dice.value[colour] ?? 0) + spare}
            onChange={(to) => dice.value = { ...dice.value, [colour]: to }}
          />
        ))}
        <Count name="Sonic tokens" count={sonic.value} most={limits.tokens} onChange={(to) => sonic.value = to} />
        <h3 class="eyebrow">With the re-rolls and changes of</h3>
        <div class="td-toggles">
          {helpful.map(({ name }) => (
            <button
              key={name}
              type="button"
              aria-pressed={held.value.includes(name)}
              onClick={() => flip(name)}
            >
              {name}
            </button>
          ))}
        </div>
      </div>
      <div class="card" aria-busy={waiting} aria-live="polite">
        {problem && <p class="refusal">{need.value.length ? problem : "Tap the symbols that the Challenge needs."}</p>}
        {answer && (
          <>
            <div class="td-verdict">
              <h2>Success with best play</h2>
              <Chance of={answer.chance} />
            </div>
            {answer.by_tokens.map((_, tokens) => (
              <div key={tokens} class="td-gain">
                <Gain chances={answer.by_tokens} tokens={tokens} />
              </div>
            ))}
          </>
        )}
      </div>
    </div>
  );
}
