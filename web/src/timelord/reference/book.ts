import { slug } from "../../shell/format.ts";
import { fetchReference, keptBook } from "../../shell/reference/asking.ts";
import { fetchRules, type Rule, type Topics } from "../../shell/reference/rules.tsx";
import { GAME, type Of } from "../types.ts";

export type Book = Of<"Reference"> & { rules: Rule[] };

export const TOPICS: Topics = {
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

export const useBook = keptBook<Book>(async () => {
  const [contents, rules] = await Promise.all([
    fetchReference<Of<"Reference">>(GAME),
    fetchRules(GAME, TOPICS, { EXT: "Addition" }),
  ]);
  return { ...contents, rules };
});

/** A special ability's own rule, if it has one. Its id ends in the ability's name, or in a word of that. */
export const ruleFor = ({ rules }: Book, special: string) =>
  rules.find(({ id }) =>
    id.startsWith("TL-SPECIAL-") && `-${slug(special)}-`.includes(`${id.slice("TL-SPECIAL".length)}-`)
  );
