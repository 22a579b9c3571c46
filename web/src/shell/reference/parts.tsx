import type { ComponentChildren, ComponentType } from "preact";
import "./parts.css";
import "./calculator.css";
import { lookUp, ReferenceLink } from "../Reference.tsx";

/** A path is `shelf/id?asked`. */
export function readPath(path: string) {
  const [route, query] = path.split("?"), [shelf, written = ""] = route.split("/");
  return { shelf, id: decoded(written), asked: new URLSearchParams(query) };
}

/** An address may be typed by hand. */
function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export const Unopened = ({ problem }: { problem?: string }) =>
  problem ? <p class="refusal" role="alert">{problem}</p> : <p class="quiet">Opening the reference…</p>;

interface Props {
  game: string;
  path: string;
  /** Each shelf's name, by its path. */
  tabs: Record<string, string>;
  tab: string;
  /** None, if the path leads nowhere. */
  children: ComponentChildren;
}

/** A page of a reference, under its search box and its tabs. A search is at `search?q=`. */
export function Shelves({ game, path, tabs, tab, children }: Props) {
  const { shelf, asked } = readPath(path);
  const search = (q: string) => lookUp({ game, path: `search?${new URLSearchParams({ q })}` }, shelf === "search");
  return (
    <div class="reference">
      <div class="finder">
        <input
          type="search"
          aria-label="Search the reference"
          placeholder="Search by any word"
          maxLength={100}
          value={asked.get("q") ?? ""}
          onInput={(event) => search(event.currentTarget.value)}
        />
        <nav aria-label="Reference">
          {Object.entries(tabs).map(([to, name]) => (
            <ReferenceLink key={to} game={game} path={to} class="tab" current={to === tab}>{name}</ReferenceLink>
          ))}
        </nav>
      </div>
      {children || (
        <p class="refusal" role="alert">The reference has no such entry. Search for it, or choose a list above.</p>
      )}
    </div>
  );
}

export const Tally = ({ text, count }: { text: string; count: number }) => (
  <p class="quiet" role="status">{count ? `${count} found.` : `Nothing matches “${text}”. Try fewer words.`}</p>
);

/** A list under a heading, or nothing if it is empty. */
export function Section<T>({ title, of, as: List }: { title: string; of: T[]; as: ComponentType<{ of: T[] }> }) {
  if (!of.length) return null;
  return (
    <section aria-label={title}>
      <h3 class="eyebrow">{title}</h3>
      <List of={of} />
    </section>
  );
}

export interface RuleLine {
  id: string;
  title: string;
  summary: string;
}

export const RuleList = ({ game, of }: { game: string; of: RuleLine[] }) => (
  <dl class="rule-list">
    {of.map(({ id, title, summary }) => (
      <div key={title + id}>
        <dt>
          <ReferenceLink game={game} path={`rules/${id}`}>{title}</ReferenceLink>
        </dt>
        <dd>{summary}</dd>
      </div>
    ))}
  </dl>
);
