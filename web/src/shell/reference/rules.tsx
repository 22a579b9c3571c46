import type { ComponentChildren } from "preact";
import { call } from "../api.ts";
import { capital } from "../format.ts";
import { type RuleLine, RuleList } from "./parts.tsx";

export type Rule = RuleLine & { topic: string };
/** The families of rules in each topic, by the second word of their ids. Any other is among the last. */
export type Topics = Record<string, string[]>;

const familyOf = ({ id }: { id: string }) => id.split("-")[1] ?? "";

/** `names` words the families whose own name will not do. */
export async function fetchRules(game: string, topics: Topics, names: Record<string, string>): Promise<Rule[]> {
  const titles = Object.keys(topics);
  return Object.entries(await call<Record<string, string>>(`/rules/${game}`)).map(([id, summary]) => {
    const family = familyOf({ id }),
      words = [names[family] ?? capital(family.toLowerCase()), id.split("-").slice(2).join(" ")];
    const title = words.filter(Boolean).join(family === "RULING" ? " " : ": ");
    return { id, title, summary, topic: titles.find((each) => topics[each].includes(family)) ?? titles.at(-1)! };
  });
}

export const RulesByTopic = ({ game, topics, rules }: { game: string; topics: Topics; rules: Rule[] }) => (
  <>
    {Object.keys(topics).map((topic) => (
      <details key={topic} class="topic card">
        <summary>{topic}</summary>
        <RuleList game={game} of={rules.filter((each) => each.topic === topic)} />
      </details>
    ))}
  </>
);

interface Props {
  game: string;
  rule: Rule;
  among: Rule[];
  children?: ComponentChildren;
}

export function RuleEntry({ game, rule, among, children }: Props) {
  const kin = among.filter((each) => each !== rule && familyOf(each) === familyOf(rule));
  return (
    <article class="entry card" aria-label={rule.title}>
      <div>
        <h2>{rule.title}</h2>
        <p class="quiet">
          {rule.topic} · <code>{rule.id}</code>
        </p>
      </div>
      <p class="summary">{rule.summary}</p>
      {children}
      {kin.length > 0 && (
        <section aria-label="See also">
          <h3 class="eyebrow">See also</h3>
          <RuleList game={game} of={kin} />
        </section>
      )}
    </article>
  );
}
