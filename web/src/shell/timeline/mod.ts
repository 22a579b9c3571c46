import "./timeline.css";
import "./review.css";
import type { Feature } from "../table/features.ts";
import { Bar } from "./Bar.tsx";
import { Items, Sheets } from "./Sheets.tsx";

export const timeline: Feature = { Below: Bar, Over: Sheets, Items };
