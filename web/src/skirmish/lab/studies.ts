import type { Json, Schemas } from "../../shell/api.ts";
import { remembered } from "../../shell/memory.ts";

export type Study = Schemas["StudyState"];
export type Findings = Schemas["Findings"];
export type Dial = Schemas["Dial"];
export type Workings = Schemas["Workings"];
export type Changes = Record<string, number>;

/** The set-up that was last sent to the lab from the home page. */
export const brought = remembered<Json | null>("lab-setup", null);

/** The id of the scenario that a new study starts with, or `BROUGHT`. */
export const studied = remembered<string | null>("lab-scenario", null);
export const BROUGHT = "";

export function toLab(setup: Json) {
  const isPlain = Object.keys(setup).join() === "scenario";
  if (!isPlain) brought.value = setup;
  studied.value = isPlain ? String(setup.scenario) : BROUGHT;
  location.hash = "#/lab";
}

export const QUESTIONS = { simulate: "Is it fair?", compare: "Compare", balance: "Balance this" };
export type Question = keyof typeof QUESTIONS;

export const studyLink = (id: string) => `#/lab/${id}`;

export function progressOf({ played, planned, finished, running, waiting }: Study): string {
  const [done, all] = [played, Math.max(played, planned)].map((each) => each.toLocaleString("en-GB"));
  if (finished) return `${done} ${played === 1 ? "game" : "games"}`;
  return `${waiting ? "Waiting its turn" : running ? "Playing" : "Stopped"}: ${done} of ${all} games`;
}
