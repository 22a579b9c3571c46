import type { Line } from "../../shell/api.ts";
import type { Point } from "../types.ts";

/** The scenario that the lessons are about. Its seed is chosen so that, played as told, the dice show each point. */
export const FIRST_GAME = {
  game: "skirmish",
  setup: { scenario: "sea-wall" },
  seats: { heroes: "human", monsters: "greedy" },
  seed: 3810,
};

/** What the player has done so far. */
export interface Deeds {
  turn: number;
  moves: number;
  /** For each of their attacks, its lines of the log. */
  attacks: Line[][];
  hasLuck: boolean;
}

/** Words for one way of playing. */
export interface Controls {
  pick: string;
  move: string;
}

export const MOUSE: Controls = { pick: "Click", move: "Click" };
export const TOUCH: Controls = { pick: "Tap", move: "Tap twice on" };

export interface Lesson {
  title: string;
  teaches: string;
  /** Who should act, and at what. If they no longer can, another stands in. */
  actor?: string;
  target?: string;
  spot?: Point;
  /** What to do once the actor is selected. */
  order?(how: Controls, target: string): string;
  /** The same by keyboard. */
  keys?: string;
  offersLuck?: boolean;
  isLearnt(deeds: Deeds): boolean;
}

const shoot = (how: Controls, target: string) =>
  how === TOUCH
    ? `Tap ${target} to see the odds, then Fire.`
    : `Point at ${target} to see the odds, and click to fire.`;
const SHOOTING_KEYS = "N picks a model, T points at a target, and Enter fires.";

const metCover = ({ thrown }: Line) => thrown?.modifiers.some(({ rule }) => rule === "SK-SHOOT-cover");

export const LESSONS: Lesson[] = [
  {
    title: "Your orders",
    teaches: "You command UNIT, in the blue rims. The computer has four Sea Devils, in the red. Stop them all to win.",
    isLearnt: ({ turn }) => turn > 0,
  },
  {
    title: "Moving",
    teaches: "A model has two actions. One moves it anywhere in the blue area, and both run it to the pale edge.",
    actor: "the-brigadier",
    spot: [1000, 485],
    order: (how) => `${how.move} the gold ring, to move right up to the wall.`,
    keys: "N picks a model, T or the arrows point, and Enter moves.",
    isLearnt: ({ moves }) => moves > 0,
  },
  {
    title: "Shooting",
    teaches: "One die must hit, and another wound. The red label on each enemy is your chance of both.",
    actor: "the-brigadier",
    target: "sea-devil-1",
    order: shoot,
    keys: SHOOTING_KEYS,
    isLearnt: ({ attacks }) => attacks.length > 0,
  },
  {
    title: "Cover",
    teaches:
      "That hedge takes 1 off your roll to hit, and aiming adds 1. Your wall does not hinder those who touch it.",
    actor: "soldier-1",
    target: "sea-devil-2",
    order: shoot,
    keys: SHOOTING_KEYS,
    isLearnt: ({ attacks, turn }) => turn > 1 || attacks.slice(1).flat().some(metCover),
  },
  {
    title: "Luck",
    teaches: "Twice a game, the Brigadier's Luck rolls a die again for him or a friend nearby. If you miss, spend it.",
    actor: "soldier-2",
    target: "sea-devil-3",
    order: shoot,
    keys: SHOOTING_KEYS,
    offersLuck: true,
    isLearnt: ({ attacks, hasLuck }) => !hasLuck || attacks.flat().some(({ thrown }) => thrown?.again),
  },
  {
    title: "The turn",
    teaches: "Half of your models act each turn, as the dots show. The Brigadier is a Leader, so two more went free.",
    actor: "soldier-3",
    order: () => "His panel lists all that he can do. Choose a shot there.",
    keys: "Tab reaches the panel. Shift+E ends your phase.",
    isLearnt: ({ turn }) => turn > 1,
  },
  {
    title: "Over to you",
    teaches: "Finish the fight. Hint shows what the computer would do, the log explains each roll, and ? has the rest.",
    isLearnt: () => false,
  },
];
