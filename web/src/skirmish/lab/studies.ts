import type { Json, Schemas } from "../../shell/api.ts";
import { remembered } from "../../shell/memory.ts";

export type Study = Schemas["StudyState"];
export type Findings = Schemas["Findings"];
export type Dial = Schemas["Dial"];
export type Workings = Schemas["Workings"];
export type Changes = Record<string, number>;

/** The set-up that was last sent to the lab from the home page. */
export const brought = remembered<Json | null>("lab-setup", null);

export const QUESTIONS = { simulate: "Is it fair?", compare: "Compare", balance: "Balance this" };
export type Question = keyof typeof QUESTIONS;

export const studyLink = (id: string) => `#/lab/${id}`;

export function progressOf({ played, planned, finished, running, waiting }: Study): string {
  const [done, all] = [played, Math.max(played, planned)].map((each) => each.toLocaleString("en-GB"));
  return finished
    ? `${done} ${played === 1 ? "game" : "games"}`
    : `${waiting ? "Waiting its turn" : running ? "Playing" : "Stopped"}: ${done} of ${all} games`;
}
