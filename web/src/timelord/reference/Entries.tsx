import { capital, slug } from "../../shell/format.ts";
import { ReferenceLink } from "../../shell/Reference.tsx";
import { type RuleLine, RuleList, Section } from "../../shell/reference/parts.tsx";
import { type Rule, RuleEntry } from "../../shell/reference/rules.tsx";
import { COMMON } from "../sheets/desk.ts";
import { SheetView } from "../sheets/SheetView.tsx";
import { GAME, type Sheet } from "../types.ts";
import { type Book, ruleFor } from "./book.ts";

export const Rules = ({ of }: { of: RuleLine[] }) => <RuleList game={GAME} of={of} />;

export const Cast = ({ of }: { of: Sheet[] }) => (
  <ul class="tiles">
    {of.map(({ name, about }) => (
      <li key={name}>
        <ReferenceLink game={GAME} path={`cast/${encodeURIComponent(slug(name))}`} class="tile tl-billed">
          <b>{name}</b> <small>{about}</small>
        </ReferenceLink>
      </li>
    ))}
  </ul>
);

export function SheetPage({ sheet }: { sheet: Sheet }) {
  const odds = (role: string, words: string) => (
    <ReferenceLink game={GAME} path={`odds?${new URLSearchParams({ [role]: sheet.name })}`} class="button">
      {words}
    </ReferenceLink>
  );
  return (
    <article class="entry card" aria-label={sheet.name}>
      <h2>{sheet.name}</h2>
      <SheetView sheet={sheet} />
      <div class="buttons">{odds("attacker", "Odds when attacking")} {odds("target", "Odds when attacked")}</div>
    </article>
  );
}

export function RulePage({ book, rule }: { book: Book; rule: Rule }) {
  const holders = book.cast.filter(({ specials }) => specials?.some(({ name }) => ruleFor(book, name) === rule));
  return (
    <RuleEntry game={GAME} rule={rule} among={book.rules}>
      <Section title="Who has it" of={holders} as={Cast} />
    </RuleEntry>
  );
}

/** Special abilities under their parents, those with a rule of their own first. */
export function Specials({ book, names }: { book: Book; names: string[] }) {
  return (
    <>
      {COMMON.map(capital).map((parent) => {
        const all = names.filter((name) => book.specials[name] === parent).map((name) => ({
          name,
          rule: ruleFor(book, name),
        }));
        const plain = all.filter(({ rule }) => !rule).map(({ name }) => name);
        return all.length > 0 && (
          <section key={parent} aria-label={parent} class="tl-shelf card">
            <h3>Adding to {parent}</h3>
            <Rules of={all.flatMap(({ name, rule }) => rule ? [{ ...rule, title: name }] : [])} />
            {plain.length > 0 && (
              <p>
                <ReferenceLink game={GAME} path="rules/TL-SPECIAL-plain">Whenever the task suits</ReferenceLink>:{" "}
                {plain.join(", ")}.
              </p>
            )}
          </section>
        );
      })}
    </>
  );
}
