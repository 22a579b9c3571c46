import { call } from "../../shell/api.ts";
import { capital, slug } from "../../shell/format.ts";
import { fetchReference, keptBook } from "../../shell/reference/asking.ts";
import type { RuleLine } from "../../shell/reference/parts.tsx";
import { GAME } from "../sheets/desk.ts";
import type { Of } from "../types.ts";

export type Rule = RuleLine & { topic: string };
export type Book = Of<"Reference"> & { rules: Rule[] };

/** The families of rules in each topic, by the second word of their ids. Any other is among the last. */
export const TOPICS: Record<string, string[]> = {
  "Abilities and rolls": ["DICE", "TEST", "ABILITY"],
  "Time and movement": ["TURN", "RESEARCH", "AREA", "MOVE"],
  "Attack and defence": ["ATTACK", "DEFENCE", "AIM", "SHOT", "MELEE", "CROWD", "GROUP", "DISARM", "GRAPPLE"],
  "Weapons and armour": ["WEAPON", "RELOAD", "GRENADE", "BLAST", "ARMOUR"],
  "Wounds and healing": ["WOUND", "HEALTH", "WAKE", "HEAL"],
  "Poison, falls and air": ["POISON", "FALL", "AIR"],
  "Special abilities": ["SPECIAL"],
  "Our rulings": ["RULING"],
  "Options and additions": [],
};

function ruleOf([id, summary]: [string, string]): Rule {
  const [, family = "", ...words] = id.split("-"), topics = Object.keys(TOPICS);
  const name = family === "EXT" ? "Addition" : capital(family.toLowerCase());
  const title = [name, words.join(" ")].filter(Boolean).join(family === "RULING" ? " " : ": ");
  return { id, title, summary, topic: topics.find((each) => TOPICS[each].includes(family)) ?? topics.at(-1)! };
}

export const useBook = keptBook<Book>(async () => {
  const [contents, rules] = await Promise.all([
    fetchReference<Of<"Reference">>(GAME),
    call<Record<string, string>>(`/rules/${GAME}`),
  ]);
  return { ...contents, rules: Object.entries(rules).map(ruleOf) };
});

/** A special ability's own rule, if it has one. Its id ends in the ability's name, or in a word of that. */
export const ruleFor = ({ rules }: Book, special: string) =>
  rules.find(({ id }) =>
    id.startsWith("TL-SPECIAL-") && `-${slug(special)}-`.includes(`${id.slice("TL-SPECIAL".length)}-`)
  );
