import type { Json } from "../../../shell/api.ts";
import { slug } from "../../../shell/format.ts";
import { type Path, tablesAt } from "../../../shell/paths.ts";
import { ITEM_PICTURES, SITE_PICTURES } from "../../art/mod.ts";
import type { Term } from "../asking.ts";
import type { Drafting } from "./drafting.ts";
import { countOf, MOST_MODELS, nameOf, S, tagsOf } from "./entries.ts";
import { choicesOf, type Schema } from "./schema.ts";
import { inWords } from "./words.ts";

const term = (id: string, name = id): Term => ({ id, name, about: "", rated: false });
const worded = (ids: readonly string[]) => ids.map((id) => term(id, inWords(id)));

/** What a field may hold, if that is a short list. */
export function termsFor(draft: Drafting, schema: Schema, path: Path): Term[] | undefined {
  const isFace = schema.type === "integer" && path.includes("on");
  const fixed = isFace ? [..."123456"] : choicesOf(schema), kind = schema["x-names"];
  if (fixed) return worded(fixed);
  switch (kind) {
    case undefined:
      return;
    case "side":
    case "zone":
    case "clock":
    case "item":
    case "action":
      return ofScenario(draft, `${kind}s`);
    case "who":
      return [...ofScenario(draft, "sides"), ...tags(draft)];
    case "extra":
      return extras(draft, path);
    case "vehicle":
      return vehicles(draft, draft.list(...path.slice(0, 4)));
    case "model": {
      const inFile = ["models", "variants", "vehicles"].flatMap((list) => draft.list(list));
      return [...inFile.map(({ name }) => term(String(name))), ...draft.kit.terms.model];
    }
    case "item-picture":
      return worded(ITEM_PICTURES);
    case "site-picture":
      return worded(SITE_PICTURES);
    case "ability-name":
      return draft.kit.terms.ability.map((each) => ({ ...each, rated: false }));
    default:
      return draft.kit.terms[kind];
  }
}

const ofScenario = (draft: Drafting, list: string) =>
  draft.list(S, list).map((each) => term(slug(String(each.id ?? each.name ?? "")), nameOf(each)));

function tags(draft: Drafting): Term[] {
  const forces = draft.list(S, "sides").flatMap((side) => tablesAt(side, ["forces"]));
  return [...new Set(forces.flatMap(tagsOf))].map((tag) => term(slug(tag), `Tagged “${tag}”`));
}

/** The optional weapons, or the options, of the model of the force that the path is in. */
function extras(draft: Drafting, path: Path): Term[] {
  const model = draft.get([...path.slice(0, 5), "model"]);
  const recruit = draft.kit.armoury.recruits.find(({ name }) => name === model);
  if (!recruit) return [];
  const options = [...recruit.extras, ...recruit.common].filter((each) => !recruit.spares.includes(each));
  return (path.includes("options") ? options : recruit.spares).map((each) => term(each));
}

/** Each vehicle of a side, numbered where there are several alike. */
function vehicles(draft: Drafting, forces: Json[]): Term[] {
  return forces.filter(({ model }) => draft.kit.terms.vehicle.some(({ id }) => id === model)).flatMap((force) => {
    const name = nameOf(force)!, length = Math.min(countOf(force), MOST_MODELS);
    return Array.from({ length }, (_, index) => term(length > 1 ? `${name} ${index + 1}` : name));
  });
}
