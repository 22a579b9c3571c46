import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { anySecret } from "../../shell/access.ts";
import { call, messageOf, type Refused, type Schemas } from "../../shell/api.ts";
import { Book, grouped } from "./book.ts";
import { Calculator } from "./Calculator.tsx";
import { ModelPage, RulePage, WeaponPage } from "./Entries.tsx";
import { slug } from "../../shell/format.ts";
import { GAME, go, Link } from "./links.tsx";
import { Cast, Rules, Section, Topics, Weapons } from "./Lists.tsx";

const TABS = { models: "Models", weapons: "Weapons", vehicles: "Vehicles", rules: "Rules", odds: "Odds" };
const LOCKED = "Open your link to a game, or the one that Timescoop showed when it started, and then this page.";

// It is kept, so that a second look is immediate.
const loaded = signal<Book | string | null>(null);

export function Reference({ path }: { path: string }) {
  useEffect(() => {
    if (loaded.value instanceof Book) return;
    call<Schemas["skirmish.Reference"]>(`/reference/${GAME}`, { secret: anySecret() }).then(
      (contents) => loaded.value = new Book(contents),
      (error: Refused) => loaded.value = [401, 403].includes(error.status) ? LOCKED : messageOf(error),
    );
  }, []);
  const book = loaded.value;
  if (!book) return <p class="quiet">Opening the reference…</p>;
  if (!(book instanceof Book)) return <p class="refusal" role="alert">{book}</p>;

  const [route, query] = path.split("?"), [shelf, written = ""] = (route || "models").split("/");
  const id = decoded(written), asked = new URLSearchParams(query);
  const vehicle = shelf === "models" && book.contents.vehicles.includes(book.model(id)!);
  const tab = vehicle ? "vehicles" : shelf === "topics" ? "rules" : shelf;
  return (
    <div class="reference">
      <div class="finder">
        <input
          type="search"
          aria-label="Search the reference"
          placeholder="Search by any word"
          maxLength={100}
          value={asked.get("q") ?? ""}
          onInput={(event) => go(`search?${new URLSearchParams({ q: event.currentTarget.value })}`, shelf === "search")}
        />
        <nav aria-label="Reference">
          {Object.entries(TABS).map(([to, name]) => (
            <Link key={to} path={to} class="tab" current={to === tab}>{name}</Link>
          ))}
        </nav>
      </div>
      {contentsAt(book, shelf, id, asked) || (
        <p class="refusal" role="alert">The reference has no such entry. Search for it, or choose a list above.</p>
      )}
    </div>
  );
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
      <p class="quiet" role="status">{count ? `${count} found.` : `Nothing matches “${text}”. Try fewer words.`}</p>
      <Section title="The rule" of={meant} as={Rules} />
      <Section title="Models" of={cast} as={Cast} />
      <Section title="Weapons" of={weapons} as={Weapons} />
      <Section title="Rules" of={rules.slice(meant.length)} as={Rules} />
    </>
  );
}

/** An address may be typed by hand. */
function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
