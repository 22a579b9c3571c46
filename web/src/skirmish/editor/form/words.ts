import { capital } from "../../../shell/format.ts";

export const inWords = (id: string) => capital(id.replace(/[-_]/g, " "));

/** The keys of each kind of table that are always on show, beside those that are needed. The rest are a click away. */
export const USUAL: Record<string, string[]> = {
  ProfileSpec: ["token", "abilities", "weapons", "unique"],
  VehicleSpec: ["token", "armour", "abilities", "weapons"],
  VariantSpec: ["token", "plus", "gains", "loses", "weapons"],
  WeaponSpec: ["range", "hit", "str", "kind", "effects"],
  Changes: ["gains", "weapons"],
  Shifts: ["move", "def", "hits", "str", "agi", "int", "morale"],
  ForceSpec: ["name", "weapons", "start", "tags"],
  ItemSpec: ["vp", "carry_off"],
  Models: ["who"],
  Condition: ["at_least"],
  ClockSpec: ["start", "counts_down"],
  TriggerSpec: ["then"],
  ActionSpec: ["then"],
  ExitSpec: ["secret"],
  EndingSpec: ["winner", "secret"],
  ScoringSpec: ["secret"],
  ObjectiveSpec: ["when", "secret"],
  Branch: ["then"],
  Enter: ["count"],
  Add: ["amount"],
  BuildingSpec: ["style"],
  OpeningSpec: ["state", "width"],
  DeckSpec: ["kind", "level"],
  LinkSpec: ["level"],
  SearchSpec: ["clearance"],
};

/** What one entry of a list is called, where that is not just the list's key in the singular. */
const NOUNS: Record<string, string> = {
  when: "condition",
  then: "consequence",
  scoring: "way to score",
  exits: "way out",
  actions: "special action",
  branches: "branch",
  advice: "tip",
  at: "point",
  points: "corner",
};

export const nounFor = (list: string) => NOUNS[list] ?? list.replace(/s$/, "");

export const VERBS: Record<string, string> = {
  say: "Say something in the log",
  set: "Set a clock",
  add: "Add to a clock",
  stop: "Stop a clock",
  enter: "Bring on reserves",
  remove: "Remove the model",
  stun: "Stun the model",
  wander: "Make the model wander",
  rescue: "Free the bound model",
  struggle: "Let the model fight off control",
  confuse: "Confuse the model",
  ignite: "Set the model on fire",
  hit: "Hit the model",
  weaken: "Weaken the model",
  seize: "Hand the model to a side",
  give: "Give the model an item",
  order: "Give the model orders",
  "last-phase": "Call the last phase",
  choose: "Let its player choose",
};
