import type { Schemas } from "../../shell/api.ts";
import { matches, slug } from "../../shell/format.ts";
import { grouped as underHeadings } from "../../shell/lists.ts";

export type Entry = Schemas["skirmish.ModelEntry"];
export type Arm = Schemas["skirmish.Arm"];
export type Weapon = Schemas["skirmish.WeaponEntry"];
export type Topic = Schemas["skirmish.RuleTopic"];
export type Rule = Schemas["skirmish.RuleEntry"];

/** The reference, with its cross-references and its search. */
export class Book {
  readonly cast: Entry[];
  readonly rules: Map<string, Rule>;

  constructor(readonly contents: Schemas["skirmish.Reference"]) {
    this.cast = [...contents.models, ...contents.vehicles];
    this.rules = new Map(contents.topics.flatMap(({ rules }) => rules).map((rule) => [rule.id, rule]));
  }

  model(id: string): Entry | undefined {
    return this.cast.find((each) => [each.name, ...each.aliases].some((name) => slug(name) === slug(id)));
  }

  /** Another way to use a weapon, such as `Club (stun)`, leads to the weapon. */
  weapon(id: string): Weapon | undefined {
    const { weapons } = this.contents;
    return weapons.find((each) => each.id === id) ??
      weapons.find((each) => armsOf(each).some(({ name }) => slug(name) === id));
  }

  topicOf(rule: Rule): Topic {
    return this.contents.topics.find(({ rules }) => rules.includes(rule))!;
  }

  /** Every word must be found. What has them in its name comes first. */
  search(text: string) {
    const holds = (texts: string[]) => matches(texts.join(" "), text);
    const among = <T>(all: T[], names: (each: T) => string[], details: (each: T) => string[]) => [
      ...new Set([
        ...all.filter((each) => names(each).some((name) => slug(name) === slug(text))),
        ...all.filter((each) => holds(names(each))),
        ...all.filter((each) => holds([...names(each), ...details(each)])),
      ]),
    ];
    return {
      cast: among(this.cast, (each) => [each.name, ...each.aliases], (each) => [
        each.race,
        each.group,
        each.variant_of ?? "",
        ...each.abilities.map(({ label }) => label),
        ...each.weapons.map(({ name }) => name),
      ]),
      weapons: among(
        this.contents.weapons,
        (each) => [each.name],
        (each) => armsOf(each).flatMap(({ effects }) => effects.map(({ label }) => label)),
      ),
      rules: among([...this.rules.values()], (each) => [each.title], (each) => [each.id, each.summary]),
    };
  }
}

/** The stock figures first, if there are any. */
export const armsOf = (
  { stock, versions }: Weapon,
): Arm[] => [...stock ? [stock] : [], ...versions.flatMap(({ arms }) => arms)];

/** Under their headings, heroes first and their largest group leading. */
export function grouped(models: Entry[]): [string, Entry[]][] {
  const byGroup = models.toSorted((a, b) => a.group.localeCompare(b.group));
  return underHeadings(byGroup, ({ group }) => group).sort(([, a], [, b]) => {
    const [first, second] = [shelfOf(a), shelfOf(b)];
    return first === HEROES && second === HEROES ? b.length - a.length : first - second;
  });
}

const [HEROES, MONSTERS, VEHICLES] = [0, 1, 2];

function shelfOf(group: Entry[]): number {
  if (group[0].vehicle) return VEHICLES;
  return group.filter(({ faction }) => faction === "monster").length > group.length / 2 ? MONSTERS : HEROES;
}
