import { computed, effect, signal } from "@preact/signals";
import type { Line } from "../../shell/api.ts";
import { remembered } from "../../shell/memory.ts";
import { stillCounting } from "../../shell/rulings/abandoned.ts";
import type { Control } from "../control.ts";
import { apart } from "../geometry.ts";
import { hasActions, isOnTable, modelIn } from "../reading.ts";
import type { Model, View } from "../types.ts";
import { type Deeds, FIRST_GAME, LESSONS, MOUSE, TOUCH } from "./lessons.ts";

const SEAT = "heroes";

/** Whether this browser has been through the guide, so that the home page need not offer it. */
export const taught = remembered("taught", false);
const skipped = remembered("skipped", { game: "", lessons: 0 });

export const isFirstGame = (view: View) => view.briefing.id === FIRST_GAME.setup.scenario;

/** Leads a newcomer through the first game. It reads their progress from the log, so a reload or a take-back is safe. */
export class Guide {
  /** The place among the lessons, or null when none is being given. */
  readonly step = signal<number | null>(null);
  readonly lesson = computed(() => this.step.value === null ? undefined : LESSONS[this.step.value]);

  /** What to do now, and where on the board. */
  readonly order = computed(() => {
    const lesson = this.lesson.value, { view: { value: view }, live, selected } = this.control;
    if (!lesson?.order || !live.value) return null;
    const able = view.models.filter(hasActions), actor = able.find(({ id }) => id === lesson.actor) ?? able[0];
    if (!actor) return null;
    const how = matchMedia("(pointer: coarse)").matches ? TOUCH : MOUSE;
    if (selected.value !== actor.id) return { text: `${how.pick} ${actor.name}, in the gold ring.`, at: actor.at };
    const target = lesson.target ? targetFor(actor, lesson.target, view) : undefined;
    return { text: lesson.order(how, target?.name ?? "an enemy"), at: lesson.spot ?? target?.at };
  });

  constructor(private readonly control: Control) {}

  /** Keep up with the game, until the returned function is called. */
  follow(): () => void {
    const { session, view, commanding, askLuck } = this.control;
    return effect(() => {
      // A lesson stays up until its dice have been shown, and its question answered.
      const { seat, decision, result } = session.status.value;
      if (session.showing.value || decision?.question) return;
      if (!isFirstGame(view.value) || seat !== SEAT || !commanding.value) {
        if (isFirstGame(view.value) && result) taught.value = true;
        return void (this.step.value = null);
      }
      const deeds = deedsIn(stillCounting(session.lines.value), view.value);
      const from = skipped.value.game === session.id ? skipped.value.lessons : 0;
      const step = LESSONS.findIndex((lesson, index) => index >= from && !lesson.isLearnt(deeds));
      this.step.value = step < 0 ? null : step;
      if (LESSONS[step]?.offersLuck && !askLuck.value) askLuck.value = true;
    });
  }

  /** Go on to the next lesson, or after the last, put the guide away. */
  skip() {
    const lessons = this.step.value! + 1;
    skipped.value = { game: this.control.session.id, lessons };
    this.control.askLuck.value = false;
    if (lessons === LESSONS.length) taught.value = true;
  }
}

function targetFor(actor: Model, wanted: string, view: View): Model | undefined {
  const enemies = view.models.filter((model) => model.side !== actor.side && isOnTable(model));
  return enemies.find(({ id }) => id === wanted) ??
    enemies.toSorted((a, b) => apart(a.at, actor.at) - apart(b.at, actor.at))[0];
}

function deedsIn(lines: Line[], view: View): Deeds {
  const isOurs = ({ facts }: Line) => modelIn(view, facts?.model as string)?.side === SEAT;
  const attacks: Line[][] = [];
  let attack: Line[] | null = null;
  for (const line of lines) {
    if (line.facts?.kind === "attack") {
      attack = isOurs(line) ? [] : null;
      if (attack) attacks.push(attack);
    }
    attack?.push(line);
  }
  const moves = lines.filter((line) => line.facts?.kind === "move" && isOurs(line)).length;
  return { turn: view.turn, moves, attacks, hasLuck: view.lucky };
}
