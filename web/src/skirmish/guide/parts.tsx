import { useSignal } from "@preact/signals";
import "./guide.css";
import { startGame } from "../../shell/access.ts";
import { messageOf } from "../../shell/api.ts";
import { Portrait } from "../art/mod.ts";
import type { Control } from "../control.ts";
import { placed } from "../geometry.ts";
import { lastScenario } from "../setup/asking.ts";
import { taught } from "./guide.ts";
import { FIRST_GAME, LESSONS } from "./lessons.ts";

const SECOND_GAME = { id: "kettle-lane", name: "Kettle Lane" };

/** On the home page, until the guide has been followed once. */
export function Invitation() {
  const starting = useSignal(false), failure = useSignal<string | null>(null);
  async function start() {
    [starting.value, failure.value] = [true, null];
    await startGame(FIRST_GAME).catch((error) => failure.value = messageOf(error));
    starting.value = false;
  }
  return taught.value ? null : (
    <section class="first-game card" aria-label="Your first game">
      <span class="faces">
        <Portrait token="brigadier" side={0} />
        <Portrait token="sea-devil" side={1} />
      </span>
      <p>
        <b>New to the game?</b> Learn moving, shooting, cover and Luck in one short, guided fight.
      </p>
      <button type="button" class="primary" disabled={starting.value} onClick={start}>
        {starting.value ? "Laying the table…" : "Learn by playing"}
      </button>
      {failure.value && <p class="refusal" role="alert">{failure.value}</p>}
    </section>
  );
}

/** The lesson, above the line that says what to do. */
export function Teaching({ control: { guide } }: { control: Control }) {
  const step = guide.step.value, lesson = guide.lesson.value;
  if (step === null || !lesson) return null;
  return (
    <section class="lesson" aria-label="Guide">
      <p role="status">
        <b>
          <span class="quiet">{step + 1}/{LESSONS.length}</span> {lesson.title}.
        </b>{" "}
        {lesson.teaches} {lesson.keys && <small class="keys quiet">By keyboard: {lesson.keys}</small>}
      </p>
      <button type="button" onClick={() => guide.skip()}>{step + 1 < LESSONS.length ? "Skip" : "Got it"}</button>
    </section>
  );
}

/** On the board, round what the guide is speaking of. */
export function Beckoning({ control }: { control: Control }) {
  const at = control.guide.order.value?.at;
  return !at
    ? null
    : (
      <g key={`${at}`} class="beckoning" transform={`${placed(at)} scale(${control.camera.magnify.value})`}>
        <circle r={88} />
        <circle r={88} />
      </g>
    );
}

/** With the result. */
export const WhatNext = () => (
  <p class="what-next">
    That is the heart of the game. {SECOND_GAME.name} adds a building and something to carry off, and is an even fight.
    <a class="button primary" href="#/" onClick={() => lastScenario.value = SECOND_GAME.id}>
      Try {SECOND_GAME.name}
    </a>
  </p>
);
