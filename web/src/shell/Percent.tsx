import type { Chance } from "./api.ts";
import { percent } from "./format.ts";

export const Percent = ({ chance }: { chance: Chance }) => <b title={`Exactly ${chance.exact}`}>{percent(chance)}</b>;
