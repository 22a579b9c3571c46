import type { Model, Target } from "./types.ts";

/** A model with no actions left can still act, but only for free. */
export const hasActions = (model: Model) => model.can_act && model.actions !== 0;

/** A target's attacks come best first, and legal shots before all else. */
export const bestShot = ({ attacks: [best] }: Target) => best?.move && !best.melee ? best : null;
