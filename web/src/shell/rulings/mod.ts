import "./rulings.css";
import "./pad.css";
import type { Feature } from "../table/features.ts";
import { Proposal } from "./Proposal.tsx";
import { Items, Sheets } from "./Sheets.tsx";

export const rulings: Feature = { Above: Proposal, Over: Sheets, Items };
